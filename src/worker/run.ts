/**
 * A table of slow work. A job is a function of plain data. It may be async, and it may be or give a
 * generator, which yields its progress and can be cancelled at any `yield`.
 */
export type Jobs = Record<string, (input: never) => unknown>;

type Work<Progress, Result> = {
  next(): IteratorResult<Progress, Result> | Promise<IteratorResult<Progress, Result>>;
};
type OutputOf<Job extends Jobs[string]> = Awaited<ReturnType<Job>>;
type ProgressOf<Output> = Output extends Work<infer Progress, unknown> ? Progress : never;
type ResultOf<Output> = Output extends Work<unknown, infer Result> ? Result : Output;

/** Runs one job of a table, wherever that table is. */
export type RunJob<Table extends Jobs> = <Name extends keyof Table & string>(
  name: Name,
  input: Parameters<Table[Name]>[0],
  signal?: AbortSignal,
  onProgress?: (progress: ProgressOf<OutputOf<Table[Name]>>) => void,
) => Promise<ResultOf<OutputOf<Table[Name]>>>;

/** Work pauses this often, so that a cancellation, another job or the page's drawing gets a turn. */
const SLICE_MS = 16;

const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume));

const isWork = (output: unknown): output is Work<never, never> =>
  typeof (output as Partial<Work<never, never>> | null)?.next === 'function';

/** Runs jobs on this thread, in time slices. */
export const runHere =
  <Table extends Jobs>(jobs: Table): RunJob<Table> =>
  async (name, input, signal, onProgress) => {
    signal?.throwIfAborted();
    const output = await jobs[name](input);
    if (!isWork(output)) return output as never;
    let deadline = performance.now() + SLICE_MS;
    let reported: unknown;
    for (;;) {
      const step = await output.next();
      if (step.done) return step.value;
      if (performance.now() >= deadline) {
        if (step.value !== reported) onProgress?.(step.value);
        reported = step.value;
        await pause();
        deadline = performance.now() + SLICE_MS;
      }
      signal?.throwIfAborted();
    }
  };
