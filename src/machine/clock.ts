/** Time is taken from timestamps, never from counted ticks, so it cannot drift. */
export interface Clock {
  readonly bankedMs: number;
  readonly runningSince: number | null;
}

export const stoppedClock = (bankedMs = 0): Clock => ({ bankedMs, runningSince: null });

export const startClock = ({ bankedMs, runningSince }: Clock, at: number): Clock => ({
  bankedMs,
  runningSince: runningSince ?? at,
});

/** The clock's reading at the timestamp `at`, in whole milliseconds. */
export const readClock = ({ bankedMs, runningSince }: Clock, at: number): number =>
  Math.round(bankedMs + (runningSince === null ? 0 : Math.max(at - runningSince, 0)));
