import type { AttemptDetails } from '../core/attempt.ts';
import { checkChoice, MinewiseError } from '../core/errors.ts';
import type { Game, Move } from '../core/game.ts';
import { firstCellOf, replay } from '../core/play.ts';
import type { Rules } from '../core/rules.ts';
import { checkedByRules, checkVersion, refusal } from './errors.ts';
import { checkMoveCount } from './limits.ts';
import { decodeNumbers, encodeNumbers } from './link-code.ts';
import { decodePercents } from './text.ts';

/** What a link holds: a board to play, or a whole game with its moves and times. */
export interface Link {
  readonly kind: 'board' | 'game';
  readonly game: Game & Partial<Pick<AttemptDetails, 'assisted' | 'clicks' | 'minesMoved'>>;
}

/** The longest text that `parseLink` takes: 2 Mi characters, which is Chromium's longest address. */
const MAX_LINK_LENGTH = 2_097_152;

const LINK = /(?:^|[^\w?&/;-])(board|game)=([\dA-Za-z\s]*)/;

// Links store a place in these lists, so the order is part of the format.
const FIRST_DIGS = ['opening', 'safe', 'blind'] as const;
const WINS = ['flags', 'clear'] as const;
const LOGICS = [undefined, 'easy', 'medium', 'hard'] as const;
const BOOLEANS = [false, true] as const;
const TYPES = ['dig', 'flag', 'question', 'chord'] as const;

const VERSION = 2;

/** What version 2 adds, as a link of version 1 is read: no logic, not assisted, clicks unknown. */
const NO_ADDITIONS = [0, 0, 0, 0, 0, 0];

/** The fragment, without its `#`, of an address that opens this board or game. */
export function makeLink(game: Link['game'], { kind }: Pick<Link, 'kind'>): string {
  checkChoice('invalid-link', 'kind', kind, ['board', 'game']);
  const { width, height, rules, mines } = game;
  if (!mines) {
    throw new MinewiseError('layout-needed', 'There is no board to link to before the first dig.');
  }
  const whole = kind === 'game';
  const firstCell = whole ? game.firstCell : firstCellOf(game);
  const { assisted, clicks, minesMoved, moves = [] }: Partial<Link['game']> = whole ? game : {};
  checkMoveCount(moves.length);
  const numbers = [
    VERSION,
    LOGICS.indexOf(rules.logic),
    Number(assisted === true),
    ...(clicks ? [1, clicks.left, clicks.right, clicks.chord] : [0, 0, 0, 0]),
    width,
    height,
    FIRST_DIGS.indexOf(rules.firstDig),
    WINS.indexOf(rules.win),
    Number(rules.noGuess),
    Number(minesMoved === true),
    (firstCell ?? -1) + 1,
    mines.length,
    ...mines.map((mine, index) => mine - (mines[index - 1] ?? -1) - 1),
    ...packMoves(moves),
  ];
  return `${kind}=${encodeNumbers(kind, numbers)}`;
}

/** Reads a link from its fragment, with or without the `#`, or from a whole address. */
export function parseLink(text: string): Link {
  const { kind, code } = findLink(text);
  const [version, ...body] = decodeNumbers(kind, code);
  checkVersion('The link', version, VERSION);
  const [logic, assisted, counted, left, right, chord, ...board] =
    version === 1 ? [...NO_ADDITIONS, ...body] : body;
  const [width, height, firstDig, win, noGuess, moved, start, mineCount, ...rest] = board;
  const moves = kind === 'game' ? unpackMoves(rest.slice(mineCount)) : [];
  checkMoveCount(moves.length);
  return checkedByRules('The link', () => {
    const rules: Rules = {
      firstDig: choose(FIRST_DIGS, firstDig),
      win: choose(WINS, win),
      noGuess: choose(BOOLEANS, noGuess),
      logic: choose(LOGICS, logic),
    };
    let mine = -1;
    const mines = rest.slice(0, mineCount).map((gap) => (mine += gap + 1));
    const firstCell = start === 0 ? undefined : start - 1;
    if (![left, right, chord].every(Number.isSafeInteger)) {
      throw refusal('damaged', 'Its clicks are not counts.');
    }
    const game = {
      ...replay({ width, height, mineCount, mines, rules, firstCell }, moves),
      ...(choose(BOOLEANS, moved) && { minesMoved: true }),
      ...(choose(BOOLEANS, assisted) && { assisted: true }),
      ...(choose(BOOLEANS, counted) && { clicks: { left, right, chord } }),
    };
    return { kind, game };
  });
}

/** Whether the text holds what looks like a link, whole or not. */
export function hasLink(text: string): boolean {
  return text.length <= MAX_LINK_LENGTH && LINK.test(decodePercents(text));
}

/** Sees through what mail and chat programs add: brackets, line breaks and percent-encoding. */
function findLink(text: string): { kind: Link['kind']; code: string } {
  if (typeof text !== 'string') throw refusal('unknown-format', 'A link must be a string.');
  if (text.length > MAX_LINK_LENGTH) {
    throw refusal('too-large', `The link is longer than ${MAX_LINK_LENGTH} characters.`);
  }
  const match = LINK.exec(decodePercents(text));
  if (!match) throw refusal('unknown-format', 'This is not a link to a Minewise board or game.');
  return { kind: match[1] as Link['kind'], code: match[2].replace(/\s+/g, '') };
}

/** Each move as its step from the one before, in place and time: both are usually small. */
function packMoves(moves: readonly Move[]): number[] {
  let last = { cell: 0, ms: 0 };
  return moves.flatMap(({ type, cell, ms }) => {
    const step = cell - last.cell;
    const wait = Math.max(Math.round(ms) - last.ms, 0);
    last = { cell, ms: last.ms + wait };
    const zigzag = step < 0 ? -2 * step - 1 : 2 * step;
    return [zigzag * TYPES.length + TYPES.indexOf(type), wait];
  });
}

function unpackMoves(numbers: readonly number[]): Move[] {
  const moves: Move[] = [];
  for (let at = 0, cell = 0, ms = 0; at < numbers.length; at += 2) {
    const zigzag = Math.floor(numbers[at] / TYPES.length);
    cell += zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    ms += numbers[at + 1];
    moves.push({ type: TYPES[numbers[at] % TYPES.length], cell, ms });
  }
  return moves;
}

function choose<Choice>(choices: readonly Choice[], index: number): Choice {
  if (index in choices) return choices[index];
  throw refusal('damaged', 'It names a rule that does not exist.');
}
