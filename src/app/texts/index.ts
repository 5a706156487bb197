import type { Settings } from 'minewise';
import { createContext, useContext, useEffect, useMemo, useState } from 'react';
import { game } from '../../locales/en.json?game';
import { page } from '../../locales/en.json?page';
import { techniques } from '../../locales/en.json?techniques';
import { ENGLISH, isSameLanguage, loadedLanguage, loadLanguage } from '../../locales/languages.ts';
import { matchLocale, type Language, type Locale } from '../../locales/languages.ts';
import { createTranslate } from '../../locales/translate.ts';
import type { Key, KeyOf, Section, Translate } from '../../locales/translate.ts';

type FirstLoad = 'board' | 'game' | 'techniques' | 'page';

/** Formats the game's and the page's texts, and those of the sections `More`. */
export type Texts<More extends Section = never> = Translate<KeyOf<FirstLoad | More>>;

/** The player's choice, or else the browser's language. */
export const chooseLocale = ({ locale }: Settings): Locale =>
  matchLocale(locale ? [locale] : navigator.languages);

/** The language to draw in: `locale`, or English while that has not arrived. */
export function useLanguage(locale: Locale, onError: () => void): Language {
  const [, setLoaded] = useState<Language>();
  useEffect(() => void loadLanguage(locale).then(setLoaded, onError), [locale, onError]);
  return loadedLanguage(locale) ?? ENGLISH;
}

export const LanguageContext = createContext(ENGLISH);

/** `english` is a section of en.json that loads with the feature that draws it. */
export function createTexts<More extends Key = never>(
  { tag, messages }: Language,
  english?: Readonly<Record<More, string>>,
  browserTags: readonly string[] = [],
): Translate<KeyOf<FirstLoad> | More> {
  // The browser's own variety of the language knows whether the day or the month comes first.
  const variety = browserTags.find((own) => isSameLanguage(own, tag));
  const all = { ...game, ...techniques, ...page, ...english };
  return createTranslate(
    { tag: variety ?? tag, messages },
    all as Record<KeyOf<FirstLoad> | More, string>,
  );
}

/** The page's texts. `english` must keep its identity. */
export function useTexts<More extends Key = never>(
  english?: Readonly<Record<More, string>>,
): Translate<KeyOf<FirstLoad> | More> {
  const language = useContext(LanguageContext);
  return useMemo(() => createTexts(language, english, navigator.languages), [language, english]);
}
