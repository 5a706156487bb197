// Grows a few cells into the whole board, a row or a column at a time.
import { LIMITS } from '../core/size.ts';
import {
  edgeOf,
  hasSymbol,
  isNumber,
  moveSide,
  OUTWARDS,
  SIDES,
  type Cells,
  type Extent,
  type PictureCell,
  type Place,
  type Side,
} from './cells.ts';
import { SAME_SURFACE } from './patch.ts';
import { difference } from './picture.ts';
import { Skin } from './skin.ts';

/**
 * What a place beside the board looks like:
 * - `cell`: it has a symbol or dividers, or continues covered cells that run together.
 * - `empty`: it continues open cells with no line between. That may also be the page.
 * - `openColour`: it has their colour, but could not be an empty cell there.
 */
type Look = 'cell' | 'empty' | 'openColour' | 'other';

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
      if (isRow(looksBeyond(cells, skin, extent, side))) extent = grown;
    }
  }
  // A row that passed while it was short may fail at its full length.
  for (let before; before !== extent;) {
    before = extent;
    for (const side of SIDES) {
      const shrunk = moveSide(extent, side, -1);
      if (Math.min(shrunk.right - shrunk.left, shrunk.bottom - shrunk.top) < 2) continue;
      const skin = new Skin(cells, shrunk);
      const looks = looksBeyond(cells, skin, shrunk, side);
      const mayBePage = countOf(looks, 'cell') === 0 && !endsAt(cells, skin, extent, side);
      if (!isRow(looks) || mayBePage) extent = shrunk;
    }
  }
  return extent;
}

const countOf = (looks: readonly Look[], look: Look): number =>
  looks.filter((each) => each === look).length;

function isRow(looks: readonly Look[]): boolean {
  const [fitting, others] = [countOf(looks, 'cell'), countOf(looks, 'other')];
  const isEmptyElse = fitting + countOf(looks, 'empty') >= 0.85 * looks.length;
  return isEmptyElse || (fitting >= others && fitting >= (others > 0 ? 0.34 : 0.2) * looks.length);
}

const outside = ([x, y]: Place, side: Side): Place => [
  x + OUTWARDS[side][0],
  y + OUTWARDS[side][1],
];

/** Whether there may be empty cells beyond a side. Without lines, they look just like the page. */
export function fadesOut(cells: Cells, skin: Skin, extent: Extent, side: Side): boolean {
  if (isRow(looksBeyond(cells, skin, extent, side))) return true;
  const edge = edgeOf(extent, side);
  const isEmpty = (place: Place): boolean =>
    cells.isWhole(place) && cells.at(place).isPlain && skin.looksOpen(place);
  const empty = edge.filter((place) => isEmpty(outside(place, side)));
  if (!edge.every((place) => skin.looksOpen(place))) return false;
  return empty.length >= 0.8 * edge.length || !endsAt(cells, skin, extent, side);
}

/** Whether a line is drawn along a good part of a side. */
function endsAt(cells: Cells, skin: Skin, extent: Extent, side: Side): boolean {
  const edge = edgeOf(extent, side);
  const lined = edge.filter(
    (place) => cells.dividerBetween(place, outside(place, side)) >= 2 * skin.divider,
  );
  return lined.length > 0.3 * edge.length;
}

/** How each place of the next row or column on one side looks. */
function looksBeyond(cells: Cells, skin: Skin, extent: Extent, side: Side): Look[] {
  const inner = edgeOf(extent, side);
  const row = inner.map((place) => outside(place, side));
  if (!cells.isWhole(row[0])) return ['other'];
  row.forEach((place, at) => skin.learnPair(inner[at], place));
  // Where covered cells run together, only the symbols beside them show that they are cells.
  const symbols = row
    .map((place) => cells.at(place))
    .filter(
      (cell) => cell.symbol === 'flag' || (isNumber(cell) && skin.isOpenColour(cell.background)),
    );
  const mayBeMerged =
    symbols.length >= 0.18 * row.length ||
    (row.every((place) => skin.mayBeCovered(place)) && needsMinesBeyond(cells, extent, side));

  return row.map((place, at) => {
    const cell = cells.at(place);
    if (cell.symbol === 'other') return 'other';
    const beside = [row[at - 1], row[at + 1]].filter((next) => next !== undefined);
    const isDivided = beside.every((next) => cells.dividerBetween(place, next) >= skin.divider);
    if (hasSymbol(cell) || isDivided || skin.isMergingColour(cell.background)) return 'cell';
    if (!skin.isOpenColour(cell.background)) return mayBeMerged ? 'cell' : 'other';
    const touchesOnlyOpen = inner
      .slice(Math.max(at - 1, 0), at + 2)
      .every((next) => skin.looksOpen(next));
    const isJoined = cells.dividerBetween(place, inner[at]) < 2 * skin.divider;
    return skin.joinsOpenCells && touchesOnlyOpen && isJoined ? 'empty' : 'openColour';
  });
}

/** Whether the numbers along a side have too few covered cells beside them for their mines. */
function needsMinesBeyond(cells: Cells, extent: Extent, side: Side): boolean {
  const [edge, behind] = [extent, moveSide(extent, side, -1)].map((each) =>
    edgeOf(each, side).map((place) => cells.at(place)),
  );
  const numbers = [...edge, ...behind].filter(isNumber);
  const isOpen = ({ symbol, surface }: PictureCell): boolean =>
    typeof symbol === 'number' ||
    (symbol === 'blank' &&
      numbers.some((open) => difference(open.surface, surface) < SAME_SURFACE));
  const needy = edge.slice(1, -1).filter(({ symbol }, at) => {
    const around = [edge[at], edge[at + 2], ...behind.slice(at, at + 3)];
    return Number(symbol) > around.filter((cell) => !isOpen(cell)).length;
  });
  return needy.length >= 0.18 * edge.length;
}
