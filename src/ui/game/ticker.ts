import { toObserver, type Observer, type Subscription } from 'xstate';
import { readClock, type Clock } from '../../machine/clock.ts';
import { now } from '../kit/ids.ts';
import type { GameActor, Snapshot } from './selectors.ts';

/** Ticks are a second apart. A much longer gap means that the computer was asleep. */
const LONGEST_GAP_MS = 15_000;

/** The machine's snapshot, and the time of the latest tick. */
export interface Tick {
  readonly snapshot: Snapshot;
  readonly at: number;
}

/** A store for `useSelector` that changes with the machine and on each second of its clock. */
export interface Ticker {
  getSnapshot(): Tick;
  subscribe(observer: Observer<Tick> | ((tick: Tick) => void)): Subscription;
  /** The time. If the computer has slept, the game is first paused at when it fell asleep. */
  now(): number;
  /** Ticks whenever the clock runs, until the returned function is called. */
  start(): () => void;
}

export function createTicker(actor: GameActor): Ticker {
  const listeners = new Set<() => void>();
  const clock = (): Clock => actor.getSnapshot().context.clock;
  let latest: Tick = { snapshot: actor.getSnapshot(), at: 0 };
  let awakeAt = 0;

  const ticker: Ticker = {
    getSnapshot() {
      const snapshot = actor.getSnapshot();
      if (snapshot.status === 'error') throw snapshot.error;
      if (snapshot !== latest.snapshot) latest = { ...latest, snapshot };
      return latest;
    },
    subscribe(observer) {
      const notify = (): void => toObserver(observer).next?.(latest);
      const subscription = actor.subscribe({ next: notify, error: notify });
      listeners.add(notify);
      return {
        unsubscribe() {
          subscription.unsubscribe();
          listeners.delete(notify);
        },
      };
    },
    now() {
      const time = now();
      const { runningSince } = clock();
      const at = Math.max(awakeAt, typeof runningSince === 'number' ? runningSince : time);
      awakeAt = time;
      if (time - at > LONGEST_GAP_MS) actor.send({ type: 'game.pause', at });
      return time;
    },
    start() {
      let timer: ReturnType<typeof setTimeout> | undefined;
      function schedule(): void {
        if (clock().runningSince === null) {
          clearTimeout(timer);
          timer = undefined;
        } else timer ??= setTimeout(tick, 1000 - (readClock(clock(), now()) % 1000));
      }
      function tick(): void {
        timer = undefined;
        const at = ticker.now();
        latest = { ...latest, at };
        for (const notify of listeners) notify();
        schedule();
      }
      schedule();
      const subscription = actor.subscribe({ next: schedule, error: () => clearTimeout(timer) });
      return () => {
        subscription.unsubscribe();
        clearTimeout(timer);
      };
    },
  };
  return ticker;
}
