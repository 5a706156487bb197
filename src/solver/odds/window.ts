// A window is a set of cells within a 3×3 square, as bits: three to a row, the rows a byte apart.
// The gaps let one shift slide a window over that of a cell up to two places away.

/** The bit of the square's middle cell. */
export const CENTRE = 9;

/** The eight cells around the middle. */
export const RING = 0x070507;

/** The lowest bit that is set. */
export const firstBit = (window: number): number => 31 - Math.clz32(window & -window);

/** How far a bit's cell is from the middle, on a board whose rows are `stride` apart. */
export const offsetOf = (bit: number, stride: number): number =>
  ((bit >> 3) - 1) * stride + (bit & 7) - 1;

/** The window as seen from a cell `dx` to the left and `dy` above. Cells out of view may linger. */
export function slide(window: number, dx: number, dy: number): number {
  const shift = dy * 8 + dx;
  return shift < 0 ? window >> -shift : window << shift;
}

/** The number of cells in a window. */
export function sizeOf(window: number): number {
  const rows = (window & 0x010101) + ((window >> 1) & 0x010101) + ((window >> 2) & 0x010101);
  return (rows + (rows >> 8) + (rows >> 16)) & 15;
}
