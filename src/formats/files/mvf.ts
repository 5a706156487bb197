// MVF, the replays of Minesweeper Clone. They sample the buttons' state instead of listing events.
import { isOver } from '../../core/game.ts';
import { refusal } from '../errors.ts';
import { decodeText } from '../text.ts';
import { readMineList } from './board.ts';
import { ByteReader } from './byte-reader.ts';
import type { Content } from './content.ts';
import { Mouse } from './mouse.ts';

interface Sample extends Readonly<Mouse['held']> {
  readonly ms: number;
  readonly px: number;
  readonly py: number;
}

export const MVF_SIGNATURE = '\x11Minesweeper Clone';

const BUTTONS = ['left', 'right', 'middle'] as const;
const NAME_BYTES = 100;

/** Version 0.97, and the releases of 2006 and 2007. */
export function readMvf(bytes: Uint8Array): Content {
  const reader = new ByteReader(bytes);
  reader.skip(27);
  const release = String.fromCharCode(reader.u8());
  if (!/[5-8]/.test(release)) throw refusal('unsupported', 'It is from an unknown release.');
  const is097 = release === '5' || release === '8';
  reader.skip(is097 ? 68 : 55); // The credits, the date and the score.
  const questionMarks = reader.u8() > 0;
  const mouse = new Mouse(readMineList(reader, 1), { questionMarks, countsEveryRightPress: true });
  const player = decodeText(reader.take(reader.u8()));

  const sampleBytes = is097 ? 5 : 6;
  const order = bitOrder(reader.u16(), sampleBytes);
  const field = (first: number, length: number): number => {
    const sample = reader.at - sampleBytes;
    let value = 0;
    for (let bit = first + length - 1; bit >= first; bit--) {
      value = value * 2 + ((bytes[sample + (order[bit] >> 3)] >> (order[bit] & 7)) & 1);
    }
    return value;
  };
  for (let count = reader.u24(); count > 0; count--) {
    reader.skip(sampleBytes);
    playSample(mouse, {
      right: field(0, 1) > 0,
      middle: field(1, 1) > 0,
      left: field(2, 1) > 0,
      py: is097 ? field(3, 9) : field(3, 11) - 32,
      px: is097 ? field(12, 9) : field(14, 11) - 32,
      ms: is097 ? field(21, 7) * 10 + field(28, 10) * 1000 : field(25, 22),
    });
  }
  return { ...mouse.finish(), player };
}

/** Throws unless the file starts as version 0.96 does: a board, then an early left press. */
export function checkOldMvfStart(reader: ByteReader): void {
  readMineList(reader);
  const [, , seconds, , buttons] = reader.take(10);
  if (seconds > 1 || buttons > 7 || !(buttons & 1))
    throw refusal('damaged', 'It has no first dig.');
}

/** Version 0.96 and earlier, which have no signature and no count of their samples. */
export function readOldMvf(bytes: Uint8Array): Content {
  checkOldMvfStart(new ByteReader(bytes));
  const reader = new ByteReader(bytes);
  const mouse = new Mouse(readMineList(reader), {
    questionMarks: reader.take(2)[0] > 0,
    countsEveryRightPress: true,
  });
  const { length, name, isWhole } = findTrailer(bytes);
  const trailer = new ByteReader(bytes.subarray(-length));
  const endMs = trailer.u16() * 1000 + trailer.u8() * 10;

  let last = { ms: 0, px: 0, py: 0 };
  while (reader.left >= length + 8) {
    const [seconds, hundredths, buttons] = reader.take(3);
    // The seconds fill one byte, so they start again after 255.
    const laps = Math.floor((last.ms + (seconds === 0 ? 1000 : 0)) / 256_000);
    const ms = (laps * 256 + seconds) * 1000 + hundredths * 10;
    if (ms < last.ms || ms > endMs) break;
    last = { ms, px: reader.u16(), py: reader.u16() };
    reader.skip(1);
    playSample(mouse, {
      left: !!(buttons & 1),
      middle: !!(buttons & 2),
      right: !!(buttons & 4),
      ...last,
    });
  }
  // The last release can be missing.
  if (isWhole) playSample(mouse, { left: false, middle: false, right: false, ...last });
  const { game, clicks } = mouse.finish();
  // With no count and no end mark, only the game itself can show that the file is whole.
  if (!isOver(game)) throw refusal('truncated', 'It is cut off before the end of its game.');
  return { game, clicks, player: name && decodeText(name) };
}

/**
 * An old file ends with its time in 3 bytes, a name from version 0.76 on, and a checksum: 10 digits
 * up to 0.76, then 22 bytes. In a file cut short, samples stand where these should be.
 */
function findTrailer(bytes: Uint8Array): { length: number; name?: Uint8Array; isWhole: boolean } {
  for (const checksum of [22, 10]) {
    const name = bytes.subarray(-checksum - NAME_BYTES, -checksum);
    const isText = name.every((byte) => byte >= 0x20);
    if (isText) return { length: 3 + NAME_BYTES + checksum, name, isWhole: true };
  }
  const isWhole = /^\d{10}$/.test(String.fromCharCode(...bytes.subarray(-10)));
  return { length: isWhole ? 3 + 10 : 3 + NAME_BYTES + 22, isWhole };
}

/** Each button that changed is an event; the presses come first. */
function playSample(mouse: Mouse, sample: Sample): void {
  const { ms, px, py } = sample;
  for (const button of BUTTONS) {
    if (sample[button] && !mouse.held[button]) mouse.act(`${button}Down`, ms, px, py);
  }
  for (const button of BUTTONS) {
    if (!sample[button] && mouse.held[button]) mouse.act(`${button}Up`, ms, px, py);
  }
}

/** Where each bit of a sample is stored: the order that sorts digits derived from the file's key. */
function bitOrder(key: number, sampleBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleBytes)
    .flatMap((value) => [
      ...String(Math.round(Math.abs(value) * 1e8))
        .padStart(8, '0')
        .slice(0, 8),
    ])
    .map(Number);
  return [...digits.keys()].sort((one, other) => digits[one] - digits[other]);
}
