// The two ends of a worker. Comlink carries the calls between them.
import { expose, proxy, releaseProxy, wrap, type Endpoint, type Remote } from 'comlink';
import { errorFromData, errorToData, WorkerError, type ErrorData } from './errors.ts';
import { runHere, type Jobs, type RunJob } from './run.ts';

type Listener = (progress: unknown) => void;

interface WorkerInterface {
  run(id: number, name: string, input: unknown, onProgress?: Listener): Promise<unknown>;
  cancel(id: number): void;
}

/** Call it in a worker, to offer its jobs to a `WorkerClient`. */
export function exposeJobs(jobs: Jobs, endpoint?: Endpoint): void {
  const running = new Map<number, AbortController>();
  const worker: WorkerInterface = {
    async run(id, name, input, onProgress) {
      const controller = new AbortController();
      running.set(id, controller);
      try {
        return await runHere(jobs)(name, input as never, controller.signal, onProgress);
      } catch (error) {
        throw errorToData(error);
      } finally {
        running.delete(id);
        (onProgress as Remote<Listener> | undefined)?.[releaseProxy]();
      }
    },
    cancel: (id) => running.get(id)?.abort(),
  };
  expose(worker, endpoint);
}

/** Runs jobs in a worker, which starts on first use. */
export class WorkerClient<Table extends Jobs> {
  private readonly createWorker: () => Worker;
  /** How to fail each job that is under way, by its id. */
  private readonly pending = new Map<number, (error: unknown) => void>();
  private connection?: { worker: Worker; remote: Remote<WorkerInterface> };
  private lastId = 0;

  constructor(createWorker: () => Worker) {
    this.createWorker = createWorker;
  }

  readonly run: RunJob<Table> = (name, input, signal, onProgress) => {
    const id = ++this.lastId;
    return new Promise<never>((resolve, reject) => {
      signal?.throwIfAborted();
      const { remote } = (this.connection ??= this.connect());
      this.pending.set(id, reject);
      signal?.addEventListener('abort', () => {
        if (this.pending.has(id)) void remote.cancel(id);
        reject(signal.reason);
      });
      // Progress has a channel of its own, so it can arrive after the result.
      const report: Listener = (progress) =>
        this.pending.has(id) && onProgress?.(progress as never);
      remote.run(id, name, input, onProgress && proxy(report)).then(
        (result) => resolve(result as never),
        (error: ErrorData) => reject(errorFromData(error)),
      );
    }).finally(() => this.pending.delete(id));
  };

  /** Ends the worker. Its jobs never settle, and a later `run` starts afresh. */
  stop(): void {
    this.connection?.worker.terminate();
    this.connection = undefined;
    this.pending.clear();
  }

  /** A content security policy refuses a worker by a throw in some browsers, an event in others. */
  private connect(): NonNullable<typeof this.connection> {
    try {
      const worker = this.createWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        for (const fail of this.pending.values()) fail(new WorkerError('The worker failed.'));
        this.stop();
      };
      return { worker, remote: wrap(worker) };
    } catch (cause) {
      throw new WorkerError('The worker was refused.', { cause });
    }
  }
}
