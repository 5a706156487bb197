// RAWVF as Minewise writes it: each move as the clicks that would make it in another program.
import type { AttemptDetails } from '../../core/attempt.ts';
import { Draft } from '../../core/draft.ts';
import { MinewiseError } from '../../core/errors.ts';
import type { Game, Move } from '../../core/game.ts';
import { gameMetrics } from '../../core/metrics.ts';
import { replay } from '../../core/play.ts';
import { sizeName } from '../../core/size.ts';
import { checkMoveCount } from '../limits.ts';
import { rowsOf } from './lines.ts';

export const PROGRAM = 'Minewise';

export const CELL_PIXELS = 16;

/** RAWVF's words for a covered cell, in the order in which right clicks pass through them. */
const MARKS = ['closed', 'flag', 'questionmark'] as const;
type Mark = (typeof MARKS)[number];

type PlayedGame = Game & Partial<Pick<AttemptDetails, 'assisted' | 'clicks' | 'minesMoved'>>;

const BUTTONS = { dig: 'l', flag: 'r', question: 'r', chord: 'm' } as const;
type Button = (typeof BUTTONS)[Move['type']];

/** For each button. The header has the true counts. */
const MAX_WASTED_CLICKS = 10_000;

const LEVELS: Readonly<Record<string, string>> = {
  junior: 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
};

/** A game as the text of a RAWVF file. Times are rounded to the millisecond. */
export function writeRawvf(
  game: PlayedGame,
  { player }: { readonly player?: string } = {},
): string {
  const { width, height, cells, clicks, moves } = game;
  if (!game.mines) {
    throw new MinewiseError('layout-needed', 'There is no game to write before the first dig.');
  }
  checkMoveCount(moves.length);
  const { timeMs, bbbv } = gameMetrics(game);
  const header = Object.entries({
    RawVF_Version: 'Rev6',
    Program: PROGRAM,
    Player: player?.replace(/\s+/g, ' '),
    Level: LEVELS[sizeName(game) ?? ''] ?? 'Custom',
    Width: width,
    Height: height,
    Mines: game.mineCount,
    Marks: usesQuestionMarks(game) ? 'On' : 'Off',
    Time: seconds(timeMs),
    BBBV: bbbv,
    LClicks: clicks?.left,
    RClicks: clicks?.right,
    DClicks: clicks?.chord,
    Mode: game.minesMoved ? 'Lucky' : 'Classic',
    // Not `Mode: Cheat`, which flop-player refuses to open.
    Assisted: game.assisted ? 'Yes' : undefined,
    Win: game.rules.win,
  }).flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${value}`]));
  const mines = new Set(game.mines);
  const board = rowsOf(
    width,
    cells.map((_, cell) => (mines.has(cell) ? '*' : '0')),
  );
  return [...header, 'Board:', ...board, 'Events:', ...eventsOf(game), ''].join('\n');
}

const usesQuestionMarks = ({ moves }: Game): boolean =>
  moves.some(({ type }) => type === 'question');

function* eventsOf(game: PlayedGame): Generator<string> {
  const { width, moves } = game;
  const cycle = MARKS.slice(0, usesQuestionMarks(game) ? 3 : 2);
  const marks = new Map<number, Mark>();
  const firstDig = moves.find(({ type }) => type === 'dig');
  const placeOf = (cell: number): string => `${(cell % width) + 1} ${Math.floor(cell / width) + 1}`;
  function* click(button: Button, cell: number, ms: number, times = 1): Generator<string> {
    const pixel = [cell % width, Math.floor(cell / width)].map((at) => (at + 0.5) * CELL_PIXELS);
    for (let done = 0; done < times; done++) {
      for (const change of ['c', 'r']) {
        yield `${seconds(ms)} ${button}${change} ${placeOf(cell)} (${pixel.join(' ')})`;
      }
    }
  }

  for (const move of [...moves, ...finishingDigs(game)]) {
    const { type, cell, ms } = move;
    if (type === 'dig' || type === 'chord') {
      yield* click(BUTTONS[type], cell, ms);
    } else {
      const before = marks.get(cell) ?? 'closed';
      const mark = type === 'flag' ? 'flag' : 'questionmark';
      const after = before === mark ? 'closed' : mark;
      marks.set(cell, after);
      const steps = cycle.indexOf(after) - cycle.indexOf(before);
      yield* click('r', cell, ms, (steps + cycle.length) % cycle.length);
      yield `${after} ${placeOf(cell)}`;
    }
    if (move !== firstDig || move === moves.at(-1)) continue;
    // Other programs count the events for IOE. When a wasted click came is not recorded, so they
    // all follow the first dig: on its open cell, or for a chord on a covered one.
    const wasted = wastedClicks(game);
    yield* click('m', game.mines?.[0] ?? cell, ms, wasted.m);
    yield* click('r', cell, ms, wasted.r);
    yield* click('l', cell, ms, wasted.l);
  }
}

function wastedClicks({ clicks, moves }: PlayedGame): Record<Button, number> {
  const wasted = { l: clicks?.left ?? 0, r: clicks?.right ?? 0, m: clicks?.chord ?? 0 };
  for (const { type } of moves) wasted[BUTTONS[type]]--;
  // A link can state any count.
  const bounded = (count: number): number => Math.min(count, MAX_WASTED_CLICKS);
  return { l: bounded(wasted.l), r: bounded(wasted.r), m: bounded(wasted.m) };
}

/** Other programs know no win by flags, so the safe cells that it left are dug as it ends. */
function finishingDigs(game: Game): readonly Move[] {
  if (game.status !== 'won') return [];
  const draft = new Draft(replay({ ...game, rules: { ...game.rules, win: 'clear' } }, game.moves));
  const ms = game.moves.at(-1)?.ms ?? 0;
  // The mines carry flags, which a dig leaves alone.
  game.cells.forEach((_, cell) => draft.apply({ type: 'dig', cell, ms }));
  return draft.finish().moves.slice(game.moves.length);
}

function seconds(ms: number): string {
  return (Math.round(ms) / 1000).toFixed(3);
}
