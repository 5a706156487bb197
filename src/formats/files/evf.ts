// EVF, the replays of Metasweeper, versions 0 to 4.
import type { Layout } from '../../core/layout.ts';
import { refusal } from '../errors.ts';
import { decodeText } from '../text.ts';
import { bitmapLayout, checkBoard, checkMineCount } from './board.ts';
import { ByteReader } from './byte-reader.ts';
import type { Content } from './content.ts';
import { BUTTON_CODES, modeMovesMines } from './evf-codes.ts';
import { Mouse, type MouseAction } from './mouse.ts';

interface Header {
  readonly version: number;
  readonly cellSize: number;
  readonly questionMarks: boolean;
  readonly mode: number;
  readonly player: Uint8Array;
  readonly layout: Layout;
}

const CONVERTED = 0x08;
/** The specification says "off", but Metasweeper sets this bit for a game that has them on. */
const QUESTION_MARKS_ON = 0x80;
const LAST_MOUSE_CODE = 12;

/** Throws unless the file starts as an EVF does. */
export function readEvfHeader(reader: ByteReader): Header {
  const version = reader.u8();
  if (version > 4) {
    // The first byte is all there is to go by, and only a small one is likely to be a version.
    const code = version < 9 ? 'unsupported' : 'damaged';
    throw refusal(code, `It is of version ${version}; versions 0 to 4 can be read.`);
  }
  const summary = reader.u8();
  const questionMarks = version >= 3 && (reader.u8() & QUESTION_MARKS_ON) > 0;
  const size = checkBoard({ height: reader.u8(), width: reader.u8(), mineCount: reader.u16() });
  const cellSize = reader.u8();
  const mode = reader.u16();
  const player = version === 4 ? readPlayerV4(reader, summary) : readPlayer(reader, version);
  const layout = bitmapLayout(size, reader.take(Math.ceil((size.width * size.height) / 8)));
  checkMineCount(size.mineCount, layout.mines);
  return { version, cellSize, questionMarks, mode, player, layout };
}

export function readEvf(bytes: Uint8Array): Content {
  const reader = new ByteReader(bytes);
  const { version, cellSize, questionMarks, mode, player, layout } = readEvfHeader(reader);
  const minesMoved = modeMovesMines(mode);
  const mouse = new Mouse(layout, { cellSize, questionMarks });
  (version === 4 ? playEventsV4 : playEvents)(reader, mouse);
  return { ...mouse.finish(), player: decodeText(player), minesMoved };
}

function readPlayer(reader: ByteReader, version: number): Uint8Array {
  reader.skip(2 + 3); // 3BV and time.
  skipStrings(reader, 1);
  const player = reader.takeString();
  skipStrings(reader, version >= 2 ? 6 : 5);
  return player;
}

function readPlayerV4(reader: ByteReader, summary: number): Uint8Array {
  reader.skip(2 + 4 + 2 + 16); // 3BV, time, country and two timestamps.
  skipStrings(reader, summary & CONVERTED ? 3 : 1);
  const player = reader.takeString();
  skipStrings(reader, 2);
  reader.skip(reader.u16());
  return player;
}

function skipStrings(reader: ByteReader, count: number): void {
  for (let skipped = 0; skipped < count; skipped++) reader.takeString();
}

function playEvents(reader: ByteReader, mouse: Mouse): void {
  for (let code = reader.u8(); code !== 255; code = reader.u8()) {
    if (code === 0) return reader.skip(32); // The checksum.
    if (code > LAST_MOUSE_CODE)
      throw refusal('damaged', `It has an event of unknown type ${code}.`);
    act(mouse, code, reader.u24(), reader.u16(), reader.u16());
  }
}

/** Version 4 stores each time and place as a step from the one before. */
function playEventsV4(reader: ByteReader, mouse: Mouse): void {
  skipStrings(reader, reader.u16());
  let [ms, px, py] = [0, 0, 0];
  for (let code = reader.u8(); code !== 0; code = reader.u8()) {
    if (code === 255) {
      ms += reader.u16();
    } else if (code <= LAST_MOUSE_CODE) {
      ms += reader.u8();
      px += reader.s16();
      py += reader.s16();
      act(mouse, code, ms, px, py);
    } else if (code >= 81 && code <= 99) {
      ms += reader.u8(); // The game's state, which the moves tell anyway.
    } else {
      const isDefined = code >= 100 && code <= 201;
      throw refusal(
        isDefined ? 'unsupported' : 'damaged',
        `It has an event of unknown type ${code}.`,
      );
    }
  }
  reader.skip(reader.u16()); // The checksum.
}

function act(mouse: Mouse, code: number, ms: number, px: number, py: number): void {
  const action = actionOf(code, mouse);
  if (action) mouse.act(action, ms, px, py);
}

function actionOf(code: number, { held }: Mouse): MouseAction | undefined {
  if (code < 8) return BUTTON_CODES[code];
  if (code === 8) return 'mark';
  if (code === 9) return 'bothDown';
  const toggled = (['left', 'right', 'middle'] as const)[code - 10];
  return `${toggled}${held[toggled] ? 'Up' : 'Down'}`;
}
