// What hides one cell, such as a floating toolbar, often hides part of the next.
import { neighbours, type Grid } from '../core/grid.ts';
import type { PictureCell } from './cells.ts';
import { inkDifference, SAME_INK } from './patch.ts';
import { difference } from './picture.ts';

/** Two blanks differ if this many parts of their thumbnails have quite another colour. */
const ODD_PARTS = 3;
const OTHER_COLOUR = 100;

/** The cells beside a hidden one that look like no cell in the clear. */
export function partlyHiddenCells(grid: Grid, cells: readonly PictureCell[]): number[] {
  const isBesideHidden = cells.map((_, cell) =>
    neighbours(grid, cell).some((next) => cells[next].symbol === 'other'),
  );
  const clear = cells.filter((_, cell) => !isBesideHidden[cell]);
  return [...cells.keys()].filter(
    (cell) => isBesideHidden[cell] && !clear.some((other) => looksSame(cells[cell], other)),
  );
}

function looksSame(one: PictureCell, other: PictureCell): boolean {
  if (one.symbol !== other.symbol) return false;
  if (one.symbol !== 'blank') return inkDifference(one, other) < SAME_INK;
  if (one.isPlain) return difference(one.background, other.background) < OTHER_COLOUR / 2;
  const gapAt = (at: number): number => Math.abs(one.thumbnail[at] - other.thumbnail[at]);
  let odd = 0;
  for (let at = 0; at < one.thumbnail.length; at += 3)
    odd += Number(gapAt(at) + gapAt(at + 1) + gapAt(at + 2) > OTHER_COLOUR);
  return odd < ODD_PARTS;
}
