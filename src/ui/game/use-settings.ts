import { useCallback, useDeferredValue, useMemo, useState, useSyncExternalStore } from 'react';
import { useLatest } from '../../board/hooks.ts';
import { checkObject, MinewiseError, quote } from '../../core/errors.ts';
import { completeRules, type Rules } from '../../core/rules.ts';
import {
  ENGLISH,
  LANGUAGES,
  matchLocale,
  type Language,
  type Locale,
} from '../../locales/languages.ts';
import type { Catalogue } from '../../locales/translate.ts';
import { gameMachine } from '../../machine/machine.ts';
import { checkFeatures, type Features } from './commands.ts';
import { checkLanguage, checkMessages, useLanguage } from './language.ts';
import type { HostCommand, MinesweeperProps } from './props.ts';
import {
  completeSettings,
  pickSettings,
  SETTING_NAMES,
  SKINS,
  type FullSettings,
  type Settings,
} from './settings.ts';
import { createTexts, type Texts } from './texts.ts';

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
  readonly features: Features;
}

export interface SettingsControl {
  readonly preferences: Preferences;
  readonly change: (changes: Settings) => void;
  /** What is wrong with the props. Until they are corrected, the defaults are in force. */
  readonly error?: unknown;
}

const sameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Which of the game's languages to show. Undefined stands for the host's. */
function useLocale(setting: Locale | undefined, hosts: Language | undefined): Locale | undefined {
  // Deferred, since React 18 throws away a part that is updated at once while it waits to hydrate.
  const browsers = useDeferredValue(
    useSyncExternalStore(onLanguageChange, browserLocale, () => 'en'),
  );
  if (setting === undefined) return hosts ? undefined : browsers;
  const locale = matchLocale([setting]);
  return isReplaced(locale, hosts) ? undefined : locale;
}

/** A host's language takes the place of ours of the same name, so that no name is listed twice. */
const isReplaced = (locale: Locale, language: Language | undefined): boolean =>
  LANGUAGES[locale].name === language?.name;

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

  const locale = useLocale(settings.locale, language);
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
  const latest = useLatest(settings);
  const report = useLatest(onSettingsChange);
  const change = useCallback(
    (changes: Settings) => {
      const next = { ...latest.current, ...changes };
      latest.current = next;
      setState((last) => ({ ...last, settings: next }));
      report.current?.(JSON.parse(JSON.stringify(next)) as Settings);
    },
    [latest, report],
  );
  return { ...resolved, error: resolved.error ?? findPropError(props), change };
}

/** What is wrong with the host's callbacks, commands and machine, before one of them is needed. */
function findPropError(props: MinesweeperProps): MinewiseError | undefined {
  const error = (message: string): MinewiseError => new MinewiseError('invalid-prop', message);
  for (const [name, value] of Object.entries(props)) {
    if (/^on[A-Z]/.test(name) && value && typeof value !== 'function') {
      return error(`${name} must be a function, not ${quote(value)}.`);
    }
  }
  if (props.machine && !isGameMachine(props.machine)) {
    return error('machine must be gameMachine, or what its provide() returns.');
  }
  const commands: readonly Partial<HostCommand>[] = props.commands ?? [];
  if (!Array.isArray(commands)) return error(`commands must be an array, not ${quote(commands)}.`);
  const bad = commands.findIndex((one) => !one?.label || !one.places || !one.onSelect);
  return bad < 0 ? undefined : error(`commands[${bad}] needs a label, places and onSelect.`);
}

export const isGameMachine = (
  machine: MinesweeperProps['machine'],
): machine is typeof gameMachine => machine?.config === gameMachine.config;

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
  const { messages, inheritsTheme, features = {}, fixedRules: fixed = {} } = host;
  checkFeatures(features);
  const { locale: _, ...full } = completeSettings(settings);
  if (host.language !== undefined) checkLanguage(host.language);
  if (messages !== undefined) checkMessages(messages, 'messages');
  const languages: LanguageOption[] = [
    ...(host.language ? [host.language] : []),
    ...Object.entries(LANGUAGES)
      .filter(([locale]) => !isReplaced(locale, host.language))
      .map(([locale, about]) => ({ ...about, locale })),
  ];
  const chosenLanguage = languages.find((option) => option.locale === locale) ?? languages[0];
  const language = fetched ? chosenLanguage : languages[0];
  const { tag, messages: translated } = fetched ?? host.language ?? ENGLISH;
  const catalogue = { tag, messages: { ...translated, ...messages } };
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
    features,
  };
}

const browserLocale = (): Locale => matchLocale(navigator.languages);

function onLanguageChange(notify: () => void): () => void {
  window.addEventListener('languagechange', notify);
  return () => window.removeEventListener('languagechange', notify);
}
