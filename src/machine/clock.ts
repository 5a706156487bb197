/** Time is taken from timestamps, never from counted ticks, so it cannot drift. */
export interface Clock {
  readonly bankedMs: number;
  /** Null while it stands. `nextEvent` in a restored snapshot, until an event brings the time. */
  readonly runningSince: number | 'nextEvent' | null;
}

export const stoppedClock = (bankedMs = 0): Clock => ({ bankedMs, runningSince: null });

export const startClock = ({ bankedMs, runningSince }: Clock, at: number): Clock => ({
  bankedMs,
  runningSince: typeof runningSince === 'number' ? runningSince : at,
});

/** The clock's reading at the timestamp `at`, in whole milliseconds. */
export const readClock = ({ bankedMs, runningSince }: Clock, at: number): number =>
  Math.round(bankedMs + (typeof runningSince === 'number' ? Math.max(at - runningSince, 0) : 0));
