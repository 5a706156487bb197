// Grows a few cells into the whole board, a row or a column at a time.
import { LIMITS } from '../core/size.ts';
import {
  edgeOf,
  hasSymbol,
  isNumber,
  moveSide,
  OUTWARDS,
  placesIn,
  SIDES,
  type Cells,
  type Extent,
  type Place,
  type Side,
} from './cells.ts';
import { difference, quantile, type Colours } from './picture.ts';

/** Colours that differ by less than this are the same, and a fainter divider is none. */
const SAME_COLOUR = 10;
const FAINTEST_DIVIDER = 8;

/** How the cells that were found so far are drawn. */
export class Skin {
  /** The least change of colour that counts as a divider between cells. */
  readonly divider: number;
  private readonly openColours: Colours[] = [];
  /** The colours in which covered cells run together, with nothing between them. */
  private readonly mergingColours: Colours[] = [];
  private readonly cells: Cells;

  constructor(cells: Cells, extent: Extent) {
    this.cells = cells;
    const places = placesIn(extent);
    // A sample is enough, and keeps a large board quick.
    const sample = places.filter((_, at) => (at * 0.618) % 1 < 200 / places.length);
    const pairs = sample.flatMap(([x, y]): [Place, Place][] => [
      [
        [x, y],
        [x > extent.left ? x - 1 : x + 1, y],
      ],
      [
        [x, y],
        [x, y > extent.top ? y - 1 : y + 1],
      ],
    ]);
    const dividers = pairs.map((pair) => cells.dividerBetween(...pair));
    const usual = quantile(
      dividers.filter((strength) => strength > FAINTEST_DIVIDER),
      0.2,
    );
    this.divider = Math.max(FAINTEST_DIVIDER, Math.min(usual / 3, 24));
    for (const cell of places.map((place) => cells.at(place)).filter(isNumber)) {
      if (!this.isOpenColour(cell.background)) this.openColours.push(cell.background);
    }
    for (const pair of pairs) this.learnMerging(...pair);
  }

  isOpenColour(colour: Colours): boolean {
    return this.openColours.some((open) => difference(open, colour) < SAME_COLOUR);
  }

  isMergingColour(colour: Colours): boolean {
    return this.mergingColours.some((merging) => difference(merging, colour) < SAME_COLOUR);
  }

  learnMerging(place: Place, other: Place): void {
    const [{ symbol, background }, next] = [this.cells.at(place), this.cells.at(other)];
    if (symbol !== 'blank' || next.symbol !== 'blank' || this.openColours.length === 0) return;
    if (this.cells.dividerBetween(place, other) >= this.divider) return;
    if (this.isOpenColour(background) || this.isMergingColour(background)) return;
    if (difference(background, next.background) < SAME_COLOUR) this.mergingColours.push(background);
  }
}

/** The board around a seed. */
export function growExtent(cells: Cells, seed: Extent): Extent {
  let extent = seed;
  for (let before; before !== extent;) {
    before = extent;
    const skin = new Skin(cells, extent);
    for (const side of SIDES) {
      const grown = moveSide(extent, side, 1);
      const [width, height] = [grown.right - grown.left, grown.bottom - grown.top];
      if (Math.max(width, height) > LIMITS.side || width * height > LIMITS.cells) continue;
      if (continues(cells, skin, extent, side)) extent = grown;
    }
  }
  // A row that passed while it was short may fail at its full length.
  for (let before; before !== extent;) {
    before = extent;
    for (const side of SIDES) {
      const shrunk = moveSide(extent, side, -1);
      if (Math.min(shrunk.right - shrunk.left, shrunk.bottom - shrunk.top) < 2) continue;
      if (!continues(cells, new Skin(cells, shrunk), shrunk, side)) extent = shrunk;
    }
  }
  return extent;
}

/** Whether the next row or column on one side is part of the board. */
function continues(cells: Cells, skin: Skin, extent: Extent, side: Side): boolean {
  const inner = edgeOf(extent, side);
  const row = inner.map(([x, y]): Place => [x + OUTWARDS[side][0], y + OUTWARDS[side][1]]);
  if (!cells.isWhole(row[0])) return false;
  row.forEach((place, at) => skin.learnMerging(inner[at], place));
  // Where covered cells run together, only the symbols beside them show that they are cells.
  const symbols = row
    .map((place) => cells.at(place))
    .filter(
      (cell) => cell.symbol === 'flag' || (isNumber(cell) && skin.isOpenColour(cell.background)),
    );
  const mayBeMerged = symbols.length >= 0.18 * row.length || isBareOpening(cells, skin, extent);

  let [fitting, neutral] = [0, 0];
  row.forEach((place, at) => {
    const cell = cells.at(place);
    if (cell.symbol === 'other') return;
    const beside = [row[at - 1], row[at + 1]].filter((next) => next !== undefined);
    const isDivided = beside.every((next) => cells.dividerBetween(place, next) >= skin.divider);
    if (hasSymbol(cell) || isDivided || skin.isMergingColour(cell.background)) fitting++;
    // Without a grid, an empty cell looks just like the page around the board.
    else if (skin.isOpenColour(cell.background)) neutral++;
    else if (mayBeMerged) fitting++;
  });
  return fitting >= 0.5 * (row.length - neutral) && fitting >= 0.34 * row.length;
}

/** Whether the extent is a small opening with numbers all round, whose mines must lie outside. */
function isBareOpening(cells: Cells, skin: Skin, extent: Extent): boolean {
  if ((extent.right - extent.left) * (extent.bottom - extent.top) > 60) return false;
  const all = placesIn(extent).map((place) => cells.at(place));
  const isOpen = all.every(
    (cell) => isNumber(cell) || (cell.symbol === 'blank' && skin.isOpenColour(cell.background)),
  );
  return (
    isOpen &&
    SIDES.filter((side) => edgeOf(extent, side).every((place) => isNumber(cells.at(place))))
      .length >= 2
  );
}
