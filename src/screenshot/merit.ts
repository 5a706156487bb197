// Tells a board from what only looks a little like one, such as a sudoku, a table or a chessboard.
import { isNumber, placesIn, type Cells, type Extent, type Place } from './cells.ts';
import type { Reading } from './reading.ts';

/** Whether an extent's symbols are those of a board, before the rules are asked. */
export function mayBeBoard(cells: Cells, extent: Extent): boolean {
  const all = placesIn(extent).map((place) => cells.at(place));
  const numbers = all.filter(isNumber);
  const others = all.filter(({ symbol }) => symbol === 'other').length;
  const high = numbers.filter(({ symbol }) => Number(symbol) > 5).length;
  // A few cells are a board only if the picture was cropped to them.
  const { width, height } = cells.boxOf(extent);
  const isCloseUp = width * height > 0.12 * cells.picture.width * cells.picture.height;
  if (all.length < (isCloseUp ? 6 : 12) || high > 0.15 * numbers.length) return false;
  // Lines between cells, taken for their middles, can all read as 1.
  if (numbers.length === all.length) return false;
  if (others > Math.min(0.25 * all.length, numbers.length + 4)) return false;
  return numbers.length >= 3 || isNewGame(cells, extent);
}

/** Whether nearly all cells are covered. Squared paper and an empty table have no numbers either. */
function isNewGame(cells: Cells, extent: Extent): boolean {
  const places = placesIn(extent);
  const shareOf = (test: (place: Place) => boolean): number =>
    places.filter(test).length / places.length;
  const isTile = ([x, y]: Place): boolean =>
    cells.dividerBetween([x, y], [x, y + 1]) >
    Math.max(1.5 * cells.dividerAt([x + 0.5, y + 0.5], 'y', 0.36), 12);
  const isWhite = (place: Place): boolean =>
    Array.from(cells.at(place).background).every((value) => value > 240);
  return (
    Math.min(extent.right - extent.left, extent.bottom - extent.top) >= 5 &&
    shareOf((place) => cells.at(place).symbol === 'blank') >= 0.9 &&
    shareOf(isWhite) <= 0.5 &&
    shareOf(isTile) >= 0.75
  );
}

/** About how many numbers a board has that can be relied on. 0 if it breaks the rules too often. */
export function meritOf({ position, doubtful }: Reading, impossible: readonly number[]): number {
  const numbers = position.cells.filter((shown) => typeof shown === 'number' && shown > 0).length;
  const { length } = position.cells;
  if (impossible.length > Math.max(0.4 * numbers, Math.min(numbers - 1, 2))) return 0;
  // A table has no flags, and the cells that would have to be covered look just like the others.
  const hidden = [...position.cells.keys()].filter((cell) => position.cells[cell] === 'hidden');
  const unclear = doubtful.filter((cell) => position.cells[cell] === 'hidden');
  const isTable = unclear.length > Math.max(0.8 * hidden.length, 0.1 * length);
  if (isTable && !position.cells.includes('flag')) return 0;
  // The fewer numbers vouch for a board, the clearer it must be.
  if (doubtful.length > Math.min(0.03 + 0.06 * numbers, 0.7) * length) return 0;
  return (numbers + length / 100) * (1 - doubtful.length / length);
}
