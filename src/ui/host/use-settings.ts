import { useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import { checkChoice, checkObject, MinewiseError } from '../../core/errors.ts';
import { completeRules, type Rules } from '../../core/rules.ts';
import { LANGUAGES, LOCALES, matchLocale } from '../../i18n/index.ts';
import type { FirstTexts, Locale, Messages } from '../../i18n/index.ts';
import { completeKeymap, type Keymap } from '../keys/keymap.ts';
import type { MinesweeperProps, Settings, Theme } from '../props.ts';

export const THEMES: readonly Theme[] = ['auto', 'light', 'dark'];

/** The settings in force, with every default filled in. */
export interface Preferences {
  readonly locale: Locale;
  readonly theme: Theme;
  readonly rules: Rules;
  readonly keymap: Keymap;
  /** The texts, in the language in force. */
  readonly t: FirstTexts;
}

export interface SettingsControl {
  readonly preferences: Preferences;
  readonly change: (changes: Settings) => void;
  /** What is wrong with the props. Until it is mended the defaults are in force. */
  readonly problem?: unknown;
}

const NAMES = ['locale', 'theme', 'rules', 'keymap'] as const;
const sameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Each setting follows whichever changed last: its prop, or the player's choice. */
export function useSettings(props: MinesweeperProps): SettingsControl {
  const { locale, theme, rules, keymap, messages, onSettingsChange } = props;
  const given: Settings = { locale, theme, rules, keymap };
  const [state, setState] = useState({ given, settings: given });
  const changed = NAMES.filter((name) => !sameValue(given[name], state.given[name]));
  let { settings } = state;
  if (changed.length > 0) {
    for (const name of changed) settings = { ...settings, [name]: given[name] };
    setState({ given, settings });
  }

  const spoken = useSyncExternalStore(onLanguageChange, browserLocale, () => 'en' as const);
  const resolved = useMemo(() => {
    try {
      return { preferences: resolve(settings, spoken, messages) };
    } catch (problem) {
      return { preferences: resolve({}, spoken), problem };
    }
  }, [settings, spoken, messages]);

  const change = useCallback(
    (changes: Settings) => {
      const next = { ...settings, ...changes };
      setState((last) => ({ ...last, settings: next }));
      onSettingsChange?.(JSON.parse(JSON.stringify(next)) as Settings);
    },
    [settings, onSettingsChange],
  );
  return { ...resolved, change };
}

function resolve(settings: Settings, spoken: Locale, own?: Partial<Messages>): Preferences {
  const { locale: tag = spoken, theme = 'auto' } = settings;
  const locale = String(tag).split('-')[0];
  checkChoice('invalid-prop', 'locale', locale, LOCALES);
  checkChoice('invalid-prop', 'theme', theme, THEMES);
  const rules = completeRules(settings.rules);
  const t = withOwnMessages(LANGUAGES[locale].texts, own);
  return { locale, theme, rules, keymap: completeKeymap(settings.keymap), t };
}

function withOwnMessages(usual: FirstTexts, own?: Partial<Messages>): FirstTexts {
  if (own === undefined) return usual;
  checkObject('invalid-prop', 'messages', own);
  const given = Object.entries(own).filter(([, text]) => text !== undefined);
  for (const [name, text] of given) {
    // The kinds of the texts that load later are not known yet.
    const kind = typeof (usual[name as keyof FirstTexts] ?? text);
    if (typeof text === kind) continue;
    throw new MinewiseError('invalid-prop', `messages.${name} must be a ${kind}.`);
  }
  return { ...usual, ...Object.fromEntries(given) };
}

const browserLocale = (): Locale => matchLocale(navigator.languages);

function onLanguageChange(notify: () => void): () => void {
  window.addEventListener('languagechange', notify);
  return () => window.removeEventListener('languagechange', notify);
}
