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

/** The mean index under some weights. */
export function meanOf(weights: readonly number[]): number {
  let sum = 0;
  let moment = 0;
  for (let i = 0; i < weights.length; i++) {
    sum += weights[i];
    moment += weights[i] * i;
  }
  return moment / sum;
}

/** The tilt at which the lists' mean indexes add up to about `total`, by bisection. */
export function findTilt(lists: readonly (readonly number[])[], total: number): number {
  const varying = lists.filter((logs) => logs.length > 1);
  let tilt = 0;
  for (let step = 32; step > 1e-4; step /= 2) {
    const mean = varying.reduce((sum, logs) => sum + meanOf(tilted(logs, tilt, 0).weights), 0);
    if (Math.abs(mean - total) < 2) break;
    tilt += mean < total ? step : -step;
  }
  return tilt;
}
