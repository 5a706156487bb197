import { checkInteger } from './errors.ts';

/** Draws a whole number from 0 up to, but not including, `bound`; each is equally likely. */
export type Random = (bound: number) => number;

const WORD = 2 ** 32;

export function checkSeed(seed: unknown): asserts seed is number {
  checkInteger('invalid-seed', 'seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

/** The small fast counting generator, sfc32. All 53 bits of the seed count. */
export function createRandom(seed: number): Random {
  let a = 0;
  let b = seed | 0;
  let c = Math.floor(seed / WORD) | 0;
  let counter = 1;
  const next = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  // Neighbouring seeds start alike; these rounds mix them apart.
  for (let round = 0; round < 16; round++) next();

  return (bound) => {
    // Words past the last whole multiple of `bound` would favour small results.
    const share = Math.floor(WORD / bound);
    for (;;) {
      const drawn = Math.floor(next() / share);
      if (drawn < bound) return drawn;
    }
  };
}
