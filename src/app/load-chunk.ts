import { WorkerError } from '../worker/remote.ts';

/** A part of the page that is loaded on demand could not be fetched. */
class ChunkError extends Error {}

export const isLoadFailure = (error: unknown): boolean =>
  error instanceof ChunkError || error instanceof WorkerError;

/**
 * Wraps an `import()`, so that its failure can be told from a failure of the code that it loads.
 * Never chain `.then` on the `import()` itself: Vite fetches the part's style sheet before that
 * chain, which then does not hear of its failure.
 */
export const loadChunk = <Module>(module: Promise<Module>): Promise<Module> =>
  module.catch((cause: unknown) => {
    throw new ChunkError('A part of the page could not be loaded.', { cause });
  });
