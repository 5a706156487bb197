import { MinewiseError } from '../core/errors.ts';
import type { JobInput, JobName, JobResult } from './jobs.ts';
import type { Order, Reply } from './server.ts';
// Only an inline worker survives every bundler that a host may use.
import SolverWorker from './worker.ts?worker&inline';

interface Pending {
  readonly order: Order;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
  readonly onProgress?: (share: number) => void;
}

/** Runs the solver in a worker, or on the main thread where a worker is forbidden. */
export class SolverClient {
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private worker?: Worker;
  private fallback?: Promise<(order: Order) => void>;

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal: AbortSignal,
    onProgress?: (share: number) => void,
  ): Promise<JobResult<Name>> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = ++this.lastId;
      const order = { id, name, input };
      this.pending.set(id, { order, resolve, reject, onProgress });
      signal.addEventListener('abort', () => {
        if (this.pending.delete(id)) this.post({ id, cancel: true });
        reject(signal.reason);
      });
      this.post(order);
    });
  }

  /** Ends the worker and all work. A later `run` starts afresh. */
  stop(): void {
    if (this.fallback) for (const id of this.pending.keys()) this.post({ id, cancel: true });
    this.pending.clear();
    this.worker?.terminate();
    this.worker = undefined;
  }

  private post(order: Order): void {
    if (this.fallback) {
      this.fallback.then(
        (serve) => serve(order),
        (error) => this.settle(order.id)?.reject(error),
      );
      return;
    }
    // A content security policy refuses a worker by a throw in some browsers, an event in others.
    try {
      if (!this.worker) {
        this.worker = new SolverWorker();
        this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
        this.worker.onerror = (event) => {
          event.preventDefault();
          this.fallBack();
        };
      }
      this.worker.postMessage(order);
    } catch {
      this.fallBack();
    }
  }

  private fallBack(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.fallback = import('./server.ts').then(({ createServer }) =>
      createServer((reply) => this.receive(reply)),
    );
    for (const { order } of this.pending.values()) this.post(order);
  }

  private receive(reply: Reply): void {
    if ('progress' in reply) this.pending.get(reply.id)?.onProgress?.(reply.progress);
    else if ('result' in reply) this.settle(reply.id)?.resolve(reply.result as never);
    else this.settle(reply.id)?.reject(new MinewiseError(reply.error.code, reply.error.message));
  }

  private settle(id: number): Pending | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    return pending;
  }
}
