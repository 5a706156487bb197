// The places where a board may be, the likeliest first.
import { Cells, hasSymbol, placesIn, type Extent } from './cells.ts';
import { alignTo, fitLattice, type Lattice } from './lattice.ts';
import { clamp, halve, type Picture } from './picture.ts';
import {
  findEdges,
  findRepeats,
  LONGEST_PITCH,
  SHORTEST_PITCH,
  type Edges,
  type Repeat,
} from './repeats.ts';
import { findSpacing } from './spots.ts';

/** A larger picture is halved before anything is looked for in it. */
const MOST_PIXELS = 9_000_000;
/** A repeat of this strength is tried before the symbols' spacing is looked for. */
const STRONG_REPEAT = 0.4;
/** Of four cells, at least two must look like cells. */
const LEAST_PROMISE = 2;
/** How many cells may fit along the shorter side of a small crop: from 3 to 10. */
const CELLS_ACROSS = Array.from({ length: 13 }, (_, step) => 3 * 1.11 ** step);

/** The picture, made smaller by `scale`, and its edges. */
export interface Level {
  readonly picture: Picture;
  readonly scale: number;
  readonly edges: Record<'x' | 'y', Edges>;
}

/** Four cells that a board may grow from. */
export interface Seed {
  readonly level: Level;
  readonly cells: Cells;
  readonly extent: Extent;
  readonly promise: number;
}

export const levelOf = (picture: Picture, scale: number): Level => ({
  picture,
  scale,
  edges: { x: findEdges(picture, 'x'), y: findEdges(picture, 'y') },
});

/** The picture at its own size and smaller ones. */
export function levelsOf(original: Picture): Level[] {
  const levels: Level[] = [];
  let picture = original;
  for (let scale = 1; scale <= 8 && Math.min(picture.width, picture.height) >= 32; scale *= 2) {
    if (picture.width * picture.height <= MOST_PIXELS) levels.push(levelOf(picture, scale));
    picture = halve(picture);
  }
  return levels;
}

/** Each is worked out only when it is asked for, as the first is usually the board. */
export function* findSeeds(levels: readonly Level[]): Generator<Seed> {
  const repeats = levels
    .flatMap((level) =>
      findRepeats(level.edges, level.scale === 1).map((repeat) => ({ level, repeat })),
    )
    .sort((a, b) => b.repeat.strength - a.repeat.strength)
    .slice(0, 6);
  const strong = repeats.filter(({ repeat }) => repeat.strength > STRONG_REPEAT).slice(0, 2);
  for (const { level, repeat } of strong) yield* seedsInRepeat(level, repeat);

  for (const { picture, scale } of levels.toReversed()) {
    const spacing = findSpacing(picture);
    if (!spacing) continue;
    const level =
      levels.find((each) => spacing.pitch * scale <= LONGEST_PITCH * each.scale) ??
      levels[levels.length - 1];
    const [x, y, pitch] = [spacing.x, spacing.y, spacing.pitch].map(
      (value) => (value * scale) / level.scale,
    );
    const seed = bestSeed(level, {
      x: { origin: x - pitch / 2, pitch },
      y: { origin: y - pitch / 2, pitch },
    });
    if (seed.promise >= LEAST_PROMISE) yield seed;
  }
  for (const { level, repeat } of repeats.slice(strong.length)) yield* seedsInRepeat(level, repeat);
}

/** A crop of a few cells hardly repeats itself, so each likely size of cell is tried at its middle. */
export function guessSeeds(levels: readonly Level[]): Seed[] {
  const seeds = levels.flatMap((level) => {
    const { width, height } = level.picture;
    const region = { x: 0, y: 0, width, height };
    const centre = { x: width / 2, y: height / 2 };
    const shortest = level.scale === 1 ? SHORTEST_PITCH : LONGEST_PITCH / 2;
    return CELLS_ACROSS.map((count) => Math.min(width, height) / count)
      .filter((pitch) => pitch > shortest && pitch <= LONGEST_PITCH)
      .flatMap((pitch) => seedsInRepeat(level, { pitch, region, centre }));
  });
  return seeds.sort((a, b) => b.promise - a.promise).slice(0, 4);
}

/** The fitted lines may run between the cells or through their middles, so all four ways are tried. */
function seedsInRepeat(level: Level, { pitch, region, centre }: Omit<Repeat, 'strength'>): Seed[] {
  const { picture, edges } = level;
  const lattice = fitLattice(edges, region, { x: pitch, y: pitch }, 0.06);
  const [columns, rows] = (['x', 'y'] as const).map((axis) => {
    const { pitch } = lattice[axis];
    const middle = clamp(
      centre[axis],
      1.6 * pitch,
      (axis === 'x' ? picture.width : picture.height) - 1.6 * pitch,
    );
    const { origin } = alignTo(lattice[axis], middle - 0.75 * pitch);
    return [origin, origin + pitch / 2].map((start) => ({ origin: start, pitch }));
  });
  return columns
    .flatMap((x) => rows.map((y) => bestSeed(level, { x, y })))
    .filter(({ promise }) => promise >= LEAST_PROMISE)
    .sort((a, b) => b.promise - a.promise)
    .slice(0, 2);
}

/** The best four cells that include the lattice's first. */
function bestSeed(level: Level, lattice: Lattice): Seed {
  const cells = new Cells(level.picture, lattice);
  const seeds = placesIn({ left: -1, top: -1, right: 1, bottom: 1 }).map(([left, top]) => {
    const extent = { left, top, right: left + 2, bottom: top + 2 };
    return { level, cells, extent, promise: promiseOf(cells, extent) };
  });
  return seeds.reduce((a, b) => (b.promise > a.promise ? b : a));
}

/** How sure it is that an extent holds cells. */
function promiseOf(cells: Cells, extent: Extent): number {
  const promises = placesIn(extent).map((place) => {
    if (!cells.isWhole(place)) return -9;
    const cell = cells.at(place);
    if (cell.symbol === 'other') return -3;
    if (hasSymbol(cell)) return 3 * Math.max(...cell.chances) ** 2;
    const [x, y] = place;
    const dividers = [
      cells.dividerBetween(place, [x + 1, y]),
      cells.dividerBetween(place, [x, y + 1]),
    ];
    return Math.min(...dividers, 12) / 12;
  });
  return promises.reduce((a, b) => a + b);
}
