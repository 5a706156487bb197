import { MinewiseError, quote } from './errors.ts';
import type { Grid } from './grid.ts';
import { checkLayout, type Layout } from './layout.ts';
import { checkSeed } from './random.ts';
import { completeRules, type Rules } from './rules.ts';
import { checkCell, checkGrid, checkSize, type Size } from './size.ts';

/** What a cell shows: its number when open, else a word. The last four appear after a loss. */
export type Cell =
  number | 'hidden' | 'flag' | 'question' | 'mine' | 'flaggedMine' | 'exploded' | 'wrongFlag';

export const MOVE_TYPES = ['dig', 'flag', 'question', 'chord'] as const;

/** One act of the player's, `ms` after the first dig. */
export interface Move {
  readonly type: (typeof MOVE_TYPES)[number];
  readonly cell: number;
  readonly ms: number;
}

/** A board, or part of one, as the player sees it, without the layout. */
export interface Position extends Grid {
  /** The mines on the whole board, flagged or not. Without it, nothing follows from a total. */
  readonly mineCount?: number;
  /**
   * A number is an open cell, and any word a covered one. `unseen` is a cell that is out of view: it
   * may or may not be a mine, and is never an answer. A side where the board goes on is a row of them.
   */
  readonly cells: readonly (Cell | 'unseen')[];
}

/** A whole game, as plain JSON. */
export interface Game extends Position {
  readonly mineCount: number;
  readonly rules: Rules;
  /** In ascending order; null until the first dig lays them. */
  readonly mines: readonly number[] | null;
  /** What the first dig will lay the mines from. Absent once they are laid. */
  readonly seed?: number;
  /** The cell that a fixed layout is meant to be started from. */
  readonly firstCell?: number;
  readonly moves: readonly Move[];
  readonly cells: readonly Cell[];
  readonly status: 'ready' | 'playing' | 'won' | 'lost';
}

/** Either a seed that lays the mines at the first dig, or a fixed layout that never moves. */
export type GameSetup = Grid & { readonly rules?: Partial<Rules> } & (
    | { readonly mineCount: number; readonly seed: number }
    | { readonly mines: readonly number[]; readonly firstCell?: number }
  );

/** A game with every cell covered. */
export function createGame(setup: GameSetup): Game {
  checkGrid(setup);
  const { width, height } = setup;
  const blank = {
    width,
    height,
    rules: completeRules(setup.rules),
    moves: [],
    cells: new Array<Cell>(width * height).fill('hidden'),
    status: 'ready',
  } as const;

  if (!hasLayout(setup)) {
    checkSize(setup);
    checkSeed(setup.seed);
    return { ...blank, mineCount: setup.mineCount, mines: null, seed: setup.seed };
  }
  checkLayout(setup);
  const { firstCell } = setup;
  const mines = [...setup.mines].sort((a, b) => a - b);
  if ('mineCount' in setup && (setup.mineCount ?? mines.length) !== mines.length) {
    const message = `mineCount is ${quote(setup.mineCount)}, but ${mines.length} mines are listed.`;
    throw new MinewiseError('invalid-layout', message);
  }
  const game = { ...blank, mineCount: mines.length, mines };
  if (firstCell === undefined) return game;
  checkCell(setup, firstCell, 'firstCell');
  return { ...game, firstCell };
}

function hasLayout(setup: GameSetup): setup is Extract<GameSetup, Layout> {
  return 'mines' in setup && setup.mines !== null && setup.mines !== undefined;
}

/** Whether the game is won or lost. */
export function isOver({ status }: Pick<Game, 'status'>): boolean {
  return status === 'won' || status === 'lost';
}

const FLAGS = ['flag', 'flaggedMine', 'wrongFlag'] as const;

/** Whether the cell carries a flag, or did when the game was lost. */
export function isFlagged(cell: number | string): boolean {
  return FLAGS.some((flag) => flag === cell);
}

/** The mine counter: mines less flags, right or wrong. It can be negative, and needs a total. */
export function minesLeft(position: Position & Size): number;
export function minesLeft(position: Position): number | undefined;
export function minesLeft({ mineCount, cells }: Position): number | undefined {
  if (mineCount === undefined) return undefined;
  let left = mineCount;
  // The built-in search is far quicker than a loop, and this runs on every move.
  for (const flag of FLAGS) {
    for (let at = cells.indexOf(flag); at >= 0; at = cells.indexOf(flag, at + 1)) left--;
  }
  return left;
}

/** Whether every number that was open is open still, on a board of the same size. */
export const keepsNumbers = (before: Position['cells'], after: Position['cells']): boolean =>
  before.length === after.length &&
  before.every((shown, cell) => typeof shown !== 'number' || shown === after[cell]);
