// The machine and the rules are pure, so the interface supplies their timestamps, seeds and ids.

export const now = (): number => performance.now();

/** 53 random bits: all that a number holds. */
export function randomSeed(): number {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

/** Independent of the game's seed, so that it reveals nothing about the mines. */
export const randomId = (): string => randomSeed().toString(36);
