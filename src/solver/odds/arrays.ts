// Most counts are small, and making their arrays takes as long as the counting.

/** An array of one whole number. A loop beats `fill` on short arrays. */
export function filled(length: number, value: number): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = value;
  return values;
}

/** -0 has the array stored as doubles from the start. Sharing `filled`'s loop would slow both. */
export function zeros(length: number): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = -0;
  return values;
}

const BLOCK_BYTES = 1 << 16;
let block = new ArrayBuffer(0);
let used = 0;

/** Blank bytes that start at a multiple of four. Small requests share a buffer, since a new one is slow. */
export function blankBytes(length: number): { buffer: ArrayBuffer; start: number } {
  if (used + length > block.byteLength) {
    block = new ArrayBuffer(Math.max(length, BLOCK_BYTES));
    used = 0;
  }
  const start = used;
  used += (length + 3) & ~3;
  return { buffer: block, start };
}
