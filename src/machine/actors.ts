import { fromPromise } from 'xstate';
import type { SolverActors } from './solver-actors.ts';
import type { SolverClient } from '../worker/client.ts';

/**
 * The actors for `gameMachine.provide`. They run in a worker that starts on first use, or in slices
 * on the same thread where there is none. `now` is the clock that stamps your events' `at`.
 */
// eslint-disable-next-line no-restricted-globals -- these actors are the machine's link to the outside
export function createSolverActors(now = (): number => performance.now()): {
  actors: SolverActors;
  /** Ends the worker. It starts again if it is needed. */
  stop: () => void;
} {
  let client: SolverClient | undefined;
  const run: SolverClient['run'] = async (name, input, signal, onProgress) => {
    const { SolverClient } = await import('../worker/client.ts');
    client ??= new SolverClient();
    // React's strict mode stops an actor and restarts it, and would take the cancelled job's
    // rejection for a failure. So a cancelled job never settles.
    return client
      .run(name, input, signal, onProgress)
      .catch((error: unknown) => (signal?.aborted ? new Promise(() => {}) : Promise.reject(error)));
  };

  const actors: SolverActors = {
    dealNoGuess: fromPromise(async ({ input: { onProgress, ...board }, signal }) => {
      const mines = await run('dealNoGuess', board, signal, onProgress);
      return { mines, at: now() };
    }),
    advise: fromPromise(({ input, signal }) => run('advise', input, signal)),
    judgeGame: fromPromise(({ input, signal }) =>
      run('judgeGame', input.game, signal, input.onProgress),
    ),
  };
  return { actors, stop: () => client?.stop() };
}
