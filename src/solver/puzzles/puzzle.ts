import { checkInteger, checkObject } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import { checkLayout } from '../../core/layout.ts';
import { checkPosition } from '../../core/position.ts';
import { checkCell } from '../../core/size.ts';
import type { Odds } from '../answers.ts';
import { Frontier } from '../proofs/frontier.ts';

/** A position to solve, and a layout that fits it. Each of its flags is on a provable mine. */
export interface Puzzle {
  readonly position: Position;
  readonly mines: readonly number[];
  /** The cell to find. Without it, the task is to settle every cell that can be known. */
  readonly cell?: number;
}

/** The covered cells without a flag that the odds prove safe or prove to be mines. */
export function certainCells({ cells }: Position, { probabilities }: Odds): number[] {
  const certain = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const risk = probabilities[cell];
    if (cells[cell] === 'hidden' && (risk === 0 || risk === 1)) certain.push(cell);
  }
  return certain;
}

/**
 * The chance that a blind pick is a cell that can be proved safe, or a mine. The pick is among the
 * covered cells beside a number, or among all of them if that does better.
 */
export function luckOf(position: Position, { probabilities }: Odds, isMine: boolean): number {
  const { cells } = position;
  const covered = [...cells.keys()].filter((cell) => cells[cell] === 'hidden');
  const beside = covered.filter((cell) =>
    neighbours(position, cell).some((next) => typeof cells[next] === 'number'),
  );
  const shareOf = (some: number[]): number =>
    some.filter((cell) => probabilities[cell] === Number(isMine)).length / (some.length || 1);
  return Math.max(shareOf(covered), shareOf(beside));
}

/** The frontier of a position whose flags are all known to be right. */
export function flaggedFrontier(position: Position): Frontier {
  const frontier = new Frontier(position);
  for (const cell of frontier.covered) {
    if (position.cells[cell] === 'flag') frontier.decide(cell, true);
  }
  return frontier;
}

/** The puzzle in one of its eight orientations, from 0 (unchanged) to 7. Other fields are kept. */
export function orientPuzzle<Given extends Puzzle>(puzzle: Given, orientation: number): Given {
  checkObject('invalid-position', 'The puzzle', puzzle);
  const { position, mines, cell } = puzzle;
  checkPosition(position);
  checkLayout({ ...position, mines });
  if (cell !== undefined) checkCell(position, cell);
  checkInteger('invalid-options', 'orientation', orientation, 0, 7);

  const { width, height, mineCount } = position;
  const [mirrorsX, mirrorsY, transposes] = [1, 2, 4].map((bit) => (orientation & bit) !== 0);
  const move = (from: number): number => {
    const [column, row] = [from % width, Math.floor(from / width)];
    const x = mirrorsX ? width - 1 - column : column;
    const y = mirrorsY ? height - 1 - row : row;
    return transposes ? x * height + y : y * width + x;
  };
  const cells = position.cells.slice();
  position.cells.forEach((shown, from) => (cells[move(from)] = shown));
  const grid = transposes ? { width: height, height: width } : { width, height };
  return {
    ...puzzle,
    position: { ...grid, mineCount, cells },
    mines: mines.map(move).sort((a, b) => a - b),
    ...(cell !== undefined && { cell: move(cell) }),
  };
}
