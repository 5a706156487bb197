import type { Direction, Reach } from '../core/cursor.ts';

/** The keys of the board's commands, named as in `KeyboardEvent.key`, in any case, or `space`. */
export const BOARD_KEYS = {
  dig: ['space', 'enter'],
  flag: ['f'],
  question: ['q'],
  chord: ['a'],
  up: ['arrowup'],
  down: ['arrowdown'],
  left: ['arrowleft'],
  right: ['arrowright'],
};

export type BoardKeymap = Readonly<Record<keyof typeof BOARD_KEYS, readonly string[]>>;

/** The commands that move the cursor, in the order in which their keys are shown. */
export const DIRECTIONS = ['left', 'up', 'down', 'right'] as const;

/** The direction in the layout that a direction on the screen is, on a transposed board. */
export const TRANSPOSED = { left: 'up', up: 'left', right: 'down', down: 'right' } as const;

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** A key's name in a keymap: its `KeyboardEvent.key` in lower case, with `space` for the bar. */
export const keyName = (key: string): string =>
  key === ' ' ? 'space' : key.normalize('NFKC').toLowerCase();

const PUNCTUATION_BY_PLACE: Partial<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
};

/** The Hebrew and Greek layouts have punctuation on these letters' places. */
const NOT_PUNCTUATION: Partial<Record<string, string>> = { KeyQ: '/;:', KeyW: "'׳" };

/**
 * The name of the key that was pressed, in any keyboard layout. A Latin letter counts as printed, so
 * that AZERTY and Dvorak work. Another alphabet's letter, or a key that an input method has
 * swallowed, counts by its place. Punctuation counts as printed: AZERTY's comma is where QWERTY has M.
 */
export function readKey({ key = '', code, shiftKey }: Keystroke): string {
  const name = keyName(key);
  const swallowed = name === 'process' || name === 'unidentified';
  const isLetter = /^[\p{L}\p{M}]+$/u.test(name);
  const foreign = isLetter ? !/^[a-z]+$/.test(name) : NOT_PUNCTUATION[code]?.includes(name);
  if (!swallowed && !foreign) return name;
  if (code === 'Slash' && shiftKey) return '?';
  const byPlace = code.replace(/^(Key|Digit|Numpad(?=Enter))/, '').toLowerCase();
  const isLatin = !swallowed && /\p{Script=Latin}/u.test(name);
  const punctuation = isLatin ? undefined : PUNCTUATION_BY_PLACE[code];
  return punctuation ?? (swallowed || code.startsWith('Key') ? byPlace : name);
}

/** Where a key sends the cursor, if it is one of the keys that move it. */
export function readCursorKey(
  key: string,
  { ctrlKey, shiftKey }: Pick<KeyboardEvent, 'ctrlKey' | 'shiftKey'>,
  keymap: BoardKeymap,
): [Direction, Reach] | undefined {
  if (key === 'home' || key === 'end') {
    return [key === 'home' ? 'left' : 'right', ctrlKey ? 'corner' : 'edge'];
  }
  if (ctrlKey) return undefined;
  if (key === 'pageup' || key === 'pagedown') return [key === 'pageup' ? 'up' : 'down', 'page'];
  const direction = DIRECTIONS.find((name) => keymap[name].map(keyName).includes(key));
  return direction && [direction, shiftKey ? 'covered' : 'step'];
}
