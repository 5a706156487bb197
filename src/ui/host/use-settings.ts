import { useCallback, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { useLayoutEffect } from '../../board/use-layout-effect.ts';
import { checkObject } from '../../core/errors.ts';
import { completeRules, type Rules } from '../../core/rules.ts';
import { ENGLISH, findLocale, LANGUAGES, matchLocale } from '../../locales/languages.ts';
import type { Language, Locale } from '../../locales/languages.ts';
import type { Catalogue } from '../../locales/translate.ts';
import { createTexts, type Texts } from '../texts.ts';
import type { MinesweeperProps } from '../props.ts';
import { disabledControls } from './features.ts';
import { checkLanguage, checkMessages, useLanguage } from './language.ts';
import { completeSettings, pickSettings, SETTING_NAMES, SKINS } from './settings.ts';
import type { FullSettings, Settings } from './settings.ts';

/** A language that the player can choose. `locale` is undefined for the host's. */
export type LanguageOption = Omit<Language, 'messages'> & { readonly locale?: Locale };

/** The settings in force, and the limits that the host has put on them. */
export interface Preferences extends Omit<FullSettings, 'locale'> {
  readonly language: LanguageOption;
  /** It differs from `language`, the one in force, only until its texts have been fetched. */
  readonly chosenLanguage: LanguageOption;
  readonly languages: readonly LanguageOption[];
  /** The skins on offer: ours, and the host's own if the `skin` prop names one. */
  readonly skins: readonly string[];
  /** The texts, in the language in force. */
  readonly t: Texts;
  readonly catalogue: Catalogue;
  /** The host's `color-scheme` is in force in place of `theme`. */
  readonly inheritsTheme: boolean;
  /** The rules that the player cannot change. They are already part of `rules`. */
  readonly fixedRules: Partial<Rules>;
  /** The names of the controls that the `features` prop turns off. */
  readonly disabled: ReadonlySet<string>;
}

export interface SettingsControl {
  readonly preferences: Preferences;
  readonly change: (changes: Settings) => void;
  /** What is wrong with the props. Until they are corrected, the defaults are in force. */
  readonly error?: unknown;
}

const sameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Each setting follows whichever changed last: its prop, or the player's choice. */
export function useSettings(props: MinesweeperProps): SettingsControl {
  const { theme, skin, messages, language, features, fixedRules, onSettingsChange } = props;
  const inheritsTheme = theme === 'inherit';
  const given = pickSettings({ ...props, theme: inheritsTheme ? undefined : theme });
  const [state, setState] = useState({ given, settings: given });
  const changed = SETTING_NAMES.filter((name) => !sameValue(given[name], state.given[name]));
  let { settings } = state;
  if (changed.length > 0) {
    for (const name of changed) settings = { ...settings, [name]: given[name] };
    setState({ given, settings });
  }

  const preferred = useSyncExternalStore(onLanguageChange, browserLocale, () => 'en' as const);
  const chosen = settings.locale && findLocale(settings.locale);
  const locale = chosen ?? (language ? undefined : preferred);
  const fetched = useLanguage(locale);
  const resolved = useMemo(() => {
    try {
      const options = { skin, messages, language, features, fixedRules, inheritsTheme };
      return { preferences: resolve(settings, locale, fetched, options) };
    } catch (error) {
      return { preferences: resolve({}, locale, fetched, { inheritsTheme }), error };
    }
  }, [settings, locale, fetched, skin, messages, language, features, fixedRules, inheritsTheme]);

  // Two changes in one event both count, so the second starts from the first.
  const latest = useRef(settings);
  useLayoutEffect(() => {
    latest.current = settings;
  });
  const change = useCallback(
    (changes: Settings) => {
      const next = { ...latest.current, ...changes };
      latest.current = next;
      setState((last) => ({ ...last, settings: next }));
      onSettingsChange?.(JSON.parse(JSON.stringify(next)) as Settings);
    },
    [onSettingsChange],
  );
  return { ...resolved, change };
}

type HostOptions = Pick<
  MinesweeperProps,
  'skin' | 'messages' | 'language' | 'features' | 'fixedRules'
> &
  Pick<Preferences, 'inheritsTheme'>;

function resolve(
  settings: Settings,
  locale: Locale | undefined,
  fetched: Language | undefined,
  host: HostOptions,
): Preferences {
  const { messages, inheritsTheme, fixedRules: fixed = {} } = host;
  const { locale: _, ...full } = completeSettings(settings);
  if (host.language !== undefined) checkLanguage(host.language);
  if (messages !== undefined) checkMessages(messages, 'messages');
  const languages: LanguageOption[] = [
    ...(host.language ? [host.language] : []),
    ...Object.entries(LANGUAGES).map(([locale, about]) => ({ ...about, locale })),
  ];
  const chosenLanguage = languages.find((option) => option.locale === locale) ?? languages[0];
  const language = fetched ? chosenLanguage : languages[0];
  const inForce = fetched ?? host.language ?? ENGLISH;
  const catalogue = { tag: inForce.tag, messages: { ...inForce.messages, ...messages } };
  checkObject('invalid-prop', 'fixedRules', fixed);
  const fixedRules = Object.fromEntries(
    Object.entries(fixed).filter(([, value]) => value !== undefined),
  );
  return {
    ...full,
    rules: completeRules({ ...settings.rules, ...fixedRules }),
    language,
    chosenLanguage,
    languages,
    skins: [...new Set([...SKINS, host.skin ?? full.skin])],
    t: createTexts(catalogue),
    catalogue,
    inheritsTheme,
    fixedRules,
    disabled: disabledControls(host.features),
  };
}

const browserLocale = (): Locale => matchLocale(navigator.languages);

function onLanguageChange(notify: () => void): () => void {
  window.addEventListener('languagechange', notify);
  return () => window.removeEventListener('languagechange', notify);
}
