// AVF, the replays of Minesweeper Arbiter.
import type { Layout } from '../../core/layout.ts';
import { GRADES, PRESETS, type Size } from '../../core/size.ts';
import { refusal } from '../errors.ts';
import { decodeText } from '../text.ts';
import { cellAt, checkBoard, listedLayout } from './board.ts';
import { ByteReader, hasSignature } from './byte-reader.ts';
import type { Content } from './content.ts';
import { Mouse, type MouseAction } from './mouse.ts';

const LEVELS: Partial<Record<number, Size>> = {
  3: GRADES.junior,
  4: PRESETS.intermediate,
  5: PRESETS.expert,
};
const CUSTOM_LEVEL = 6;
const QUESTION_MARKS_ON = 17;
const MOVEMENT = 1;
const CARRIAGE_RETURN = 0x0d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const BAR = 0x7c;

const ACTIONS: Partial<Record<number, MouseAction>> = {
  3: 'leftDown',
  5: 'leftUp',
  9: 'rightDown',
  11: 'shiftLeftDown',
  17: 'rightUp',
  21: 'leftUp',
  33: 'middleDown',
  65: 'middleUp',
  145: 'rightUp',
  193: 'middleUp',
};

/** Throws unless the file starts as an AVF does. */
export function readAvfBoard(reader: ByteReader): Layout {
  reader.skip(5);
  const level = reader.u8();
  const size =
    level === CUSTOM_LEVEL
      ? checkBoard({ width: reader.u8() + 1, height: reader.u8() + 1, mineCount: reader.u16() })
      : LEVELS[level];
  if (!size) throw refusal('damaged', `There is no level ${level}.`);
  return listedLayout(size, () => {
    const y = reader.u8() - 1;
    return cellAt(size, reader.u8() - 1, y);
  });
}

export function readAvf(bytes: Uint8Array): Content {
  const reader = new ByteReader(bytes);
  const layout = readAvfBoard(reader);

  // Random bytes lie on both sides of the summary, `[0|…]`, whose stated time is not reliable.
  while (!startsSummary(bytes, reader.at)) reader.skip(1);
  const mouse = new Mouse(layout, { questionMarks: bytes[reader.at - 2] === QUESTION_MARKS_ON });
  while (reader.u8() !== CLOSE_BRACKET);
  while (!startsEvents(bytes, reader.at, layout)) reader.skip(1);

  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(8);
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) return { ...mouse.finish(), player: playerOf(reader.take(reader.left)) };
    if (code === MOVEMENT) continue;
    const action = ACTIONS[code];
    if (!action) throw refusal('damaged', `It has an event of unknown type ${code}.`);
    mouse.act(action, seconds * 1000 + hundredths * 10, xHigh * 256 + xLow, yHigh * 256 + yLow);
  }
}

function startsSummary(bytes: Uint8Array, at: number): boolean {
  const level = bytes[at + 1] - 0x30;
  return bytes[at] === OPEN_BRACKET && level >= 0 && level <= 3 && bytes[at + 2] === BAR;
}

/** The first event falls in second 1, as seconds count from 1, and is a press on the board. */
function startsEvents(bytes: Uint8Array, at: number, { width }: Layout): boolean {
  const [code, xHigh, seconds] = [bytes[at], bytes[at + 1], bytes[at + 2]];
  return seconds === 1 && (xHigh <= 1 || (code in ACTIONS && xHigh * 256 < width * 16));
}

/** The last line names the program, and the one before it the player. */
function playerOf(trailer: Uint8Array): string | undefined {
  const end = trailer.lastIndexOf(CARRIAGE_RETURN);
  if (!hasSignature(trailer, 'Minesweeper', end + 1)) return undefined;
  return decodeText(trailer.subarray(trailer.lastIndexOf(CARRIAGE_RETURN, end - 1) + 1, end));
}
