import type { jobs } from './jobs.ts';
import { WorkerError } from './errors.ts';
import { WorkerClient } from './remote.ts';
import { runHere, type RunJob } from './run.ts';
// Only an inline worker survives every bundler that a host may use.
import SolverWorker from './worker.ts?worker&inline';

type Run = RunJob<typeof jobs>;

/** Runs the game's jobs in a worker, or on the main thread where a host forbids workers. */
export class SolverClient {
  private readonly worker = new WorkerClient<typeof jobs>(() => new SolverWorker());
  private isForbidden = false;

  readonly run: Run = async (...job) => {
    try {
      if (!this.isForbidden) return await this.worker.run(...job);
    } catch (error) {
      if (!(error instanceof WorkerError)) throw error;
      this.isForbidden = true;
    }
    const { jobs } = await import('./jobs.ts');
    return runHere(jobs)(...job);
  };

  /** Ends the worker. A later `run` starts afresh. */
  stop(): void {
    this.worker.stop();
  }
}
