import type { Steps } from '../solver/answers.ts';
import { jobs, type JobName } from './jobs.ts';

export type Order = { id: number; name: JobName; input: unknown } | { id: number; cancel: true };

export type Reply = { id: number } & (
  { progress: number } | { result: unknown } | { error: { code: string; message: string } }
);

/** Work stops this often to hear a cancellation and, on the main thread, to let the page draw. */
const SLICE_MS = 16;

/** Carries out orders in slices. The same code serves in the worker and in its absence. */
export function createServer(reply: (reply: Reply) => void): (order: Order) => void {
  const timers = new Map<number, ReturnType<typeof setTimeout>>();

  function work(id: number, steps: Steps<unknown>): void {
    timers.delete(id);
    try {
      const deadline = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < deadline) step = steps.next();
      if (step.done) return reply({ id, result: step.value });
      schedule(id, steps);
      reply({ id, progress: step.value });
    } catch (error) {
      const { code = 'failed', message } = error as Error & { code?: string };
      reply({ id, error: { code, message } });
    }
  }

  function schedule(id: number, steps: Steps<unknown>): void {
    timers.set(id, setTimeout(work, 0, id, steps));
  }

  function* start(name: JobName, input: unknown): Steps<unknown> {
    return yield* jobs[name](input as never);
  }

  return (order) => {
    if ('name' in order) return schedule(order.id, start(order.name, order.input));
    clearTimeout(timers.get(order.id));
    timers.delete(order.id);
  };
}
