import { Cells, isNumber, placesIn, type Extent } from './cells.ts';
import { growExtent } from './extent.ts';
import { halve, type Box, type Picture } from './picture.ts';
import { readCells, type Reading } from './reading.ts';
import { driftOf, refit } from './refit.ts';
import { LONGEST_PITCH } from './repeats.ts';
import { findSeeds, levelOf, type Level, type Seed } from './seeds.ts';
import { findCutSides } from './sides.ts';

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

const scaleBox = ({ x, y, width, height }: Box, scale: number): Box => ({
  x: x * scale,
  y: y * scale,
  width: width * scale,
  height: height * scale,
});

/** Grows each seed into a board, and keeps the one that reads best. */
export function findBoard(picture: Picture): Screenshot | undefined {
  let best: { board: Screenshot; merit: number } | undefined;
  for (const seed of findSeeds(picture)) {
    const { x, y, width } = scaleBox(seed.cells.boxOf(seed.extent), seed.level.scale);
    if (best && covers(best.board, x + width / 2, y + width / 2, width / 2)) continue;
    const [cells, extent] = grow(seed);
    if (!mayBeBoard(cells, extent)) continue;
    const { impossible, ...board } = read(seed.level, cells, extent);
    const merit = meritOf(board, impossible);
    if (merit > (best?.merit ?? 0)) best = { board, merit };
    if (merit >= CONVINCING && board.doubtful.length < merit / 4) break;
  }
  return best?.board;
}

/** Whether a board that was read without doubt has a corner at a point, and cells of this pitch. */
function covers(
  { box, position, doubtful }: Screenshot,
  x: number,
  y: number,
  pitch: number,
): boolean {
  const lines = [(x - box.x) / pitch, (y - box.y) / pitch];
  const isInside =
    lines[0] > 0 && lines[0] < position.width && lines[1] > 0 && lines[1] < position.height;
  const isSame = Math.abs(box.width / position.width / pitch - 1) < 0.02;
  return isInside && isSame && doubtful.length === 0;
}

/** The more of the board is known, the better the lattice fits, and the further it reaches. */
function grow(seed: Seed): [Cells, Extent] {
  let { cells } = seed;
  let extent = growExtent(cells, seed.extent);
  for (let round = 0; round < 4; round++) {
    const better = refit(seed.level, cells, extent, 0.03);
    if (driftOf(cells, better, extent) < 0.05) break;
    cells = better;
    extent = growExtent(cells, seed.extent);
  }
  return [cells, extent];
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

/** False for what only looks a little like a board, such as a sudoku or a table. */
function mayBeBoard(cells: Cells, extent: Extent): boolean {
  const all = placesIn(extent).map((place) => cells.at(place));
  const numbers = all.filter(isNumber);
  const others = all.filter(({ symbol }) => symbol === 'other').length;
  const high = numbers.filter(({ symbol }) => Number(symbol) > 5).length;
  if (all.length < 12 || others > 0.25 * all.length || high > 0.15 * numbers.length) return false;
  if (numbers.length >= 3) return true;
  // Squared paper and an empty table have no numbers either, but they are white.
  const white = all.filter(
    ({ background }) => Math.min(background[0], background[1], background[2]) > 240,
  );
  const side = Math.min(extent.right - extent.left, extent.bottom - extent.top);
  return side >= 5 && white.length <= all.length / 2 && others <= 0.1 * all.length;
}

/** About how many numbers a board has that can be relied on. 0 if it breaks the rules too often. */
function meritOf({ position, doubtful }: Screenshot, impossible: readonly number[]): number {
  const numbers = position.cells.filter((shown) => typeof shown === 'number' && shown > 0).length;
  const { length } = position.cells;
  if (impossible.length > Math.max(0.4 * numbers, Math.min(numbers - 1, 2))) return 0;
  // The fewer numbers vouch for a board, the clearer it must be.
  if (doubtful.length > Math.min(0.03 + 0.08 * numbers, 0.7) * length) return 0;
  return (numbers + length / 100) * (1 - doubtful.length / length);
}
