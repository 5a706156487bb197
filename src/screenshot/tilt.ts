import { isNumber, placesIn, type Cells, type Extent } from './cells.ts';
import { centreOfInk } from './patch.ts';

/** In a screenshot, equal numbers drift by less than this from one cell to the next, in cells. */
const STRAIGHT = 0.008;
/** The drift must be this many times its standard error. */
const SIGNIFICANT = 5;
const FEWEST_NUMBERS = 9;

const sumOf = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Whether the rows or columns slant, as in a photograph of a screen: by least squares. */
export function isTilted(cells: Cells, extent: Extent): boolean {
  const numbers = placesIn(extent)
    .map((place) => ({ place, cell: cells.at(place) }))
    .filter(({ cell }) => isNumber(cell))
    .map(({ place, cell }) => ({ place, symbol: cell.symbol, offset: centreOfInk(cell) }));
  if (numbers.length < FEWEST_NUMBERS) return false;

  /** Each digit has its own centre, so a figure is taken from the mean for that digit. */
  const centred = (figureOf: (number: (typeof numbers)[number]) => number): number[] =>
    [1, 2, 3, 4].flatMap((digit) => {
      const figures = numbers.filter(({ symbol }) => symbol === digit).map(figureOf);
      const mean = sumOf(figures) / figures.length;
      return figures.map((figure) => figure - mean);
    });

  return [0, 1].some((axis) => {
    const lines = centred(({ place }) => place[axis]);
    const offsets = centred(({ offset }) => offset[1 - axis]);
    const spread = sumOf(lines.map((line) => line ** 2));
    const slope = sumOf(lines.map((line, at) => line * offsets[at])) / spread;
    const scatter = sumOf(lines.map((line, at) => (offsets[at] - slope * line) ** 2));
    const error = Math.sqrt(scatter / Math.max(lines.length - 5, 1) / spread);
    return Math.abs(slope) > Math.max(STRAIGHT, SIGNIFICANT * error);
  });
}
