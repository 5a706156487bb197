// Cells that read clearly and break no rule, but may not be what they seem.
import type { Position } from '../core/game.ts';
import { neighbours, type Grid } from '../core/grid.ts';
import { isNumber, type PictureCell } from './cells.ts';
import { difference } from './picture.ts';

/** A toolbar or a margin that is taken for cells adds at most this many rows. */
const THIN = 2;
const OTHER_COLOUR = 40;

/** A lone mark may be a toolbar's icon, and mines that all stand where flags would may be flags. */
export function suspectMarks(grid: Grid, cells: readonly PictureCell[]): number[] {
  const [flags, mines, questions] = ['flag', 'mine', 'question'].map((mark) =>
    [...cells.keys()].filter((cell) => cells[cell].symbol === mark),
  );
  const areBesideNumbers = (marked: readonly number[]): boolean =>
    marked.every((cell) => neighbours(grid, cell).some((next) => isNumber(cells[next])));
  return [
    ...(flags.length === 1 && !areBesideNumbers(flags) ? flags : []),
    ...(mines.length === 1 || (flags.length === 0 && areBesideNumbers(mines)) ? mines : []),
    ...(questions.length === 1 ? questions : []),
  ];
}

/** The blanks in a thin strip beyond the last numbers, if most have a colour that no other cell has. */
export function suspectStrips(
  { width, height, cells: shown }: Position,
  cells: readonly PictureCell[],
): number[] {
  const all = [...cells.keys()];
  const distancesFromSide = [
    (cell: number) => cell % width,
    (cell: number) => width - 1 - (cell % width),
    (cell: number) => Math.floor(cell / width),
    (cell: number) => height - 1 - Math.floor(cell / width),
  ];
  return distancesFromSide.flatMap((distance) => {
    const depth = Math.min(...all.filter((cell) => isNumber(cells[cell])).map(distance));
    // If the strip holds the only covered cells, its colour says nothing.
    const hasOthers = all.some(
      (cell) => distance(cell) >= depth && typeof shown[cell] !== 'number',
    );
    if (depth > THIN || !hasOthers) return [];
    const rest = cells.filter((_, cell) => distance(cell) >= depth);
    const strip = all.filter((cell) => distance(cell) < depth && cells[cell].symbol === 'blank');
    const odd = strip.filter((cell) =>
      rest.every(({ background }) => difference(background, cells[cell].background) > OTHER_COLOUR),
    );
    return odd.length > strip.length / 2 ? odd : [];
  });
}
