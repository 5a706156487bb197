// Tries each repeat of the picture as a lattice, and keeps the one that reads best as a board.
import { Cells, hasSymbol, isNumber, placesIn, type Extent, type Place } from './cells.ts';
import { growExtent } from './extent.ts';
import { alignTo, fitLattice, type Lattice } from './lattice.ts';
import { halve, type Box, type Picture } from './picture.ts';
import { readCells, type Reading } from './reading.ts';
import { findEdges, findRepeats, type Edges, type Repeat } from './repeats.ts';
import { findCutSides } from './sides.ts';

/** The picture is halved until its cells are no wider than this. */
const LONGEST_PITCH = 41;
const SHORTEST_PITCH = 10;
/** A larger picture is halved before anything is looked for in it. */
const MOST_PIXELS = 9_000_000;
/** With this many numbers that fit the rules, nothing else needs to be tried. */
const CONVINCING = 8;

/** A board as it was read from a picture. */
export interface Screenshot extends Reading {
  /** Where the position's cells are in the picture, in pixels. */
  readonly box: Box;
}

/** Where a board is in a picture, and how many columns and rows it has there. */
export interface ScreenshotGrid {
  readonly box: Box;
  readonly width: number;
  readonly height: number;
}

/** The picture, made smaller by `scale`. */
interface Level {
  readonly picture: Picture;
  readonly scale: number;
  readonly edges: Record<'x' | 'y', Edges>;
}

const levelOf = (picture: Picture, scale: number): Level => ({
  picture,
  scale,
  edges: { x: findEdges(picture, 'x'), y: findEdges(picture, 'y') },
});

const scaleBox = ({ x, y, width, height }: Box, scale: number): Box => ({
  x: x * scale,
  y: y * scale,
  width: width * scale,
  height: height * scale,
});

export function findBoard(original: Picture): Screenshot | undefined {
  const repeats: (Repeat & { level: Level })[] = [];
  let picture = original;
  for (let scale = 1; scale <= 16 && Math.min(picture.width, picture.height) >= 32; scale *= 2) {
    if (picture.width * picture.height <= MOST_PIXELS) {
      const level = levelOf(picture, scale);
      const shortest = scale === 1 ? SHORTEST_PITCH : LONGEST_PITCH >> 1;
      repeats.push(
        ...findRepeats(level.edges, shortest, LONGEST_PITCH).map((repeat) => ({
          ...repeat,
          level,
        })),
      );
    }
    picture = halve(picture);
  }

  let best: { board: Screenshot; merit: number } | undefined;
  for (const { level, ...repeat } of repeats.sort((a, b) => b.strength - a.strength)) {
    const found = followRepeat(level, repeat);
    if (!found) continue;
    const merit = meritOf(...found);
    if (merit <= (best?.merit ?? 0)) continue;
    const { impossible, ...board } = read(level, ...found);
    const numbers = board.position.cells.filter((shown) => typeof shown === 'number' && shown > 0);
    if (impossible.length > Math.max(0.4 * numbers.length, Math.min(numbers.length - 1, 2)))
      continue;
    best = { board, merit };
    if (
      numbers.length >= CONVINCING &&
      impossible.length === 0 &&
      board.doubtful.length < numbers.length / 4
    )
      break;
  }
  return best?.board;
}

/** Reads the cells that the player has marked out. Corners that are nearly right snap to the lines. */
export function readGrid(original: Picture, { box, width, height }: ScreenshotGrid): Screenshot {
  let [picture, scale] = [original, 1];
  for (; Math.min(box.width / width, box.height / height) > LONGEST_PITCH * scale; scale *= 2)
    picture = halve(picture);
  const level = levelOf(picture, scale);
  const small = scaleBox(box, 1 / scale);
  const extent = { left: 0, top: 0, right: width, bottom: height };
  const given = new Cells(picture, {
    x: { origin: small.x, pitch: small.width / width },
    y: { origin: small.y, pitch: small.height / height },
  });
  const snapped = refit(level, given, extent, 0.5 / Math.min(width, height, 10));
  const cells = driftOf(given, snapped, extent) < 0.3 ? snapped : given;
  const { impossible, ...board } = read(level, cells, extent);
  return board;
}

function read({ scale }: Level, cells: Cells, extent: Extent) {
  const grid = { width: extent.right - extent.left, height: extent.bottom - extent.top };
  const reading = readCells(
    grid,
    placesIn(extent).map((place) => cells.at(place)),
    findCutSides(cells, extent),
  );
  return { ...reading, box: scaleBox(cells.boxOf(extent), scale) };
}

/** The lattice of a repeat, and the board that grows in it from the repeat's centre. */
function followRepeat(
  level: Level,
  { pitch, region, centre }: Repeat,
): [Cells, Extent] | undefined {
  const { picture, edges } = level;
  const lattice = fitLattice(edges, region, { x: pitch, y: pitch }, 0.07);
  const seeds = [0, 1, 2, 3].flatMap((halves) => {
    const [x, y] = (['x', 'y'] as const).map((axis, bit) => {
      const { pitch } = lattice[axis];
      const farthest = (axis === 'x' ? picture.width : picture.height) - 1.6 * pitch;
      const { origin } = alignTo(
        lattice[axis],
        Math.max(Math.min(centre[axis], farthest), 1.6 * pitch) - 0.75 * pitch,
      );
      return { pitch, origin: origin + (((halves >> bit) & 1) * pitch) / 2 };
    });
    const cells = new Cells(picture, { x, y });
    const corners = placesIn({ left: -1, top: -1, right: 1, bottom: 1 });
    return corners.map(([left, top]) => {
      const extent = { left, top, right: left + 2, bottom: top + 2 };
      return {
        cells,
        extent,
        promise: placesIn(extent).reduce((sum, place) => sum + promiseOf(cells, place), 0),
      };
    });
  });
  const seed = seeds.reduce((a, b) => (b.promise > a.promise ? b : a));
  if (seed.promise <= 0) return undefined;

  // The more of the board is known, the better the lattice fits, and the further it reaches.
  let { cells } = seed;
  let extent = growExtent(cells, seed.extent);
  for (let round = 0; extent && round < 3; round++) {
    const better = refit(level, cells, extent, 0.03);
    const drift = driftOf(cells, better, extent);
    if (drift < 0.04 || (drift > 0.15 && meritOf(better, extent) < meritOf(cells, extent))) break;
    cells = better;
    extent = growExtent(cells, seed.extent);
  }
  return extent && [cells, extent];
}

/** How sure it is that a place holds a cell. */
function promiseOf(cells: Cells, place: Place): number {
  if (!cells.isWhole(place)) return -9;
  const cell = cells.at(place);
  if (cell.symbol === 'other') return -3;
  if (hasSymbol(cell)) return 3 * Math.max(...cell.chances);
  const [x, y] = place;
  return (
    Math.min(cells.dividerBetween(place, [x + 1, y]), cells.dividerBetween(place, [x, y + 1]), 12) /
    12
  );
}

function refit({ picture, edges }: Level, cells: Cells, extent: Extent, leeway: number): Cells {
  const { x, y } = cells.lattice;
  const [columns, rows] = [(extent.left + extent.right) >> 1, (extent.top + extent.bottom) >> 1];
  const fitted = fitLattice(edges, cells.boxOf(extent), { x: x.pitch, y: y.pitch }, leeway);
  // The middle line keeps its number, so that the extent still means the same cells.
  const renumber = (axis: keyof Lattice, line: number): Lattice['x'] => {
    const old = cells.lattice[axis];
    const { origin, pitch } = alignTo(fitted[axis], old.origin + line * old.pitch);
    return { origin: origin - line * pitch, pitch };
  };
  return new Cells(picture, { x: renumber('x', columns), y: renumber('y', rows) });
}

/** How far an extent's sides lie apart in two lattices, in cells. */
function driftOf(these: Cells, those: Cells, extent: Extent): number {
  const [a, b] = [these.boxOf(extent), those.boxOf(extent)];
  const gaps = [
    a.x - b.x,
    a.y - b.y,
    a.x + a.width - b.x - b.width,
    a.y + a.height - b.y - b.height,
  ];
  return Math.max(...gaps.map(Math.abs)) / these.lattice.x.pitch;
}

/** How much of a board some cells make. 0 if they are something else, such as a sudoku. */
function meritOf(cells: Cells, extent: Extent): number {
  const all = placesIn(extent).map((place) => cells.at(place));
  const numbers = all.filter(isNumber);
  const others = all.filter(({ symbol }) => symbol === 'other').length;
  const high = numbers.filter(({ symbol }) => Number(symbol) > 5).length;
  if (others > 0.25 * all.length || high > 0.15 * numbers.length) return 0;
  if (numbers.length < 4) {
    // Squared paper and an empty table have no numbers either, but they are white.
    const white = all.filter(
      ({ background }) => Math.min(background[0], background[1], background[2]) > 240,
    );
    const side = Math.min(extent.right - extent.left, extent.bottom - extent.top);
    if (side < 5 || white.length > all.length / 2 || others > 0.1 * all.length) return 0;
  }
  return 10 * numbers.length + all.length / 10 - others;
}
