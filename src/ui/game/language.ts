import { startTransition, useEffect, useReducer } from 'react';
import { checkObject, MinewiseError, quote } from '../../core/errors.ts';
import {
  ENGLISH,
  loadedLanguage,
  loadLanguage,
  parseTag,
  type Language,
  type Locale,
  type Messages,
} from '../../locales/languages.ts';
import { useIsHydrating } from '../kit/hooks.ts';

/** One of the game's languages, which is fetched if need be. Undefined until it has arrived. */
export function useLanguage(locale: Locale | undefined): Language | undefined {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  // A server has fetched none.
  const isHydrating = useIsHydrating();
  useEffect(() => {
    // If the fetch fails, the game goes on in the language that it has.
    if (!locale || loadedLanguage(locale)) return;
    loadLanguage(locale).then(
      () => startTransition(redraw),
      () => undefined,
    );
  }, [locale]);
  if (locale === 'en') return ENGLISH;
  return locale && !isHydrating ? loadedLanguage(locale) : undefined;
}

export function checkLanguage(language: Language): void {
  checkObject('invalid-prop', 'language', language);
  const { tag, name, messages } = language;
  if (!parseTag(tag)) {
    const message = `language.tag must be a tag such as "de" or "pt-BR", not ${quote(tag)}.`;
    throw new MinewiseError('invalid-prop', message);
  }
  if (typeof name !== 'string' || !name) {
    throw new MinewiseError('invalid-prop', `language.name must be a name, not ${quote(name)}.`);
  }
  checkMessages(messages, 'language.messages');
}

export function checkMessages(messages: Partial<Messages>, prop: string): void {
  checkObject('invalid-prop', prop, messages);
  for (const [key, text] of Object.entries(messages)) {
    if (text === undefined || typeof text === 'string') continue;
    const message = `${prop}.${key} must be a string in ICU MessageFormat, such as "Done in {seconds} s".`;
    throw new MinewiseError('invalid-prop', message);
  }
}
