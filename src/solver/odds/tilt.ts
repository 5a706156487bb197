// Exponential tilting: weigh every mine by the same factor, exp(tilt). Layouts with one total keep
// their proportions, and the right tilt moves that total to where the weights are largest. A large
// board's counts span thousands of digits, but then all that matter are within a double's range.

/** Weights from their logarithms, tilted, with the largest scaled to 1 and none under `floor`. */
export function tilted(
  logs: readonly number[],
  tilt: number,
  floor: number,
): { weights: number[]; logScale: number } {
  let logScale = -Infinity;
  for (let i = 0; i < logs.length; i++) logScale = Math.max(logScale, logs[i] + tilt * i);
  const weights = logs.map((log, i) =>
    log === -Infinity ? 0 : Math.max(Math.exp(log + tilt * i - logScale), floor),
  );
  return { weights, logScale };
}

/** The tilt at which the likeliest indexes of the lists add up to `total`, by bisection. */
export function findTilt(lists: readonly (readonly number[])[], total: number): number {
  let low = -64;
  let high = 64;
  while (high - low > 0.01) {
    const tilt = (low + high) / 2;
    let sum = 0;
    for (const logs of lists) {
      let peak = 0;
      for (let i = 1; i < logs.length; i++) if (logs[i] + tilt * (i - peak) > logs[peak]) peak = i;
      sum += peak;
    }
    if (sum === total) return tilt;
    if (sum < total) low = tilt;
    else high = tilt;
  }
  return low;
}
