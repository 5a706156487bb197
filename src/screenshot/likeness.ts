// A skin draws each symbol in one way, so the clear cells of a picture are examples for the others.
import { hasSymbol, sampleOf, type PictureCell } from './cells.ts';
import { SYMBOLS, type CellSymbol } from './network.ts';
import { inkDifference, SAME_INK } from './patch.ts';
import { difference, quantile } from './picture.ts';

/** A cell whose symbol is less likely than this is doubtful. */
const SURE = 0.9;
/** A symbol that is less likely than this is not tried in place of the likeliest. */
export const POSSIBLE = 0.003;
const EXAMPLES_OF_EACH = 12;

const chanceOf = ({ chances }: PictureCell, symbol: CellSymbol): number =>
  chances[SYMBOLS.indexOf(symbol)];

const isSure = (cell: PictureCell): boolean =>
  cell.symbol !== 'other' && chanceOf(cell, cell.symbol) >= SURE;

/**
 * An unsure cell takes the symbol of the clear ones that it looks like. It stays doubtful if there
 * are none, and so does a cell that looks unlike all the others with its symbol.
 */
export function compareSymbols(seen: readonly PictureCell[]): {
  cells: PictureCell[];
  doubtful: number[];
} {
  const clear = SYMBOLS.map((symbol) =>
    seen.filter((cell) => cell.symbol === symbol && isSure(cell) && !cell.isPlain),
  );
  const examples = clear.map((alike) => sampleOf(alike, EXAMPLES_OF_EACH));
  const odd = new Set(clear.filter(([first]) => first && hasSymbol(first)).flatMap(oddOnesOf));
  const matches = seen.map((cell) => (isSure(cell) ? cell.symbol : matchOf(cell, examples)));

  // JPEG's ripples beside a sharp bevel can look like a very faint symbol.
  const usualContrast = quantile(
    seen.filter(hasSymbol).map(({ contrast }) => contrast),
    0.75,
  );
  const blanks = sampleOf(
    seen.filter(({ symbol }) => symbol === 'blank'),
    200,
  );
  const isRipple = (cell: PictureCell): boolean =>
    cell.contrast < 0.3 * usualContrast && blanks.some((blank) => areAlike(blank, cell));

  const isDoubtful = (at: number): boolean => matches[at] === undefined || odd.has(seen[at]);
  return {
    cells: seen.map((cell, at) => ({
      ...cell,
      symbol: isDoubtful(at) && isRipple(cell) ? 'blank' : (matches[at] ?? cell.symbol),
    })),
    doubtful: [...seen.keys()].filter(isDoubtful),
  };
}

/** How unlike a cell is to the likest of some others. */
const distanceTo = (others: readonly PictureCell[], cell: PictureCell): number =>
  Math.min(...others.map((other) => (other === cell ? 1 : inkDifference(cell, other))), 1);

/** The one symbol whose examples a cell looks like, if the network allows it. */
function matchOf(cell: PictureCell, examples: readonly PictureCell[][]): CellSymbol | undefined {
  const [nearest, next] = SYMBOLS.map((symbol, index) => ({
    symbol,
    distance: distanceTo(examples[index], cell),
  })).sort((a, b) => a.distance - b.distance);
  const isMatch = nearest.distance < Math.min(SAME_INK, 0.6 * next.distance);
  return isMatch && chanceOf(cell, nearest.symbol) > POSSIBLE ? nearest.symbol : undefined;
}

/** Of some cells with one symbol, those that differ from the rest much more than is usual. */
function oddOnesOf(cells: readonly PictureCell[]): PictureCell[] {
  const some = sampleOf(cells, EXAMPLES_OF_EACH);
  const usual = quantile(
    some.map((cell) => distanceTo(some, cell)),
    0.4,
  );
  const limit = Math.max(1.5 * SAME_INK, 3 * usual);
  return cells.filter((cell) => distanceTo(some, cell) > limit && distanceTo(cells, cell) > limit);
}

const areAlike = (a: PictureCell, b: PictureCell): boolean =>
  difference(a.thumbnail, b.thumbnail) < 24;

/** Each cell joins the first group whose first cell has the same name and looks like it. */
export function groupAlike(cells: readonly PictureCell[], names: readonly unknown[]): number[][] {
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
