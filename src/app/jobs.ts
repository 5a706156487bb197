import type { ExportRequest } from './backup/export.ts';
import { dailyBoard } from './daily/board.ts';
import { findFault } from './editor/find-fault.ts';
import type { PictureRequest } from './editor/read-picture.ts';
import { makeExercise } from './learn/make-exercise.ts';
import { analyzeHistory } from './learn/skills/analyze-history.ts';
import { loadChunk } from './load-chunk.ts';
import type { Store } from './storage/store.ts';

export type PageJobs = ReturnType<typeof createJobs>;

/**
 * The page's slow work, which `services.run` runs in the page's own worker. A host's game never
 * carries it. A job that few visits need imports its code when it is first run.
 */
export const createJobs = (store: Store) => ({
  dailyBoard,
  makeExercise,
  findFault,
  readPicture: async (request: PictureRequest) =>
    (await loadChunk(import('./editor/read-picture.ts'))).readPicture(request),
  analyzeHistory: (limit: number) => analyzeHistory(store, limit),
  exportBackup: async (request: ExportRequest) =>
    (await loadChunk(import('./backup/export.ts'))).exportBackup(store, request),
  importBackup: async (file: Blob) =>
    (await loadChunk(import('./backup/import.ts'))).importBackup(store, file),
});
