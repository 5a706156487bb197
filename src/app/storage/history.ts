import { readGame } from './rows.ts';
import type { DatedGame } from './saves.ts';
import { transact, type Store } from './store.ts';
import { isSummary, summarize, type Summary } from './summary.ts';

/** A game of the history, as it first ended. */
export const findGame = (store: Store, id: string): Promise<DatedGame | undefined> =>
  transact(store, (tx) => readGame(tx, 'games', id));

/** The oldest first. A game dated in the future was played under a wrong clock, so it comes first. */
function inOrder(summaries: readonly Summary[]): Summary[] {
  const now = Date.now();
  const isPast = ({ finishedAt }: Summary): number => Number(finishedAt <= now);
  return summaries.toSorted((a, b) => isPast(a) - isPast(b) || a.finishedAt - b.finishedAt);
}

/** So many summaries are made in one transaction, which holds up the saving of moves. */
const BATCH = 200;

/** Makes summaries again from their games. One whose game cannot be read is removed. */
async function remake(store: Store, ids: readonly string[]): Promise<Summary[]> {
  const made: Summary[] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    await transact(store, async (tx) => {
      for (const id of ids.slice(start, start + BATCH)) {
        const found = await readGame(tx, 'games', id);
        const summary = found && summarize(found.game, found.savedAt);
        if (summary) made.push(summary);
        const summaries = tx.objectStore('summaries');
        await (summary ? summaries.put(summary, id) : summaries.delete(id));
      }
    });
  }
  return made;
}

/** The summaries of these games. Any that is missing, damaged or outdated is made again. */
async function complete(
  store: Store,
  ids: readonly string[],
  stored: readonly unknown[],
): Promise<Summary[]> {
  const valid = new Map(stored.filter(isSummary).map((summary) => [summary.id, summary]));
  const missing = ids.filter((id) => !valid.has(id));
  return [...ids.flatMap((id) => valid.get(id) ?? []), ...(await remake(store, missing))];
}

export async function fromIndex(
  store: Store,
  name: 'dailyDate' | 'record',
  query?: IDBKeyRange,
  count?: number,
): Promise<Summary[]> {
  const index = (await store.database()).transaction('summaries').store.index(name);
  const [ids, stored] = await Promise.all([
    index.getAllKeys(query, count),
    index.getAll(query, count),
  ]);
  return complete(store, ids, stored);
}

/** So many summaries are read and checked in one task, which holds up the page. */
const READ_BATCH = 1000;

/** The summary of every game, the oldest first. */
export async function allSummaries(store: Store): Promise<Summary[]> {
  const db = await store.database();
  const all: Summary[] = [];
  for (let after: IDBKeyRange | undefined; ;) {
    const ids = await db.getAllKeys('games', after, READ_BATCH);
    if (ids.length === 0) return inOrder(all);
    const last = ids[ids.length - 1];
    const stored = await db.getAll('summaries', IDBKeyRange.bound(ids[0], last));
    all.push(...(await complete(store, ids, stored)));
    after = IDBKeyRange.lowerBound(last, true);
  }
}

/** A category's best time, if it has one. It reads one game's summary, however many there are. */
export async function bestTime(store: Store, category: string): Promise<number | undefined> {
  const range = IDBKeyRange.bound([category, 0], [category, Infinity]);
  const [best] = await fromIndex(store, 'record', range, 1);
  if (best?.recordMs !== undefined) return best.recordMs;
  // A summary that was made again may have left the index, and another now comes first.
  const hasOthers = await (await store.database()).getKeyFromIndex('summaries', 'record', range);
  return hasOthers === undefined ? undefined : bestTime(store, category);
}

export const hasHistory = async (store: Store): Promise<boolean> =>
  (await (await store.database()).getAllKeys('games', null, 1)).length > 0;
