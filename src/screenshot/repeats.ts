// Finds where a picture repeats itself both across and down, and at what distance.
import type { Box, Picture } from './picture.ts';

/** Edges are averaged along bands of this many pixels, which keeps lines and weakens noise. */
export const BAND = 8;
/** Wider cells are looked for in a smaller copy of the picture. */
export const LONGEST_PITCH = 41;
export const SHORTEST_PITCH = 10;
/** Repeats are measured in tiles of this many pixels a side. */
const TILE = 64;
/** Colours that differ by less than this are the same. */
const NOISE = 3;
/** A tile whose edges have much less energy than this is too faint to count. */
const FAINT = 60;

/** The strength of the edge before each pixel along one axis, for each band. */
export type Edges = readonly Float32Array[];

/** A distance at which the picture repeats, and where it does so. */
export interface Repeat {
  readonly pitch: number;
  readonly strength: number;
  readonly region: Box;
  /** The middle of the tile that repeats best. */
  readonly centre: { readonly x: number; readonly y: number };
}

export function findEdges({ width, height, data }: Picture, axis: 'x' | 'y'): Edges {
  const [length, breadth] = axis === 'x' ? [width, height] : [height, width];
  const [along, across] = axis === 'x' ? [4, 4 * width] : [4 * width, 4];
  return Array.from({ length: Math.floor(breadth / BAND) }, (_, band) =>
    edgesOfBand(data, band * BAND * across, length, along, across),
  );
}

/** `along` and `across` are the bytes from one pixel of the band to the next. */
function edgesOfBand(
  data: Picture['data'],
  start: number,
  length: number,
  along: number,
  across: number,
): Float32Array {
  const edges = new Float32Array(length);
  let lastRed = 0;
  let lastGreen = 0;
  let lastBlue = 0;
  for (let i = 0; i < length; i++) {
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let at = start + i * along, n = 0; n < BAND; n++, at += across) {
      red += data[at];
      green += data[at + 1];
      blue += data[at + 2];
    }
    const step = Math.abs(red - lastRed) + Math.abs(green - lastGreen) + Math.abs(blue - lastBlue);
    // The root lets a faint grid count beside black text.
    if (i > 0 && step > NOISE * BAND) edges[i] = Math.sqrt(step / BAND - NOISE);
    lastRed = red;
    lastGreen = green;
    lastBlue = blue;
  }
  return edges;
}

/** The edges, blurred a little and less their local mean, so that only their rhythm is left. */
function rhythmOf(edges: Float32Array): Float32Array {
  const { length } = edges;
  const sums = new Float32Array(length + 1);
  for (let i = 0; i < length; i++) sums[i + 1] = sums[i] + edges[i];
  const rhythm = new Float32Array(length);
  for (let i = 1; i < length - 1; i++) {
    const mean = (sums[Math.min(i + 9, length)] - sums[Math.max(i - 8, 0)]) / 17;
    rhythm[i] = (edges[i - 1] + 2 * edges[i] + edges[i + 1]) / 4 - mean;
  }
  return rhythm;
}

/** For one tile and each lag, how like its edges are to those one lag on: from -1 to 1. */
function correlate(bands: Edges, start: number, shortest: number, longest: number): Float32Array {
  const likeness = new Float32Array(longest + 2);
  const lively = bands.filter((band) =>
    band.subarray(start, start + TILE).some((value) => value > 0.5),
  );
  for (let lag = shortest; lag <= longest && lively.length > 0; lag++) {
    let product = 0;
    let energy = 2 * FAINT;
    for (const band of lively) {
      const end = Math.min(start + TILE - (lag >> 1), band.length - lag);
      for (let i = Math.max(start - (lag >> 1), 0); i < end; i++) {
        product += band[i] * band[i + lag];
        energy += band[i] * band[i] + band[i + lag] * band[i + lag];
      }
    }
    likeness[lag] = (2 * product) / energy;
  }
  return likeness;
}

/** The strongest repeats. The short ones of a halved picture were already seen at the size before. */
export function findRepeats(edges: Record<'x' | 'y', Edges>, isFullSize: boolean): Repeat[] {
  const [shortest, longest] = [isFullSize ? SHORTEST_PITCH : LONGEST_PITCH >> 1, LONGEST_PITCH];
  const [across, down] = [edges.x.map(rhythmOf), edges.y.map(rhythmOf)];
  const bandsOf = (bands: Edges, tile: number): Edges =>
    bands.slice((tile * TILE) / BAND, ((tile + 1) * TILE) / BAND);
  const [columns, rows] = [down, across].map((bands) => Math.ceil((bands.length * BAND) / TILE));
  const scores = Array.from({ length: longest + 2 }, () => new Float32Array(columns * rows));
  for (let tile = 0; tile < columns * rows; tile++) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    const x = correlate(bandsOf(across, row), column * TILE, shortest - 1, longest + 1);
    if (x.every((likeness) => likeness < 0.15)) continue;
    const y = correlate(bandsOf(down, column), row * TILE, shortest - 2, longest + 2);
    // Cells need not be quite square.
    for (let lag = shortest - 1; lag <= longest + 1; lag++) {
      scores[lag][tile] = Math.max(Math.min(x[lag], Math.max(y[lag - 1], y[lag], y[lag + 1])), 0);
    }
  }
  const strengths = scores.map((tiles) => tiles.reduce((sum, score) => sum + score ** 3, 0));
  return [...strengths.keys()]
    .filter((lag) => lag >= shortest && lag <= longest && strengths[lag] > 0.01)
    .filter((lag) => strengths[lag] >= Math.max(strengths[lag - 1], strengths[lag + 1]))
    .sort((a, b) => strengths[b] - strengths[a])
    .slice(0, 3)
    .map((pitch) => ({ pitch, strength: strengths[pitch], ...locate(scores[pitch], columns) }));
}

/** The best tile, and the box around the good tiles that are joined to it. */
function locate(scores: Float32Array, columns: number): Pick<Repeat, 'region' | 'centre'> {
  const beside = (tile: number): number[] =>
    [
      tile - columns,
      tile + columns,
      tile % columns > 0 ? tile - 1 : -1,
      (tile + 1) % columns > 0 ? tile + 1 : -1,
    ].filter((next) => scores[next] > 0);
  const merits = scores.map((score, tile) =>
    beside(tile).reduce((sum, next) => sum + (score * scores[next]) / 2, score),
  );
  const best = merits.reduce((top, merit, tile) => (merit > merits[top] ? tile : top), 0);
  const joined = new Set([best]);
  for (const tile of joined) {
    for (const next of beside(tile)) if (scores[next] > 0.45 * scores[best]) joined.add(next);
  }
  const xs = [...joined].map((tile) => (tile % columns) * TILE);
  const ys = [...joined].map((tile) => Math.floor(tile / columns) * TILE);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    region: { x, y, width: Math.max(...xs) + TILE - x, height: Math.max(...ys) + TILE - y },
    centre: { x: xs[0] + TILE / 2, y: ys[0] + TILE / 2 },
  };
}
