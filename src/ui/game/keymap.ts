import { BOARD_KEYS, DIRECTIONS, keyName } from '../../board/keys.ts';
import type { Direction } from '../../core/cursor.ts';
import { checkChoice, checkObject, MinewiseError, quote } from '../../core/errors.ts';
import { ENTRIES, isEnabled, type BoundCommand, type Features } from './commands.ts';
import type { Texts } from './texts.ts';

/** What a key can be bound to: a command, or a move of the cursor. */
export type KeyAction = BoundCommand | Direction;

/** The keys of each command, named as in `KeyboardEvent.key`, in any case; `'Space'` works too. */
export type Keymap = Readonly<Record<KeyAction, readonly string[]>>;

const BOUND = ENTRIES.filter(({ defaultKeys }) => defaultKeys);

const DEFAULTS = Object.fromEntries([
  ...BOUND.map(({ name, defaultKeys }) => [name, defaultKeys]),
  ...DIRECTIONS.map((direction) => [direction, BOARD_KEYS[direction]]),
]) as Keymap;

const ACTIONS = Object.keys(DEFAULTS) as KeyAction[];

/** The commands that have changeable keys, less those of features that are off. */
export const boundCommands = (features: Features): BoundCommand[] =>
  BOUND.filter((entry) => isEnabled(entry, features)).map(({ name }) => name as BoundCommand);

/** The keys that may be bound. Esc, Tab, Home, End and the page keys have fixed jobs. */
export const canBind = (key: string): boolean =>
  /^(\S|space|enter|backspace|delete|insert|f\d\d?|arrow(up|down|left|right))$/u.test(key);

/** Whether another command's fixed key would come first, on a screen where this one is offered. */
export function isReserved(action: KeyAction, key: string): boolean {
  const isCursor = DIRECTIONS.some((direction) => direction === action);
  return ENTRIES.some((fixed, index) => {
    if (fixed.name === action || !fixed.keys?.includes(key)) return false;
    if (isCursor)
      return fixed.screens.includes('confirmRestart') || fixed.screens.includes('review');
    return ENTRIES.slice(index).some(
      ({ name, screens }) => name === action && screens.some((one) => fixed.screens.includes(one)),
    );
  });
}

/** Checks the changed keys, and fills in the usual ones. A usual key gives way to a changed one. */
export function completeKeymap(changes: Partial<Keymap> = {}): Keymap {
  const refuse = (message: string): MinewiseError => new MinewiseError('invalid-keymap', message);
  checkObject('invalid-keymap', 'keymap', changes);

  const owners = new Map<string, string>();
  const changed = Object.entries(changes).flatMap(([action, keys]) => {
    checkChoice('invalid-keymap', 'A command in keymap', action, ACTIONS);
    if (keys === undefined) return [];
    const names = [keys].flat().map((given) => {
      const key = typeof given === 'string' ? keyName(given) : '';
      if (!canBind(key)) throw refuse(`keymap.${action} cannot use the key ${quote(given)}.`);
      const owner = owners.get(key) ?? action;
      if (owner !== action) throw refuse(`keymap gives "${key}" to both ${owner} and ${action}.`);
      owners.set(key, action);
      return key;
    });
    return [[action, names]];
  });
  const usual = ACTIONS.map((action) => [
    action,
    DEFAULTS[action].filter((key) => !owners.has(key)),
  ]);
  return Object.fromEntries([...usual, ...changed]) as Keymap;
}

const CAPS: Record<string, string> = {
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
  escape: 'Esc',
};

/** What is printed on a key. */
export function keyCap(key: string, t: Texts): string {
  return key === 'space' ? t('spaceKey') : (CAPS[key] ?? key[0].toUpperCase() + key.slice(1));
}
