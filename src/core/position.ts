import { checkInteger } from './errors.ts';
import type { Position } from './game.ts';
import { checkCellCount, checkGrid, checkSize, LIMITS, type Size } from './size.ts';

/** For each side of a position, whether the board goes on beyond it. */
export type CutSides = Readonly<Record<'top' | 'right' | 'bottom' | 'left', boolean>>;

/** The sides where the board goes on: those whose cells are all `unseen`. */
export function cutSides({ width, height, cells }: Position): CutSides {
  const isUnseen = (first: number, step: number, length: number): boolean => {
    for (let i = 0; i < length; i++) if (cells[first + i * step] !== 'unseen') return false;
    return true;
  };
  return {
    top: isUnseen(0, 1, width),
    right: isUnseen(width - 1, width, height),
    bottom: isUnseen(cells.length - width, 1, width),
    left: isUnseen(0, width, height),
  };
}

/** The position with a row of `unseen` cells added on each side where the board goes on. */
export function withUnseenSides(position: Position, cut: CutSides): Position {
  const [top, left] = [Number(cut.top), Number(cut.left)];
  const width = left + position.width + Number(cut.right);
  const height = top + position.height + Number(cut.bottom);
  const cells = new Array<Position['cells'][number]>(width * height).fill('unseen');
  position.cells.forEach((shown, cell) => {
    cells[(top + Math.floor(cell / position.width)) * width + left + (cell % position.width)] =
      shown;
  });
  return { ...position, width, height, cells };
}

/** Whether the board goes on beyond any side. */
export function isCut(position: Position): boolean {
  const { top, right, bottom, left } = cutSides(position);
  return top || right || bottom || left;
}

/**
 * The number of mines among a position's cells, if it is known. Where the board goes on, any number
 * of its mines may lie outside, so `mineCount` says nothing about these cells.
 */
export function totalOf(position: Position): number | undefined {
  return isCut(position) ? undefined : position.mineCount;
}

/** The size of the board that a position shows, if it shows all of it and has its total. */
export function wholeSize(position: Position): Size | undefined {
  const mineCount = totalOf(position);
  return mineCount === undefined
    ? undefined
    : { width: position.width, height: position.height, mineCount };
}

/** Checks a position's size, its number of cells and its total, but not what the cells hold. */
export function checkShape(position: Position): void {
  checkGrid(position);
  checkCellCount(position);
  const { width, height, mineCount } = position;
  if (mineCount === undefined) return;
  if (isCut(position)) checkInteger('invalid-mine-count', 'mineCount', mineCount, 0, LIMITS.cells);
  else checkSize({ width, height, mineCount });
}

/** Checks a position's form. Whether its numbers can all be true is for the solver to say. */
export function checkPosition(position: Position): void {
  checkShape(position);
  for (const [cell, shown] of position.cells.entries()) {
    if (typeof shown !== 'string') checkNumber(cell, shown);
  }
}

/** Checks what a cell holds when it is not a string. */
export function checkNumber(cell: number, shown: unknown): void {
  // Tested here first, so that a name is built only for the cell that is refused.
  if (typeof shown === 'number' && shown === (shown | 0) && shown >= 0 && shown <= 8) return;
  checkInteger('invalid-position', `Cell ${cell}, unless it is a string,`, shown, 0, 8);
}
