// Where a skin draws no lines, the lattice shows only in its symbols: small spots of ink that stand
// as far apart across as down.
import { quantile, type Picture } from './picture.ts';

/** A change of colour from one pixel to the next that is part of an outline. */
const OUTLINE = 54;
/** Taller symbols are found in a smaller copy of the picture. */
const [SHORTEST, TALLEST] = [6, 22];

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

/** The middle of a symbol, and the distance to its neighbours. */
export interface Spacing {
  readonly x: number;
  readonly y: number;
  readonly pitch: number;
  /** How many symbols stand at that distance from their neighbours. */
  readonly votes: number;
}

/** The commonest spacing of a picture's symbols, at the symbol with most such neighbours. */
export function findSpacing(picture: Picture): Spacing | undefined {
  const spots = findSpots(picture).sort((a, b) => a.y - b.y);
  const corners = spots.flatMap((spot, at) => {
    let [across, down] = [Infinity, Infinity];
    for (const step of [-1, 1]) {
      for (
        let next = at + step;
        Math.abs(spots[next]?.y - spot.y) < 5 * spot.height;
        next += step
      ) {
        const [dx, dy] = [Math.abs(spots[next].x - spot.x), Math.abs(spots[next].y - spot.y)];
        if (Math.max(dx, dy) < 0.4 * spot.height) continue;
        if (dy < 0.25 * spot.height) across = Math.min(across, dx);
        if (dx < 0.25 * spot.height) down = Math.min(down, dy);
      }
    }
    // The letters of a text stand closer together than they are tall.
    const isCorner = across > 1.15 * spot.height && Math.abs(across / down - 1) < 0.1;
    return isCorner ? [{ ...spot, pitch: (across + down) / 2 }] : [];
  });
  const spacings = corners.slice(0, 500).map(({ x, y, pitch }) => {
    const alike = corners.filter((other) => Math.abs(other.pitch / pitch - 1) < 0.07);
    const near = alike.filter((other) => Math.hypot(other.x - x, other.y - y) < 2.5 * pitch);
    const votes = alike.length + near.length;
    return {
      x,
      y,
      pitch: quantile(
        alike.map((other) => other.pitch),
        0.5,
      ),
      votes,
    };
  });
  return spacings.sort((a, b) => b.votes - a.votes)[0];
}

/** The connected outlines that have the size and shape of a symbol. */
function findSpots({ width, height, data }: Picture): Spot[] {
  const isOutline = new Uint8Array(width * (height + 1));
  for (let y = 1; y < height; y++) {
    for (let pixel = y * width + 1; pixel < (y + 1) * width; pixel++) {
      let change = 0;
      for (let at = pixel * 4; at < pixel * 4 + 3; at++) {
        change += Math.abs(data[at] - data[at - 4]) + Math.abs(data[at] - data[at - 4 * width]);
      }
      if (change > OUTLINE) isOutline[pixel] = 1;
    }
  }
  const spots: Spot[] = [];
  for (let first = isOutline.indexOf(1); first >= 0; first = isOutline.indexOf(1, first)) {
    let [left, top, right, bottom] = [width, height, 0, 0];
    isOutline[first] = 0;
    for (const stack = [first]; stack.length > 0;) {
      const pixel = stack.pop() as number;
      left = Math.min(left, pixel % width);
      right = Math.max(right, pixel % width);
      top = Math.min(top, Math.floor(pixel / width));
      bottom = Math.max(bottom, Math.floor(pixel / width));
      for (let row = pixel - width; row <= pixel + width; row += width) {
        for (let next = row - 1; next <= row + 1; next++) {
          if (isOutline[next] !== 1) continue;
          isOutline[next] = 0;
          stack.push(next);
        }
      }
    }
    const [wide, tall] = [right - left, bottom - top];
    if (tall < SHORTEST || tall > TALLEST || wide > 1.3 * tall) continue;
    spots.push({ x: (left + right) / 2, y: (top + bottom) / 2, height: tall });
  }
  return spots;
}
