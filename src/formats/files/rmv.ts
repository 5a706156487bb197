// RMV, the replays of Viennasweeper, versions 1 and 2.
import { refusal } from '../errors.ts';
import { decodeText } from '../text.ts';
import { cellAt, readMineList } from './board.ts';
import { ByteReader } from './byte-reader.ts';
import type { Content } from './content.ts';
import { BUTTON_CODES, modeMovesMines } from './evf-codes.ts';
import { Mouse } from './mouse.ts';

export const RMV_SIGNATURE = '*rmv';

export function readRmv(bytes: Uint8Array): Content {
  const reader = new ByteReader(bytes, RMV_SIGNATURE.length);
  const version = reader.u16();
  if (version !== 1 && version !== 2) {
    throw refusal('unsupported', `It is of version ${version}; versions 1 and 2 can be read.`);
  }
  const { player, board, earlyFlags, properties, events } = readSections(reader, version);

  const layout = readMineList(new ByteReader(board, 4));
  const [questionMarks, , mode = 0, , , , cellSize] = properties;
  const minesMoved = modeMovesMines(mode);
  const mouse = new Mouse(layout, {
    questionMarks: questionMarks > 0,
    cellSize: version === 1 ? undefined : cellSize,
  });
  const flags = new ByteReader(earlyFlags);
  for (let count = flags.left > 0 ? flags.u16() : 0; count > 0; count--) {
    mouse.play('flag', cellAt(layout, flags.u8(), flags.u8()));
  }
  playEvents(new ByteReader(events), mouse, version);
  return { ...mouse.finish(), player: firstField(new ByteReader(player)), minesMoved };
}

/** The header gives every section's length, and the sections follow in the same order. */
function readSections(header: ByteReader, version: 1 | 2) {
  header.skip(version === 1 ? 4 : 6);
  const lengths = [
    version === 1 ? header.u16() : 0,
    ...Array.from({ length: 5 }, () => header.u16()),
    version === 2 ? header.u16() : 0,
    header.u32(),
    header.u16(),
  ];
  const [, , player, board, earlyFlags, properties, , events] = lengths.map((length) =>
    header.take(length),
  );
  return { player, board, earlyFlags, properties, events };
}

function firstField(fields: ByteReader): string | undefined {
  return fields.left > 0 && fields.u16() > 0 ? decodeText(fields.take(fields.u8())) : undefined;
}

function playEvents(events: ByteReader, mouse: Mouse, version: 1 | 2): void {
  // Version 1 counts pixels from the corner of the window.
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  let isFirst = true;
  for (;;) {
    const code = events.u8();
    if (code >= 15 && code <= 17) return; // Lost, won or abandoned.
    if (code === 0) {
      events.skip(4);
    } else if (code <= 7) {
      const ms = events.u24();
      events.skip(1);
      const [px, py] = [events.s16() - left, events.s16() - top];
      const action = BUTTON_CODES[code];
      if (!action) continue;
      // Recording starts with the first dig, whose press is already over.
      if (isFirst && action === 'leftUp') mouse.act('leftDown', ms, px, py);
      isFirst = false;
      mouse.act(action, ms, px, py);
    } else if (code >= 9 && code <= 28) {
      events.skip(2); // A cell's new look, or a short movement.
    } else {
      throw refusal('damaged', `It has an event of unknown type ${code}.`);
    }
  }
}
