// Tells covered cells from empty ones. No colour or bevel means the same in every skin, so the
// rules decide first: an empty cell never touches a covered one, and a number needs its mines.
import { neighbours, type Grid } from '../core/grid.ts';
import type { CutSides } from '../core/position.ts';
import { isNumber, type PictureCell } from './cells.ts';
import { SAME_SURFACE } from './patch.ts';
import { clamp, difference, quantile, type Colours } from './picture.ts';

/** A covered area could hardly lie along this many numbers and hold none of their mines. */
const MANY_NUMBERS = 5;

/** The blank cells that are empty, and those that the player should look at. */
export interface Blanks {
  readonly empty: ReadonlySet<number>;
  readonly doubtful: readonly number[];
}

/** Some surfaces, with no two that look the same. */
class Surfaces {
  private readonly examples: PictureCell[] = [];

  add(cell: PictureCell): void {
    if (this.examples.length < 60 && this.distanceTo(cell.surface) > 3) this.examples.push(cell);
  }

  distanceTo(surface: Colours): number {
    return Math.min(...this.examples.map((example) => difference(example.surface, surface)));
  }

  /** Like `distanceTo`, but for the middle alone, as an outline can change a lone cell's rim. */
  colourGap(background: Colours): number {
    return Math.min(...this.examples.map((example) => difference(example.background, background)));
  }
}

export function sortBlanks(grid: Grid, cells: readonly PictureCell[], cut: CutSides): Blanks {
  const around = cells.map((_, cell) => neighbours(grid, cell));
  const empty = new Set<number>();
  const doubtful: number[] = [];
  const [numbers, open, covered] = [new Surfaces(), new Surfaces(), new Surfaces()];
  for (const cell of cells.filter(isNumber))
    for (const surfaces of [numbers, open]) surfaces.add(cell);
  const distance = (surfaces: Surfaces, area: readonly number[]): number =>
    quantile(
      area.map((cell) => surfaces.distanceTo(cells[cell].surface)),
      0.5,
    );
  const borderOf = (area: readonly number[]): number[] =>
    [...new Set(area.flatMap((cell) => around[cell]))].filter(
      (cell) => cells[cell].symbol !== 'blank',
    );

  /** Whether the rules forbid an area to be empty. One misread cell does not settle a long border. */
  const mustBeCovered = (area: readonly number[]): boolean => {
    const inside = new Set(area);
    const border = borderOf(area);
    const objections = border.filter((cell) => {
      const { symbol } = cells[cell];
      if (typeof symbol !== 'number') return symbol !== 'other';
      const room = around[cell].filter(
        (next) => !isNumber(cells[next]) && !inside.has(next) && !empty.has(next),
      );
      return symbol > room.length + unseenAround(grid, cut, cell);
    });
    return objections.length > 0.12 * border.length;
  };

  const undecided: number[][] = [];
  const coveredAreas: number[][] = [];
  const cover = (area: number[]): void => {
    coveredAreas.push(area);
    for (const cell of area) covered.add(cells[cell]);
  };
  for (const area of blankAreas(cells, around)) {
    if (mustBeCovered(area) || !cells.some(isNumber)) cover(area);
    else undecided.push(area);
  }

  // The clearest areas go first, as each becomes an example for the next.
  const leaningOf = (area: number[]): number =>
    distance(open, area) -
    Math.min(distance(covered, area), 1000) -
    2 * Math.min(borderOf(area).length, 2 * MANY_NUMBERS);
  const inOrder = undecided
    .map((area) => ({ area, leaning: leaningOf(area) }))
    .sort((a, b) => a.leaning - b.leaning);
  for (const { area } of inOrder) {
    if (mustBeCovered(area)) {
      cover(area);
      // Only the areas taken as empty force this. If it looks as open as they do, it may be the reverse.
      if (distance(numbers, area) < distance(numbers, [...empty])) doubtful.push(...area, ...empty);
      continue;
    }
    const [toOpen, toCovered] = [distance(open, area), distance(covered, area)];
    const isLong = borderOf(area).length >= MANY_NUMBERS && toCovered > SAME_SURFACE;
    const { background } = cells[area[0]];
    const hasCoveredColour =
      (area.length <= 2 || toCovered < toOpen) &&
      2 * covered.colourGap(background) + 3 * SAME_SURFACE < open.colourGap(background);
    const isNearer = toOpen < toCovered && (toOpen < 4 * SAME_SURFACE || toCovered < Infinity);
    const isEmpty = (isLong || isNearer) && !hasCoveredColour;
    const isClear = isEmpty
      ? (isLong && area.length > 1) || toOpen < Math.min(0.6 * toCovered, 4 * SAME_SURFACE)
      : toCovered < 0.6 * toOpen;
    if (!isClear) doubtful.push(...area);
    if (!isEmpty && isClear) cover(area);
    for (const cell of isEmpty ? area : []) {
      // A flag that was taken off again leaves a covered cell in the middle of an opening.
      const looksCovered =
        covered.distanceTo(cells[cell].surface) <
        0.3 * Math.min(toCovered, open.distanceTo(cells[cell].surface));
      if (looksCovered) doubtful.push(cell);
      else empty.add(cell);
    }
    for (const cell of area) if (empty.has(cell)) open.add(cells[cell]);
  }

  const usualGap = distance(open, coveredAreas.flat());
  const looksOpen = (cell: number): boolean =>
    open.distanceTo(cells[cell].surface) < clamp(0.25 * usualGap, 2, SAME_SURFACE);
  for (const area of coveredAreas) {
    const odd = area.filter(looksOpen);
    doubtful.push(...(odd.length > area.length / 3 ? area : odd));
  }
  return { empty, doubtful };
}

/** The blank cells in areas that touch. Each area is all covered or all empty. */
function blankAreas(cells: readonly PictureCell[], around: readonly number[][]): number[][] {
  const left = new Set([...cells.keys()].filter((cell) => cells[cell].symbol === 'blank'));
  const areas: number[][] = [];
  for (const first of left) {
    const area = [first];
    left.delete(first);
    for (const cell of area) area.push(...around[cell].filter((next) => left.delete(next)));
    areas.push(area);
  }
  return areas;
}

/** How many of a cell's neighbours lie beyond a cut side. */
function unseenAround({ width, height }: Grid, cut: CutSides, cell: number): number {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const columns = 3 - Number(x === 0 && !cut.left) - Number(x === width - 1 && !cut.right);
  const rows = 3 - Number(y === 0 && !cut.top) - Number(y === height - 1 && !cut.bottom);
  return columns * rows - 1 - neighbours({ width, height }, cell).length;
}
