/** This process's CPU time so far. Too coarse for short calls, but not swayed by other programs. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The CPU time that `work` takes, in ms. */
export function cpuMs(work: () => unknown): number {
  const start = cpuNow();
  work();
  return cpuNow() - start;
}

export const median = (figures: readonly number[]): number =>
  figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** To three significant digits. */
export const round = (figure: number): number => Number(figure.toPrecision(3));
