import { quantile, resample, type Box, type Colours, type Picture } from './picture.ts';

/** Every cell is brought to this many pixels a side. */
export const SIDE = 24;
/** A symbol is stretched to full contrast, but not from less than this, which may be noise. */
export const FAINTEST_INK = 30;

/** Surfaces that differ by less than this look the same. */
export const SAME_SURFACE = 9;
/** Symbols whose ink differs by less than this have the same shape. */
export const SAME_INK = 0.2;

/** One cell's pixels, in the forms that the reader compares. */
export interface Patch {
  /** The colour on which a symbol would stand. */
  readonly background: Colours;
  /**
   * Two figures from 0 to 1 for each pixel: how far it is from the background, which is the same in
   * any palette, and how much redder it is, which tells a flag from a 1.
   */
  readonly ink: Float32Array;
  /** How far the symbol is from the background, before it was stretched to 1. */
  readonly contrast: number;
  /** Whether there is nothing at all inside the rim. */
  readonly isPlain: boolean;
  /** The colours of the rim and the background, which tell a covered cell from an open one. */
  readonly surface: Colours;
  /** The whole cell at a third of the size. */
  readonly thumbnail: Colours;
}

/** How many pixels lie between each pixel and the nearest side. */
const INSET = Array.from({ length: SIDE * SIDE }, (_, pixel) => {
  const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)];
  return Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
});

/** The pixels that are usually clear of both the rim and the symbol. */
const RING = [...INSET.keys()].filter(
  (pixel) => [3, 4].includes(INSET[pixel]) && (pixel + Math.floor(pixel / SIDE)) % 2 === 0,
);

/** The middles of the four sides, in two layers, as left, top, width and height. */
const RIM = [0, 2, SIDE - 4, SIDE - 2].flatMap((at) => [
  [6, at, SIDE - 12, 2],
  [at, 6, 2, SIDE - 12],
]);
const THIRDS = Array.from({ length: 64 }, (_, at) => [(at % 8) * 3, (at >> 3) * 3, 3, 3]);

export function readPatch(picture: Picture, box: Box): Patch {
  const colours = resample(picture, box, SIDE);
  const background = [0, 1, 2].map((channel) =>
    quantile(
      RING.map((pixel) => colours[pixel * 3 + channel]),
      0.5,
    ),
  );
  const ink = new Float32Array(SIDE * SIDE * 2);
  let [strongest, strongestInMiddle] = [0, FAINTEST_INK];
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const red = colours[pixel * 3] - background[0];
    const green = colours[pixel * 3 + 1] - background[1];
    const blue = colours[pixel * 3 + 2] - background[2];
    // JPEG keeps brightness sharp and smears hue, so brightness counts for more.
    const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    const distance = Math.sqrt(brightness ** 2 + (red * red + green * green + blue * blue) / 8);
    ink[2 * pixel] = distance;
    ink[2 * pixel + 1] = Math.max(red - Math.max(green, blue) - 20, 0) / 2;
    if (INSET[pixel] >= 5) strongest = Math.max(strongest, distance);
    if (INSET[pixel] >= 6) strongestInMiddle = Math.max(strongestInMiddle, distance);
  }
  for (let at = 0; at < ink.length; at++) ink[at] = Math.min(ink[at] / strongestInMiddle, 1);
  const surface = [...meansOf(colours, RIM), ...background, ...background, ...background];
  return {
    background,
    ink,
    contrast: strongestInMiddle,
    isPlain: strongest < 6,
    surface,
    thumbnail: meansOf(colours, THIRDS),
  };
}

function meansOf(colours: Float32Array, blocks: readonly number[][]): Float32Array {
  const means = new Float32Array(blocks.length * 3);
  blocks.forEach(([left, top, width, height], block) => {
    for (let y = top; y < top + height; y++) {
      for (let at = (y * SIDE + left) * 3; at < (y * SIDE + left + width) * 3; at += 3) {
        for (let i = 0; i < 3; i++) means[block * 3 + i] += colours[at + i] / (width * height);
      }
    }
  });
  return means;
}

const MIDDLE = [...INSET.keys()].filter((pixel) => INSET[pixel] >= 4);

/** How unlike two symbols are in shape, from 0 to 1. Faint ink counts for little, as it may be noise. */
export function inkDifference({ ink: these }: Patch, { ink: those }: Patch): number {
  let apart = 0;
  let all = 1e-6;
  for (const pixel of MIDDLE) {
    const one = these[2 * pixel] * these[2 * pixel];
    const other = those[2 * pixel] * those[2 * pixel];
    apart += Math.abs(one - other);
    all += one + other;
  }
  return apart / all;
}

/** How far a patch's symbol stands from the middle, across and down, in cells. */
export function centreOfInk({ ink }: Patch): [x: number, y: number] {
  let [x, y, sum] = [0, 0, 1e-6];
  INSET.forEach((inset, pixel) => {
    const weight = inset >= 4 ? ink[2 * pixel] ** 2 : 0;
    x += weight * ((pixel % SIDE) + 0.5);
    y += weight * (Math.floor(pixel / SIDE) + 0.5);
    sum += weight;
  });
  return [x / sum / SIDE - 0.5, y / sum / SIDE - 0.5];
}
