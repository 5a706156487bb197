import { WorkerError } from '../worker/errors.ts';

/** Wraps an `import()`, so that its failure can be told from a failure of the code that it loads. */
export const loadChunk = <Module>(module: Promise<Module>): Promise<Module> =>
  module.catch((cause: unknown) => {
    const error = new Error('A part of the page could not be loaded.', { cause });
    // A name, unlike a class, comes back from the worker.
    throw Object.assign(error, { name: 'ChunkError' });
  });

export const isLoadFailure = (error: unknown): boolean =>
  error instanceof WorkerError || (error as Error | undefined)?.name === 'ChunkError';
