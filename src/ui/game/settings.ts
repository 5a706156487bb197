import { HOLD_MS, type TapMode } from '../../board/gestures.ts';
import type { Skin } from '../../board/props.ts';
import { checkChoice, checkInteger, checkObject, MinewiseError, quote } from '../../core/errors.ts';
import { completeRules } from '../../core/rules.ts';
import { checkSize, type Size } from '../../core/size.ts';
import { checkedLocale, type Locale } from '../../locales/languages.ts';
import { completeKeymap } from './keymap.ts';

/** The page's colours. `auto` follows the system. */
export type Theme = 'auto' | 'light' | 'dark';

export const SKINS: readonly Skin[] = ['classic', 'modern', 'bevel'];

/** The part of the settings dialog that a control stands in. `touch` shows only on a touch screen. */
export type SettingGroup = 'look' | 'pointer' | 'touch';

/** How the dialog offers a setting. Its label is the text of its name, and its note that plus `Note`. */
export type SettingControl = { readonly group: SettingGroup } & (
  | { readonly kind: 'switch' }
  /** Each option's label is the text of its own name. */
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | {
      readonly kind: 'number';
      readonly options: readonly (number | undefined)[];
      readonly unit: 'pixels' | 'milliseconds';
    }
);

interface Setting<Given, Value> {
  /** Checks a value, and fills in the default. */
  readonly read: (value: Given | undefined, name: string) => Value;
  /** Without one, the setting is changed elsewhere or by a component of its own. */
  readonly control?: SettingControl;
}

/** One of a few options, of which the first is the default. */
const oneOf = <Option>(
  options: readonly Option[],
  control?: SettingControl,
): Setting<Option, Option> => ({
  control,
  read(value = options[0], name) {
    checkChoice('invalid-prop', name, value, options);
    return value;
  },
});

const toggle = (group: SettingGroup): Setting<boolean, boolean> =>
  oneOf([false, true], { kind: 'switch', group });

const choice = <Option extends string>(group: SettingGroup, options: readonly Option[]) =>
  oneOf(options, { kind: 'choice', group, options });

const wholeNumber = <Default>(
  [min, max]: [number, number],
  usual: Default,
  control: SettingControl,
): Setting<number, number | Default> => ({
  control,
  read(value, name) {
    if (value === undefined) return usual;
    checkInteger('invalid-prop', name, value, min, max);
    return value;
  },
});

/** Every setting. Each is a prop, is checked, reaches `onSettingsChange` and is read with `useGame()`. */
export const SETTINGS = {
  /** `classic`, `modern`, `bevel`, or the name of a skin of your own. */
  skin: { read: readSkin },
  theme: choice<Theme>('look', ['auto', 'light', 'dark']),
  /** The default is the `language` prop, or else the browser's language. */
  locale: { read: readLocale },
  /** A cell's side, from 16 to 128 px. Without it, the cells are fitted to the room that they have. */
  cellSize: wholeNumber([16, 128], undefined, {
    kind: 'number',
    group: 'look',
    options: [undefined, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80],
    unit: 'pixels',
  }),
  /** Dims each number that has all its flags and nothing left to open. */
  dimFinished: toggle('look'),
  /** Hides the clock until the game is over. */
  hideClock: toggle('look'),
  /** Adds 3BV, 3BV/s, IOE, throughput and openings to the result. */
  detailedFigures: toggle('look'),
  /** A click or tap on a number flags its neighbours when they must all be mines. */
  flagChord: toggle('pointer'),
  /** How long a long press takes, from 100 to 2,000 ms. */
  holdDelay: wholeNumber([100, 2000], HOLD_MS, {
    kind: 'number',
    group: 'touch',
    options: [150, 200, 250, 300, 400, 500, 700, 1000],
    unit: 'milliseconds',
  }),
  /** The touch screen's switch offers Question beside Dig and Flag. */
  questionSwitch: toggle('touch'),
  /** What a tap or a left click does on a covered cell. A long press does the opposite. */
  tapMode: oneOf<TapMode>(['dig', 'flag', 'question']),
  /** The rules for new games. A game in progress keeps its own. */
  rules: { read: completeRules },
  /** Keys that replace the usual ones, such as `{ flag: ['w'] }`. */
  keymap: { read: completeKeymap },
  /** The size last chosen under "Other sizes". The grade prompt offers it again. */
  lastSize: { read: readSize },
  /** The custom size that was last played. */
  customSize: { read: readSize },
};

type Table = typeof SETTINGS;

/** What the player can change from inside the game. Each is also a prop. */
export type Settings = { readonly [Name in keyof Table]?: Parameters<Table[Name]['read']>[0] };

/** The settings with their defaults filled in. */
export type FullSettings = { readonly [Name in keyof Table]: ReturnType<Table[Name]['read']> };

export const SETTING_NAMES = Object.keys(SETTINGS) as (keyof Settings)[];

function readSkin(skin: Skin = SKINS[0]): Skin {
  if (typeof skin === 'string' && skin) return skin;
  throw new MinewiseError('invalid-prop', `skin must be a name, not ${quote(skin)}.`);
}

function readSize(size?: Size): Size | undefined {
  if (size !== undefined) checkSize(size);
  return size;
}

function readLocale(tag?: Locale): Locale | undefined {
  return tag === undefined ? undefined : checkedLocale(tag, 'invalid-prop');
}

/** The settings among an object's fields, unchecked. */
export const pickSettings = (fields: Settings): Settings =>
  Object.fromEntries(SETTING_NAMES.map((name) => [name, fields[name]]));

export function completeSettings(settings: Settings): FullSettings {
  const read = (name: keyof Settings): unknown =>
    (SETTINGS[name] as Setting<unknown, unknown>).read(settings[name], name);
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, read(name)])) as FullSettings;
}

/** The settings among stored data, fit to pass as props. Throws if the game would refuse one. */
export function checkSettings(data: unknown): Settings {
  checkObject('invalid-prop', 'The settings', data);
  const settings = pickSettings(data as Settings);
  completeSettings(settings);
  return settings;
}
