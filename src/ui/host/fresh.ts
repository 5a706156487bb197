// The machine and the rules are pure. Time and chance enter the game here, and only here.

export const now = (): number => performance.now();

/** 53 random bits: all that a number holds. */
export function freshSeed(): number {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

/** Drawn apart from the game's seed, so that it tells nothing of the mines. */
export const freshId = (): string => freshSeed().toString(36);
