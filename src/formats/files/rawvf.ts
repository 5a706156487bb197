// RAWVF, the text form into which the replays of many programs can be converted.
import { quote } from '../../core/errors.ts';
import type { Move } from '../../core/game.ts';
import type { Layout } from '../../core/layout.ts';
import { replay } from '../../core/play.ts';
import { refusal } from '../errors.ts';
import { checkMoveCount, MAX_SAVED_MOVES } from '../limits.ts';
import { cellAt, checkBoard, checkMineCount, drawnLayout } from './board.ts';
import type { Content } from './content.ts';
import { Lines, numberIn, type Header } from './lines.ts';
import { Mouse, type MouseAction } from './mouse.ts';
import { CELL_PIXELS, PROGRAM } from './rawvf-write.ts';

/** A line about the buttons, or one that gives a cell's new mark. */
type Event =
  | { readonly code: string; readonly ms: number; readonly px: number; readonly py: number }
  | { readonly toggle: true }
  | { readonly mark: string };

const OTHER_RULES = ['Lives', 'Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag'];

const ACTIONS: Readonly<Record<string, MouseAction>> = {
  lc: 'leftDown',
  lr: 'leftUp',
  rc: 'rightDown',
  rr: 'rightUp',
  mc: 'middleDown',
  mr: 'middleUp',
  sc: 'shiftLeftDown',
};

const EVENT = /^(\S+)\s+([lrm][cr]|sc|mt)\b/i;
const MARK = /^(closed|flag|questionmark)\s/i;
const SECONDS = /^[-+]?\d{1,9}([.,]\d+)?$/;
/** The column and row before the brackets count from 0 or from 1, depending on the program. */
const PIXEL = /\(\s*(-?\d+(?:\.\d+)?)[\s,]+(-?\d+(?:\.\d+)?)\s*\)/;

export function isRawvf(text: string): boolean {
  return /^[^\S\r\n\u2028\u2029]*((board|events)[ \t]*:[^\S\r\n]*$|rawvf_version[ \t]*:)/im.test(
    text,
  );
}

export function readRawvf(text: string): Content {
  const lines = new Lines(text);
  const header = readHeader(lines);
  refuseOtherRules(header);
  const layout = readBoard(lines, header);
  const play = header.get('program') === PROGRAM ? playOwnEvents : playEvents;
  return {
    ...play(readEvents(lines), layout, header),
    player: header.get('player'),
    minesMoved: /^lucky$/i.test(header.get('mode') ?? ''),
  };
}

function readHeader(lines: Lines): Header {
  const header = lines.header(/^(board\s*:|events\s*:|\S+\s+(mv|[lrm][cr])\s+[\d(])/i);
  const end = lines.next();
  if (end === undefined)
    throw refusal('truncated', 'It ends before its board: it has no Board line.', 'no-board');
  if (/^board/i.test(end)) return header;
  throw refusal('damaged', 'It has no Board line, so its mines are not known.', 'no-board');
}

function isOn(header: Header, key: string): boolean {
  return !/^(off|no|false|0|)$/i.test(header.get(key.toLowerCase()) ?? '');
}

function refuseOtherRules(header: Header): void {
  const isOneLife = (key: string): boolean => key === 'Lives' && header.get('lives') === '1';
  const rule = /^marathon$/i.test(header.get('level') ?? '')
    ? 'Marathon'
    : OTHER_RULES.find((key) => isOn(header, key) && !isOneLife(key));
  if (rule)
    throw refusal(
      'unsupported',
      `It was played with ${rule}, which changes the rules.`,
      'other-rules',
    );
}

function readBoard(lines: Lines, header: Header): Layout {
  const [width, height] = [numberIn(header, 'Width'), numberIn(header, 'Height')];
  const size = checkBoard({ width, height, mineCount: 0 });
  const layout = drawnLayout(size, lines.grid(size, { '*': true, 0: false }));
  if (header.get('mines')) checkMineCount(numberIn(header, 'Mines'), layout.mines);
  return layout;
}

/** Movements, and all else that the program drew, are passed over. */
function* readEvents(lines: Lines): Generator<Event> {
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const mark = MARK.exec(line)?.[1].toLowerCase();
    if (mark) yield { mark };
    const event = EVENT.exec(line);
    if (!event) continue;
    const [seconds, code] = [event[1], event[2].toLowerCase()];
    const pixel = PIXEL.exec(line);
    if (code === 'mt') {
      yield { toggle: true };
    } else if (pixel && SECONDS.test(seconds)) {
      const ms = Math.round(Number(seconds.replace(',', '.')) * 1000);
      yield { code, ms, px: Number(pixel[1]), py: Number(pixel[2]) };
    } else if (lines.upcoming !== undefined) {
      // A broken last line is merely where an unfinished recording stops.
      throw refusal('damaged', `The event ${quote(line)} lacks a time or a pixel.`);
    }
  }
}

function playEvents(events: Iterable<Event>, layout: Layout, header: Header): Content {
  const mouse = new Mouse(layout, {
    cellSize: header.get('squaresize') ? numberIn(header, 'SquareSize') : undefined,
    questionMarks: isOn(header, 'Marks') || isOn(header, 'QuestionMarks'),
    leftClickChords: isOn(header, 'SuperClick'),
  });
  for (const event of events) {
    if ('toggle' in event) mouse.questionMarks = !mouse.questionMarks;
    if ('code' in event) mouse.act(ACTIONS[event.code], event.ms, event.px, event.py);
  }
  return mouse.finish();
}

/**
 * In Minewise's own files a mark can take two clicks, so it is read from the line after them. The
 * header has the player's clicks, which the events can outnumber.
 */
function playOwnEvents(events: Iterable<Event>, layout: Layout, header: Header): Content {
  const moves: Move[] = [];
  const marks = new Map<number, Move['type']>();
  let [cell, ms] = [0, 0];
  for (const event of events) {
    let type: Move['type'] | undefined;
    if ('code' in event) {
      const [x, y] = [event.px, event.py].map((pixel) => Math.floor(pixel / CELL_PIXELS));
      [cell, ms] = [cellAt(layout, x, y), Math.max(ms, event.ms)];
      type = event.code === 'lr' ? 'dig' : event.code === 'mr' ? 'chord' : undefined;
    } else if ('mark' in event) {
      if (event.mark !== 'closed') marks.set(cell, event.mark === 'flag' ? 'flag' : 'question');
      type = marks.get(cell);
    }
    if (type) checkMoveCount(moves.push({ type, cell, ms }), MAX_SAVED_MOVES);
  }
  const win = header.get('win') === 'flags' ? 'flags' : 'clear';
  const game = replay({ ...layout, rules: { firstDig: 'safe', win } }, moves);
  checkMoveCount(game.moves.length);
  if (!header.has('lclicks')) return { game };
  const [left, right, chord] = ['LClicks', 'RClicks', 'DClicks'].map((key) =>
    numberIn(header, key),
  );
  return { game, clicks: { left, right, chord } };
}
