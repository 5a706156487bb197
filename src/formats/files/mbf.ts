// MBF, the plain list of mines that most programs can load and save.
import { checkLayout, type Layout } from '../../core/layout.ts';
import { refusal } from '../errors.ts';
import { importedGame, readMineList } from './board.ts';
import { ByteReader, bytesOfHex } from './byte-reader.ts';
import type { Content } from './content.ts';

/** Ample for the 40,000 digits of the fullest board, however they are spaced. */
const MAX_HEX_LENGTH = 262_144;

/** A layout as an MBF file. The format has no place for a first cell or for rules. */
export function writeMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  checkLayout(layout);
  const { width, height, mines } = layout;
  const places = mines.flatMap((mine) => [mine % width, Math.floor(mine / width)]);
  return Uint8Array.from([width, height, mines.length >> 8, mines.length & 0xff, ...places]);
}

export function isMbf(bytes: Uint8Array): boolean {
  const [width, height, high, low] = bytes;
  return width > 0 && height > 0 && bytes.length === 4 + 2 * (high * 256 + low);
}

export function readMbf(bytes: Uint8Array): Content {
  const reader = new ByteReader(bytes);
  const game = importedGame(readMineList(reader));
  if (reader.left > 0) throw refusal('damaged', 'It goes on after its last mine.');
  return { game };
}

/** Whether the text is hexadecimal, with fewer mines than cells in the place of the header. */
export function isHexMbf(text: string): boolean {
  if (text.length > MAX_HEX_LENGTH || /[^\s\da-f]/i.test(text)) return false;
  const [width, height, high, low] = bytesOfHex(digitsOf(text).slice(0, 8));
  return high * 256 + low < width * height;
}

export function readHexMbf(text: string): Content {
  const digits = digitsOf(text);
  if (digits.length % 2) throw refusal('truncated', 'It is cut off in the middle of a byte.');
  return readMbf(bytesOfHex(digits));
}

function digitsOf(text: string): string {
  return text.replace(/\s+/g, '');
}
