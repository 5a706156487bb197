type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** A key's name in a keymap: its `KeyboardEvent.key` in lower case, with `space` for the bar. */
export const keyName = (key: string): string =>
  key === ' ' ? 'space' : key.normalize('NFKC').toLowerCase();

/**
 * The name of the key that was pressed. A Latin letter counts as printed, so that AZERTY and
 * Dvorak work. Another alphabet's letter, or a key that an input method has swallowed, counts by
 * its place on the keyboard. Punctuation never does: AZERTY's comma sits where QWERTY has M.
 */
export function readKey({ key = '', code, shiftKey }: Keystroke): string {
  const name = keyName(key);
  const swallowed = name === 'process' || name === 'unidentified';
  const foreign = /^[\p{L}\p{M}]+$/u.test(name) && !/^[a-z]+$/.test(name);
  if (!swallowed && !foreign) return name;
  if (code === 'Slash' && shiftKey) return '?';
  const byPlace = code.replace(/^(Key|Digit|Numpad(?=Enter))/, '').toLowerCase();
  return swallowed || code.startsWith('Key') ? byPlace : name;
}
