import { HOLD_MS, type TapMode } from '../../board/gestures.ts';
import type { Skin } from '../../board/props.ts';
import { checkChoice, checkInteger, checkObject, MinewiseError, quote } from '../../core/errors.ts';
import { completeRules, type Rules } from '../../core/rules.ts';
import { checkSize, type Size } from '../../core/size.ts';
import { findLocale, LANGUAGES, type Locale } from '../../locales/languages.ts';
import { completeKeymap, type Keymap } from '../keys/keymap.ts';

/** The page's colours. `auto` follows the system. */
export type Theme = 'auto' | 'light' | 'dark';

export const THEMES: readonly Theme[] = ['auto', 'light', 'dark'];

export const SKINS: readonly Skin[] = ['classic', 'modern', 'bevel'];

/** What the player can change from inside the game. Each is also a prop. */
export interface Settings {
  /** The default is the `language` prop, or else the browser's language. */
  readonly locale?: Locale;
  readonly theme?: Theme;
  /** `classic`, `modern`, `bevel`, or the name of a skin of your own. */
  readonly skin?: Skin;
  /** Dims each number that has all its flags and nothing left to open. */
  readonly dimFinished?: boolean;
  /** Adds 3BV, 3BV/s, IOE, throughput and openings to the result. */
  readonly detailedFigures?: boolean;
  /** The size last chosen under "Other sizes". The grade prompt offers it again. */
  readonly lastSize?: Size;
  /** The rules for new games. A game in progress keeps its own. */
  readonly rules?: Partial<Rules>;
  /** Keys that replace the usual ones, such as `{ flag: ['w'] }`. */
  readonly keymap?: Partial<Keymap>;
  /** A cell's side, from 16 to 128 px. Without it, the cells are fitted to the room that they have. */
  readonly cellSize?: number;
  /** What a tap or a left click does on a covered cell. A long press does the opposite. */
  readonly tapMode?: TapMode;
  /** How long a long press takes, from 100 to 2,000 ms. */
  readonly holdDelay?: number;
  /** A click or tap on a number flags its neighbours when they must all be mines. */
  readonly flagChord?: boolean;
  /** The touch screen's switch offers Question beside Dig and Flag. */
  readonly questionSwitch?: boolean;
  /** The custom size that was last played. */
  readonly customSize?: Size;
}

/** For each setting, a function that checks a value and fills in the default. */
const READERS = {
  locale: readLocale,
  theme: oneOf('theme', THEMES),
  skin: readSkin,
  dimFinished: oneOf('dimFinished', [false, true]),
  detailedFigures: oneOf('detailedFigures', [false, true]),
  lastSize: readSize,
  rules: completeRules,
  keymap: completeKeymap,
  cellSize: wholeNumber('cellSize', 16, 128, undefined),
  tapMode: oneOf<TapMode>('tapMode', ['dig', 'flag', 'question']),
  holdDelay: wholeNumber('holdDelay', 100, 2000, HOLD_MS),
  flagChord: oneOf('flagChord', [false, true]),
  questionSwitch: oneOf('questionSwitch', [false, true]),
  customSize: readSize,
} satisfies { [Name in keyof Required<Settings>]: (value: Settings[Name]) => unknown };

export const SETTING_NAMES = Object.keys(READERS) as (keyof Settings)[];

/** The settings with their defaults filled in. */
export type FullSettings = {
  readonly [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]>;
};

/** The reader of a setting that is one of a few choices. The first is the default. */
function oneOf<Choice>(name: string, choices: readonly Choice[]): (value?: Choice) => Choice {
  return (value = choices[0]) => {
    checkChoice('invalid-prop', name, value, choices);
    return value;
  };
}

/** The reader of a setting that is a whole number in a range. */
function wholeNumber<Default>(name: string, min: number, max: number, usual: Default) {
  return (value?: number): number | Default => {
    if (value === undefined) return usual;
    checkInteger('invalid-prop', name, value, min, max);
    return value;
  };
}

function readSkin(skin: Skin = SKINS[0]): Skin {
  if (typeof skin === 'string' && skin) return skin;
  throw new MinewiseError('invalid-prop', `skin must be a name, not ${quote(skin)}.`);
}

function readSize(size?: Size): Size | undefined {
  if (size !== undefined) checkSize(size);
  return size;
}

function readLocale(tag?: Locale): Locale | undefined {
  if (tag === undefined) return undefined;
  const locale = findLocale(tag) ?? tag;
  checkChoice('invalid-prop', 'locale', locale, Object.keys(LANGUAGES));
  return locale;
}

/** The settings among an object's fields, unchecked. */
export const pickSettings = (fields: Settings): Settings =>
  Object.fromEntries(SETTING_NAMES.map((name) => [name, fields[name]]));

export function completeSettings(settings: Settings): FullSettings {
  const entries = SETTING_NAMES.map((name) => [name, READERS[name](settings[name] as never)]);
  return Object.fromEntries(entries) as FullSettings;
}

/** The settings among stored data, fit to pass as props. Throws if the game would refuse one. */
export function checkSettings(data: unknown): Settings {
  checkObject('invalid-prop', 'The settings', data);
  const settings = pickSettings(data as Settings);
  completeSettings(settings);
  return settings;
}
