import type { Box } from './picture.ts';
import { BAND, type Edges } from './repeats.ts';

/** Lines at `origin`, and at every `pitch` from there, in pixels. */
export interface Lines {
  readonly origin: number;
  readonly pitch: number;
}

/** The lines between all cells. Cell 0, 0 has its top left corner at the two origins. */
export type Lattice = Readonly<Record<'x' | 'y', Lines>>;

/** The pitch is fitted until the far lines are right to this share of a cell. */
const PRECISION = 1 / 32;
/** Out of 2, when each axis has the pitch that suits it best. */
const SQUARE_ENOUGH = 1.75;

/**
 * The lattice that fits the edges in a box best, with a pitch within `leeway` of the one given.
 * Its lines may be those between the cells, or those through their middles.
 */
export function fitLattice(
  edges: Record<'x' | 'y', Edges>,
  { x, y, width, height }: Box,
  pitch: Record<'x' | 'y', number>,
  leeway: number,
): Lattice {
  // Fewer than about six cells say little about their pitch.
  const widen = (start: number, length: number): number[] => {
    const margin = Math.max(6 * pitch.x - length, 0) / 2;
    return [start - margin, start + length + margin];
  };
  const [columns, rows] = [widen(x, width), widen(y, height)];
  const across = spectra(profileOf(edges.x, columns, rows), pitch.x, leeway);
  const down = spectra(profileOf(edges.y, rows, columns), pitch.y, leeway);
  // Cells are square unless the picture clearly shows that they are not.
  const pairs = across.map((one) => [
    one,
    leastOf(down, (other) => Math.abs(other.pitch - one.pitch)),
  ]);
  const [strongestAcross, strongestDown] = [across, down].map((all) =>
    leastOf(all, ({ power }) => -power),
  );
  const merit = ([a, b]: Spectrum[]): number =>
    a.power / strongestAcross.power + b.power / strongestDown.power;
  const square = leastOf(pairs, (pair) => -merit(pair));
  const [bestAcross, bestDown] =
    merit(square) > SQUARE_ENOUGH ? square : [strongestAcross, strongestDown];
  return { x: linesOf(bestAcross), y: linesOf(bestDown) };
}

const leastOf = <Item>(items: readonly Item[], cost: (item: Item) => number): Item =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/** A profile's harmonics for one pitch. They are strongest for the right one. */
interface Spectrum {
  readonly start: number;
  readonly pitch: number;
  readonly waves: Float64Array;
  readonly power: number;
}

interface Profile {
  readonly start: number;
  readonly values: Float32Array;
}

/** The sum of some bands along a stretch, less its mean. */
function profileOf(edges: Edges, along: number[], across: number[]): Profile {
  const [start, end] = along.map((place) => Math.max(Math.round(place), 0));
  const [first, last] = across.map((place) => Math.max(Math.round(place / BAND), 0));
  const values = new Float32Array(Math.max(Math.min(end, edges.at(0)?.length ?? 0) - start, 1));
  for (const band of edges.slice(first, last)) {
    for (let i = 0; i < values.length; i++) values[i] += band[start + i];
  }
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return { start, values: values.map((value) => value - mean) };
}

function spectra({ start, values }: Profile, roughPitch: number, leeway: number): Spectrum[] {
  const count = Math.min(Math.floor(roughPitch / 2.6), 8);
  const step = Math.min((PRECISION * roughPitch) / values.length, 1 / 200);
  return Array.from({ length: Math.ceil((2 * leeway) / step) + 1 }, (_, at) => {
    const pitch = roughPitch * (1 - leeway + at * step);
    const waves = harmonics(values, pitch, count);
    return { start, pitch, waves, power: waves.reduce((sum, part) => sum + part * part, 1e-9) };
  });
}

/** The origin is where a cell best mirrors itself. */
function linesOf({ start, pitch, waves }: Spectrum): Lines {
  const count = waves.length / 2;
  const symmetries = Array.from({ length: 50 }, (_, percent) => {
    let symmetry = 0;
    for (let k = 0; k < count; k++) {
      const [real, imaginary] = [waves[2 * k], waves[2 * k + 1]];
      const angle = Math.atan2(imaginary, real) - (2 * Math.PI * (k + 1) * percent) / 100;
      symmetry += (real ** 2 + imaginary ** 2) * Math.cos(2 * angle);
    }
    return symmetry;
  });
  return { pitch, origin: start + (pitch * symmetries.indexOf(Math.max(...symmetries))) / 100 };
}

/** The first Fourier coefficients for a period, each as its real and its imaginary part. */
function harmonics(values: Float32Array, period: number, count: number): Float64Array {
  const waves = new Float64Array(2 * count);
  for (let k = 0; k < count; k++) {
    const turn = (2 * Math.PI * (k + 1)) / period;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    let real = 1;
    let imaginary = 0;
    for (let i = 0; i < values.length; i++) {
      waves[2 * k] += values[i] * real;
      waves[2 * k + 1] += values[i] * imaginary;
      const turned = real * cos - imaginary * sin;
      imaginary = real * sin + imaginary * cos;
      real = turned;
    }
  }
  return waves;
}

/** The same lines, moved by half cells until the origin is as near to `place` as it can be. */
export function alignTo({ origin, pitch }: Lines, place: number): Lines {
  return { pitch, origin: origin + (Math.round((2 * (place - origin)) / pitch) * pitch) / 2 };
}
