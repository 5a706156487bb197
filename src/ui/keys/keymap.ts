import { BOARD_KEYS, keyName } from '../../board/keys.ts';
import { checkChoice, checkObject, MinewiseError, quote } from '../../core/errors.ts';
import type { Texts } from '../texts.ts';

/** The commands of version 1.0. Never add to these: a host's complete keymap must still compile. */
const FIRST_DEFAULTS = {
  ...BOARD_KEYS,
  hint: ['h'],
  odds: ['o'],
  undo: ['u'],
  pause: ['p'],
  look: ['l'],
  newBoard: ['f2'],
  zoomIn: ['+', '='],
  zoomOut: ['-'],
  help: ['?'],
};

/** Later commands go here. Each is optional in `Keymap`, and gives up a key that is already bound. */
const DEFAULTS = { ...FIRST_DEFAULTS, why: ['w'], nextStep: [']', '.'], previousStep: ['[', ','] };

/** A command whose keys can be changed. */
export type Command = keyof typeof DEFAULTS;

/** The keys of every command, with the defaults filled in. */
export type FullKeymap = Readonly<Record<Command, readonly string[]>>;

/** The keys of each command, named as in `KeyboardEvent.key`, in any case; `'Space'` works too. */
export type Keymap = Pick<FullKeymap, keyof typeof FIRST_DEFAULTS> & Partial<FullKeymap>;

export const COMMANDS = Object.keys(DEFAULTS) as Command[];

/** Whether the command came after version 1.0, and so gives up its key to another command. */
export const givesUpKey = (command: Command): boolean => !(command in FIRST_DEFAULTS);

/** The keys that may be bound. Esc, Tab, Home, End and the page keys have fixed jobs. */
export const canBind = (key: string): boolean =>
  /^(\S|space|enter|backspace|delete|insert|f\d\d?|arrow(up|down|left|right))$/u.test(key);

/** Checks the changed keys, and fills in the usual ones. */
export function completeKeymap(changes: Partial<Keymap> = {}): FullKeymap {
  const refuse = (message: string): MinewiseError => new MinewiseError('invalid-keymap', message);
  checkObject('invalid-keymap', 'keymap', changes);
  for (const name of Object.keys(changes)) {
    checkChoice('invalid-keymap', 'A command in keymap', name, COMMANDS);
  }
  const keymap = { ...DEFAULTS };
  const owners = new Map<string, Command>();
  for (const command of COMMANDS) {
    const usual = DEFAULTS[command].filter((key) => !givesUpKey(command) || !owners.has(key));
    const keys = [changes[command] ?? usual].flat();
    keymap[command] = keys.map((given) => {
      const key = typeof given === 'string' ? keyName(given) : '';
      if (!canBind(key)) throw refuse(`keymap.${command} cannot use the key ${quote(given)}.`);
      const owner = owners.get(key) ?? command;
      if (owner !== command) throw refuse(`keymap gives "${key}" to both ${owner} and ${command}.`);
      owners.set(key, command);
      return key;
    });
  }
  return keymap;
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
