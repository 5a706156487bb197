// From what the cells seem to hold to a position that the rules allow.
import type { Position } from '../core/game.ts';
import { neighbours, type Grid } from '../core/grid.ts';
import { impossibleNumbers } from '../core/impossible.ts';
import { withUnseenSides, type CutSides } from '../core/position.ts';
import { LIMITS } from '../core/size.ts';
import { sortBlanks } from './blanks.ts';
import { hasSymbol, isNumber, SIDES, type PictureCell } from './cells.ts';
import { SYMBOLS } from './network.ts';
import { difference, quantile } from './picture.ts';

/** A cell whose symbol is less likely than this is doubtful. */
const SURE = 0.9;
/** A symbol that is less likely than this is not tried in place of the likeliest. */
const POSSIBLE = 0.003;
const MAX_TRIES = 12;
/** A player's wrong flags may overfill this many numbers. More means that flags were misread. */
const MISPLACED_FLAGS = 6;

const areAlike = (a: PictureCell, b: PictureCell): boolean =>
  difference(a.thumbnail, b.thumbnail) < 24;

/** A position as it was read. */
export interface Reading {
  /** The whole cells in view. A cell that something hides is `unseen`. */
  readonly position: Position;
  /** For each side, true unless the board is seen to end there. */
  readonly cut: CutSides;
  /** The cells that the player should look at. */
  readonly doubtful: number[];
  /** All the cells, in groups that look alike, so that one correction can mend a whole group. */
  readonly groups: number[][];
}

interface Attempt {
  readonly cells: readonly PictureCell[];
  readonly position: Position;
  readonly cut: CutSides;
  readonly doubtful: readonly number[];
  /** The numbers that cannot be right. */
  readonly impossible: readonly number[];
}

/** The likeliest reading that the rules allow, and the numbers that still cannot be right. */
export function readCells(
  grid: Grid,
  seen: readonly PictureCell[],
  cut: CutSides,
): Reading & Pick<Attempt, 'impossible'> {
  const partlyHidden = partlyHiddenCells(grid, seen);
  const usualContrast = quantile(
    seen.filter(hasSymbol).map(({ contrast }) => contrast),
    0.75,
  );
  const blanks = seen.filter(({ symbol }) => symbol === 'blank').slice(0, 200);
  const cells = seen.map((cell, at): PictureCell => {
    // A toolbar's own icons are often flags and mines, but seldom numbers.
    if (partlyHidden.includes(at) && !isNumber(cell)) return { ...cell, symbol: 'other' };
    // JPEG's ripples beside a sharp bevel can look like a very faint symbol.
    const isFaint = hasSymbol(cell) && cell.contrast < 0.3 * usualContrast;
    const isRipple =
      isFaint && Math.max(...cell.chances) < 0.99 && blanks.some((blank) => areAlike(blank, cell));
    return isRipple ? { ...cell, symbol: 'blank' } : cell;
  });
  let best = attempt(grid, cells, cut);
  // A wall that the numbers contradict is no wall.
  for (const side of SIDES) {
    if (best.impossible.length === 0 || best.cut[side]) continue;
    const opened = attempt(grid, cells, { ...best.cut, [side]: true });
    if (opened.impossible.length < best.impossible.length) best = opened;
  }
  for (const { group, symbol } of secondChoices(grid, best).slice(0, MAX_TRIES)) {
    if (best.impossible.length === 0) break;
    const renamed = best.cells.map((cell, at) => (group.includes(at) ? { ...cell, symbol } : cell));
    const next = attempt(grid, renamed, best.cut);
    if (next.impossible.length <= best.impossible.length / 2) best = next;
  }

  const { position, impossible } = best;
  const groups = groupAlike(cells, position.cells);
  const isUnsure = ({ symbol, chances }: PictureCell): boolean =>
    symbol === 'other' || chances[SYMBOLS.indexOf(symbol)] < SURE;
  const doubtful = new Set([
    ...best.doubtful,
    ...[...cells.keys()].filter((cell) => isUnsure(best.cells[cell])),
    ...partlyHidden,
    ...impossible.flatMap((cell) => [cell, ...neighbours(grid, cell)]),
  ]);
  return {
    position,
    cut: best.cut,
    doubtful: [...doubtful].sort((a, b) => a - b),
    groups,
    impossible,
  };
}

/**
 * What hides one cell may hide part of the next, which then looks like no other. A toolbar's round
 * corner may barely touch its cell, but the three cells beside it are hidden.
 */
function partlyHiddenCells(grid: Grid, cells: readonly PictureCell[]): number[] {
  const symbols = cells.map(({ symbol }) => symbol);
  if (!symbols.includes('other')) return [];
  const hiddenAround = (cell: number): number[] =>
    neighbours(grid, cell).filter((next) => symbols[next] === 'other');
  const isOdd = (group: number[]): boolean =>
    group.length <= 2 && group.every((cell) => hiddenAround(cell).length > 0);
  const isCorner = (cell: number): boolean => {
    const steps = hiddenAround(cell).map((next) => next - cell);
    return [-1, 1].some((x) =>
      [-grid.width, grid.width].some((y) => [x, y, x + y].every((step) => steps.includes(step))),
    );
  };
  return [
    ...groupAlike(cells, symbols).filter(isOdd).flat(),
    ...[...cells.keys()].filter(isCorner),
  ];
}

function attempt(grid: Grid, cells: readonly PictureCell[], cut: CutSides): Attempt {
  const { empty, doubtful } = sortBlanks(grid, cells, cut);
  const shown = cells.map(({ symbol }, cell) => {
    if (symbol === 'blank') return empty.has(cell) ? 0 : 'hidden';
    return symbol === 'other' ? 'unseen' : symbol;
  });
  const position = { ...grid, cells: shown };
  const whole = withUnseenSides(position, cut);
  const isTooLarge =
    whole.cells.length > LIMITS.cells || Math.max(whole.width, whole.height) > LIMITS.side;
  const impossible = (isTooLarge ? [] : impossibleNumbers(whole)).map(
    (cell) =>
      (Math.floor(cell / whole.width) - Number(cut.top)) * grid.width +
      (cell % whole.width) -
      Number(cut.left),
  );
  const overflagged = [...shown.keys()].filter(
    (cell) =>
      neighbours(grid, cell).filter((next) => shown[next] === 'flag').length > Number(shown[cell]),
  );
  if (overflagged.length > MISPLACED_FLAGS) impossible.push(...overflagged);
  return { cells, position, cut, doubtful, impossible };
}

/** Other symbols for the groups around the impossible numbers, the likeliest first. */
function secondChoices(grid: Grid, { cells, impossible }: Attempt) {
  if (impossible.length === 0) return [];
  const suspects = new Set(impossible.flatMap((cell) => [cell, ...neighbours(grid, cell)]));
  return groupAlike(
    cells,
    cells.map(({ symbol }) => symbol),
  )
    .filter((group) => group.some((cell) => suspects.has(cell)))
    .flatMap((group) =>
      SYMBOLS.map((symbol, index) => {
        const chance =
          group.reduce((sum, cell) => sum + cells[cell].chances[index], 0) / group.length;
        return { group, symbol, chance };
      }),
    )
    .filter(
      ({ group, symbol, chance }) =>
        chance > POSSIBLE && symbol !== cells[group[0]].symbol && symbol !== 'other',
    )
    .sort((a, b) => b.chance - a.chance);
}

/** Each cell joins the first group whose first cell has the same name and looks like it. */
function groupAlike(cells: readonly PictureCell[], names: readonly unknown[]): number[][] {
  const groups: number[][] = [];
  cells.forEach((_, cell) => {
    const group = groups.find(
      ([first]) => names[first] === names[cell] && areAlike(cells[first], cells[cell]),
    );
    if (group) group.push(cell);
    else groups.push([cell]);
  });
  return groups;
}
