// Learn's progress is a log that only grows, so two tabs or a backup can add to it in any order.
import type { Technique } from 'minewise/solver';
import * as v from 'valibot';
import { rescheduleMistake } from './mistakes.ts';
import { PracticeSchema, type PracticeRow, type Transaction } from './schema.ts';
import { transact, type Store } from './store.ts';

const isPractice = (data: unknown): data is PracticeRow => v.is(PracticeSchema, data);

/** The first outcome of a puzzle. */
export type Try = Extract<PracticeRow, { found: boolean }> & { readonly technique: Technique };

/** What the player has done in Learn. */
export interface LearnProgress {
  /** The ids of the finished lessons. */
  readonly lessons: ReadonlySet<string>;
  /** The step of each lesson that was left halfway, the latest last. */
  readonly places: ReadonlyMap<string, number>;
  /** The oldest first. */
  readonly tries: readonly Try[];
}

export async function readProgress(store: Store): Promise<LearnProgress> {
  const rows = (await (await store.database()).getAll('practice')).filter(isPractice);
  const progress = {
    lessons: new Set<string>(),
    places: new Map<string, number>(),
    tries: [] as Try[],
  };
  for (const row of rows.sort((a, b) => a.at - b.at)) {
    if ('found' in row) progress.tries.push(row as Try);
    else if ('begun' in row) progress.places.set(row.begun, row.step);
    else {
      progress.lessons.add(row.lesson);
      progress.places.delete(row.lesson);
    }
  }
  return progress;
}

export const hasPractised = async (store: Store): Promise<boolean> =>
  (await (await store.database()).getAllKeys('practice', null, 1)).length > 0;

export const recordLesson = (store: Store, lesson: string): Promise<void> =>
  record(store, [{ id: `lesson ${lesson}`, at: Date.now(), lesson }]);

export const recordStep = (store: Store, begun: string, step: number): Promise<void> =>
  record(store, [{ id: `begun ${begun}`, at: Date.now(), begun, step }]);

/** A try at a mistake also sets when that comes back. */
export const recordTry = (store: Store, tried: Try): Promise<void> => record(store, [tried]);

/** Adds the `learn` field of a backup to the log. Counts what is new, and gives what is unreadable. */
export async function mergePractice(
  store: Store,
  learn: unknown = [],
): Promise<{ lessons: number; puzzles: number; rejected: unknown[] }> {
  const given: unknown[] = Array.isArray(learn) ? learn : [learn];
  const rows = given.filter(isPractice);
  const known = new Set(
    rows.length > 0 ? await (await store.database()).getAllKeys('practice') : [],
  );
  const added = rows.filter(({ id }) => !known.has(id));
  if (added.length > 0) await record(store, added);
  return {
    lessons: added.filter((row) => 'lesson' in row).length,
    puzzles: added.filter((row) => 'found' in row).length,
    rejected: given.filter((row) => !isPractice(row)),
  };
}

async function record(store: Store, rows: readonly PracticeRow[]): Promise<void> {
  await transact(store, (tx) => addRows(tx, rows));
  store.notify();
}

async function addRows(tx: Transaction, rows: readonly PracticeRow[]): Promise<void> {
  const log = tx.objectStore('practice');
  await Promise.all(rows.map((row) => log.put(row, row.id)));
  const mistakes = new Set(rows.flatMap((row) => ('mistake' in row && row.mistake) || []));
  await Promise.all([...mistakes].map((id) => rescheduleMistake(tx, id)));
}
