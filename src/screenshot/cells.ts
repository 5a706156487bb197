import type { Lattice } from './lattice.ts';
import { classify, SYMBOLS, type CellSymbol } from './network.ts';
import { readPatch, type Patch } from './patch.ts';
import { difference, meanColour, type Box, type Colours, type Picture } from './picture.ts';

/** A cell of the picture, and what it seems to hold. */
export interface PictureCell extends Patch {
  readonly symbol: CellSymbol;
  /** The chance of each of the `SYMBOLS`. */
  readonly chances: readonly number[];
}

/** Some columns and rows of a lattice. `right` and `bottom` are the first ones outside. */
export type Extent = Readonly<Record<Side, number>>;

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** A place in the lattice, in cells: a column and a row. */
export type Place = readonly [x: number, y: number];

/** A cell counts as whole if no more than this share of it is off the picture. */
const OVERHANG = 0.27;
const SURELY_BLANK = SYMBOLS.map((symbol) => Number(symbol === 'blank'));

/** A picture seen through a lattice. Each cell is read once, when it is first asked for. */
export class Cells {
  readonly picture: Picture;
  readonly lattice: Lattice;
  private readonly known = new Map<string, PictureCell>();
  private readonly dividers = new Map<string, number>();

  constructor(picture: Picture, lattice: Lattice) {
    this.picture = picture;
    this.lattice = lattice;
  }

  boxOf({ left, top, right, bottom }: Extent): Box {
    const { x, y } = this.lattice;
    return {
      x: x.origin + left * x.pitch,
      y: y.origin + top * y.pitch,
      width: (right - left) * x.pitch,
      height: (bottom - top) * y.pitch,
    };
  }

  /** Whether a point is in the picture. */
  shows([left, top]: Place): boolean {
    const { x, y } = this.boxOf({ left, top, right: left, bottom: top });
    return x >= 0 && y >= 0 && x < this.picture.width && y < this.picture.height;
  }

  isWhole([x, y]: Place): boolean {
    return [OVERHANG, 1 - OVERHANG].every((inset) => this.shows([x + inset, y + inset]));
  }

  at([left, top]: Place): PictureCell {
    let cell = this.known.get(`${left} ${top}`);
    if (cell) return cell;
    const patch = readPatch(
      this.picture,
      this.boxOf({ left, top, right: left + 1, bottom: top + 1 }),
    );
    const chances = patch.isPlain ? SURELY_BLANK : classify(patch);
    cell = { ...patch, chances, symbol: SYMBOLS[chances.indexOf(Math.max(...chances))] };
    this.known.set(`${left} ${top}`, cell);
    return cell;
  }

  /** The mean colour around a point, over a width and a height in cells. */
  colourAt([x, y]: Place, [width, height]: Place): Colours {
    const [left, top] = [x - width / 2, y - height / 2];
    return meanColour(
      this.picture,
      this.boxOf({ left, top, right: left + width, bottom: top + height }),
    );
  }

  /** The sharpest change of colour near a point, going along an axis: a line, a gap or a bevel. */
  dividerAt([x, y]: Place, axis: 'x' | 'y', breadth: number): number {
    const key = `${x} ${y} ${axis}`;
    let sharpest = this.dividers.get(key);
    if (sharpest !== undefined) return sharpest;
    const colours = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) =>
      axis === 'x'
        ? this.colourAt([x + step * 0.04, y], [0.04, breadth])
        : this.colourAt([x, y + step * 0.04], [breadth, 0.04]),
    );
    sharpest = Math.max(...colours.slice(2).map((colour, at) => difference(colour, colours[at])));
    this.dividers.set(key, sharpest);
    return sharpest;
  }

  /** The divider between two cells that lie side by side. */
  dividerBetween([x, y]: Place, [otherX, otherY]: Place): number {
    return this.dividerAt(
      [(x + otherX + 1) / 2, (y + otherY + 1) / 2],
      y === otherY ? 'x' : 'y',
      0.36,
    );
  }
}

/** The places of an extent, in reading order. */
export function placesIn({ left, top, right, bottom }: Extent): Place[] {
  const width = right - left;
  return Array.from({ length: width * (bottom - top) }, (_, at) => [
    left + (at % width),
    top + Math.floor(at / width),
  ]);
}

/** One step outwards from each side. */
export const OUTWARDS: Record<Side, Place> = {
  top: [0, -1],
  right: [1, 0],
  bottom: [0, 1],
  left: [-1, 0],
};

/** The extent with one side moved outwards. */
export function moveSide(extent: Extent, side: Side, by: number): Extent {
  return { ...extent, [side]: extent[side] + by * (OUTWARDS[side][0] + OUTWARDS[side][1]) };
}

/** The last row or column of an extent on one side. */
export function edgeOf(extent: Extent, side: Side): Place[] {
  const opposite = SIDES[(SIDES.indexOf(side) + 2) % 4];
  return placesIn({ ...extent, [opposite]: moveSide(extent, side, -1)[side] });
}

export const isNumber = ({ symbol }: PictureCell): boolean => typeof symbol === 'number';

export const hasSymbol = ({ symbol }: PictureCell): boolean =>
  symbol !== 'blank' && symbol !== 'other';

/** About `count` of the items, evenly spread, which keeps a large board quick. */
export const sampleOf = <Item>(items: readonly Item[], count: number): Item[] =>
  items.filter((_, at) => (at * 0.618) % 1 < count / items.length);
