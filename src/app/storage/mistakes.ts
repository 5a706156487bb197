import type { MistakeRow, Transaction } from './schema.ts';
import type { Store } from './store.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** How long a mistake waits after a try. Found twice in a row, it does not come back. */
const WAITS = { firstMiss: 10 * MINUTE, laterMiss: DAY, found: 3 * DAY };

/** The most mistakes to offer at once, however long the history. */
const MOST_DUE = 20;

/** The mistakes to try now, the latest first. */
export async function dueMistakes(store: Store): Promise<MistakeRow[]> {
  const index = (await store.database()).transaction('mistakes').store.index('dueAt');
  const due: MistakeRow[] = [];
  for await (const { value } of index.iterate(IDBKeyRange.upperBound(Date.now()), 'prev')) {
    if (due.push(value) === MOST_DUE) break;
  }
  return due;
}

/** Stores a mistake with the schedule that the practice log gives it. */
export async function putMistake(
  tx: Transaction,
  { id, mistake, madeAt }: Pick<MistakeRow, 'id' | 'mistake' | 'madeAt'>,
): Promise<void> {
  const log = await tx.objectStore('practice').index('mistake').getAll(id);
  const tries = log.filter((row) => 'found' in row).sort((a, b) => a.at - b.at);
  let dueAt: number | undefined = madeAt;
  let last: 'found' | 'missed' | undefined;
  for (const { at, found } of tries) {
    // Finding it again at once, as in a second tab, does not show that it is remembered.
    if (dueAt === undefined || (last === 'found' && found && at < dueAt)) continue;
    if (found) dueAt = last === 'found' ? undefined : at + WAITS.found;
    else dueAt = at + (last === 'missed' ? WAITS.laterMiss : WAITS.firstMiss);
    last = found ? 'found' : 'missed';
  }
  await tx.objectStore('mistakes').put({ id, mistake, madeAt, dueAt }, id);
}

/** Brings a mistake's schedule up to date. One whose game is not analysed yet gets it then. */
export async function rescheduleMistake(tx: Transaction, id: string): Promise<void> {
  const row = await tx.objectStore('mistakes').get(id);
  if (row) await putMistake(tx, row);
}
