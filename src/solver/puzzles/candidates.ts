import { Draft } from '../../core/draft.ts';
import { createGame } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import { layMines, protectedCells, shuffleMines } from '../../core/layout.ts';
import type { Random } from '../../core/random.ts';
import type { Size } from '../../core/size.ts';
import { Trial } from '../no-guess/trial.ts';
import { findProof } from '../proofs/find-proof.ts';
import { orientPuzzle, type Puzzle } from './puzzle.ts';

// Puzzles look natural because they are moments of real play on small random boards.

/** How many layouts share one size and first cell, and so one trial. */
const LAYOUTS_PER_TRIAL = 30;
/** Fewer, because some examples need the wall that the larger board takes away. */
const EXTENSIONS_PER_TRIAL = 4;
const ADDED_DENSITY = 0.22;

/** The moments of one game that is played one number at a time, from a random one on. */
export function* easyMoments(size: Size, random: Random): Generator<Puzzle> {
  const firstCell = random(size.width * size.height);
  const mines = layMines(size, protectedCells(size, firstCell, 'opening'), random);
  const draft = new Draft(createGame({ ...size, mines, rules: { win: 'clear' } }));
  draft.apply({ type: 'dig', cell: firstCell, ms: 0 });
  for (let toSkip = random(4); draft.status === 'playing'; toSkip--) {
    const position = { ...size, cells: draft.cells.slice() };
    const found = findProof(position, { maxLevel: 1, flags: 'all' });
    if (!found) return;
    if (toSkip <= 0) yield { position, mines };
    for (const cell of found.proof.mines) draft.apply({ type: 'flag', cell, ms: 0 });
    for (const cell of found.proof.safe) draft.apply({ type: 'dig', cell, ms: 0 });
  }
}

/** Where a game stops. */
interface Stop {
  /** The most steps from two numbers that are taken on the way. */
  readonly pairSteps: number;
  /** Whether all the mines have been found. */
  readonly noMinesLeft: boolean;
}

/** The moments at which some games stop with safe cells still covered. */
export function* stuckMoments(size: Size, stop: Stop, random: Random): Generator<Puzzle> {
  const firstCell = random(size.width * size.height);
  const trial = new Trial(size, firstCell, stop.pairSteps);
  const free = trial.indexesExcept(protectedCells(size, firstCell, 'opening'));
  for (let drawn = 0; drawn < LAYOUTS_PER_TRIAL; drawn++) {
    shuffleMines(free, size.mineCount, random);
    if (trial.play(free) !== stop.noMinesLeft || trial.safeLeft === 0) continue;
    yield { position: { ...size, cells: trial.cells() }, mines: trial.mines() };
  }
}

interface Example {
  readonly size: Size;
  readonly marks: readonly string[];
  readonly mines: number[];
  readonly firstCell: number;
}

function readExample(rows: readonly string[]): Example {
  const marks = [...rows.join('')];
  const mines = [...marks.keys()].filter((cell) => marks[cell] === '*');
  const size = { width: rows[0].length, height: rows.length, mineCount: mines.length };
  return { size, marks, mines, firstCell: marks.indexOf('o') };
}

/** Where play stops on an example layout, turned, after a mine has moved within sight of the player. */
export function* variationsOf(example: string, random: Random): Generator<Puzzle> {
  const { size, marks, mines, firstCell } = readExample(example.split(' '));
  const trial = new Trial(size, firstCell, Infinity);
  const isStuck = (layout: number[]): boolean =>
    !trial.play(layout.map((cell) => trial.paddedIndexes[cell]));

  isStuck(mines);
  const before = trial.cells();
  const spared = protectedCells(size, firstCell, 'opening');
  const isInSight = (cell: number): boolean =>
    neighbours(size, cell).some((next) => typeof before[next] === 'number');
  // The undecided mines beside the numbers are the pattern itself, so they stay.
  const sources = mines.filter((cell) => before[cell] === 'flag' || !isInSight(cell));
  const targets = [...marks.keys()].filter(
    (cell) => marks[cell] === '.' && !spared.includes(cell) && isInSight(cell),
  );
  for (let drawn = 0; drawn < LAYOUTS_PER_TRIAL; drawn++) {
    const [from, to] = [sources, targets].map((cells) => cells[random(cells.length)]);
    if (!isStuck(mines.with(mines.indexOf(from), to))) continue;
    const cells = trial.cells();
    if (cells.every((shown, cell) => shown === before[cell])) continue;
    yield orientPuzzle({ position: { ...size, cells }, mines: trial.mines() }, random(8));
  }
}

/** Where play stops on an example layout that lies in a corner of a larger, random board. */
export function* extensionsOf(example: string, side: number, random: Random): Generator<Puzzle> {
  const small = example.split(' ').map((row) => [...row]);
  if (random(2)) small.reverse();
  if (random(2)) for (const row of small) row.reverse();
  const rows = Array.from({ length: side }, (_, y) => (small[y]?.join('') ?? '').padEnd(side, '+'));
  const { marks, mines, firstCell } = readExample(rows);
  const added = [...marks.keys()].filter((cell) => marks[cell] === '+');
  const addedMines = Math.round(added.length * ADDED_DENSITY);
  const size = { width: side, height: side, mineCount: mines.length + addedMines };
  const trial = new Trial(size, firstCell, Infinity);
  for (let drawn = 0; drawn < EXTENSIONS_PER_TRIAL; drawn++) {
    shuffleMines(added, addedMines, random);
    if (trial.play([...mines, ...added].map((cell) => trial.paddedIndexes[cell]))) continue;
    const position = { ...size, cells: trial.cells() };
    yield orientPuzzle({ position, mines: trial.mines() }, random(8));
  }
}
