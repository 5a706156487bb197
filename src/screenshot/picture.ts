/** Pixels as RGBA bytes, row by row, as in `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** A rectangle, in pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Red, green and blue from 0 to 255, or several such colours in a row. */
export type Colours = ArrayLike<number>;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

/** The value that a `share` of the values lie below. 0 if there are none. */
export const quantile = (values: readonly number[], share: number): number =>
  new Float64Array(values).sort()[Math.floor(share * values.length)] ?? 0;

/** How unlike two rows of colours are: the mean over the colours of the three differences' sum. */
export function difference(these: Colours, those: Colours): number {
  let sum = 0;
  for (let i = 0; i < these.length; i++) sum += Math.abs(these[i] - those[i]);
  return (3 * sum) / these.length;
}

/** The picture at half its size. */
export function halve({ width: from, height: rows, data: source }: Picture): Picture {
  const [width, height] = [from >> 1, rows >> 1];
  const data = new Uint8Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, at = y * from * 8; x < width; x++, at += 8, to += 4) {
      for (let i = at, below = at + from * 4; i < at + 3; i++, below++) {
        data[to + i - at] =
          (source[i] + source[i + 4] + source[below] + source[below + 4] + 2) >> 2;
      }
    }
  }
  return { width, height, data };
}

/** The mean colour of the pixels in a box, or of the nearest pixels if it lies off the picture. */
export function meanColour({ width, height, data }: Picture, box: Box): Colours {
  const left = clamp(Math.round(box.x), 0, width - 1);
  const top = clamp(Math.round(box.y), 0, height - 1);
  const right = clamp(Math.round(box.x + box.width), left + 1, width);
  const bottom = clamp(Math.round(box.y + box.height), top + 1, height);
  let [red, green, blue] = [0, 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
      red += data[at];
      green += data[at + 1];
      blue += data[at + 2];
    }
  }
  const count = (right - left) * (bottom - top);
  return [red / count, green / count, blue / count];
}

/** A box of the picture as `side` × `side` colours, by linear interpolation. */
export function resample({ width, height, data }: Picture, box: Box, side: number): Float32Array {
  const colours = new Float32Array(side * side * 3);
  for (let row = 0, to = 0; row < side; row++) {
    const y = clamp(box.y + ((row + 0.5) * box.height) / side - 0.5, 0, height - 1.001);
    const down = y % 1;
    for (let column = 0; column < side; column++) {
      const x = clamp(box.x + ((column + 0.5) * box.width) / side - 0.5, 0, width - 1.001);
      const across = x - Math.floor(x);
      const at = (Math.floor(y) * width + Math.floor(x)) * 4;
      for (let i = at, below = at + width * 4; i < at + 3; i++, below++) {
        const upper = data[i] + across * (data[i + 4] - data[i]);
        const lower = data[below] + across * (data[below + 4] - data[below]);
        colours[to++] = upper + down * (lower - upper);
      }
    }
  }
  return colours;
}
