import { Cells, placesIn, SIDES, type Extent } from './cells.ts';
import { growExtent } from './extent.ts';
import { mayBeBoard, meritOf } from './merit.ts';
import { halve, type Box, type Picture } from './picture.ts';
import { readCells, type Reading } from './reading.ts';
import { driftOf, refit } from './refit.ts';
import { LONGEST_PITCH } from './repeats.ts';
import { findSeeds, guessSeeds, levelOf, levelsOf, type Level, type Seed } from './seeds.ts';
import { findCutSides } from './sides.ts';
import { isTilted } from './tilt.ts';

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

/** The board in a picture, if there is one that is not photographed at a slant. */
export function findBoard(picture: Picture): Screenshot | undefined {
  const levels = levelsOf(picture);
  const found = bestBoard(picture, findSeeds(levels));
  if (found) return found === 'tilted' ? undefined : found;
  // Among so many guesses a wrong lattice may read tolerably, so only a clear reading counts.
  const guessed = bestBoard(picture, guessSeeds(levels));
  if (!guessed || guessed === 'tilted') return undefined;
  return guessed.doubtful.length < 0.15 * guessed.position.cells.length ? guessed : undefined;
}

/** Grows each seed into a board, and keeps the one that reads best. */
function bestBoard(picture: Picture, seeds: Iterable<Seed>): Screenshot | 'tilted' | undefined {
  let best: { board: Screenshot; merit: number } | undefined;
  for (const seed of seeds) {
    const { x, y, width } = scaleBox(seed.cells.boxOf(seed.extent), seed.level.scale);
    if (best && covers(best.board, x + width / 2, y + width / 2, width / 2)) continue;
    const [cells, extent] = grow(seed);
    if (!mayBeBoard(cells, extent)) continue;
    if (isTilted(cells, extent)) return 'tilted';
    const { impossible, ...board } = read(seed.level, cells, extent);
    const merit = meritOf(board, impossible);
    if (merit > (best?.merit ?? 0)) best = { board, merit };
    if (merit >= CONVINCING && board.doubtful.length < merit / 4 && !mayGoOn(board, picture)) break;
  }
  return best?.board;
}

/** Whether a board is cut on a side where the picture has room for several more rows. */
function mayGoOn({ box, cut, position }: Screenshot, { width, height }: Picture): boolean {
  const room = {
    top: box.y,
    right: width - box.x - box.width,
    bottom: height - box.y - box.height,
    left: box.x,
  };
  return SIDES.some((side) => cut[side] && room[side] > (5 * box.width) / position.width);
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
