import { openDB, type IDBPTransaction } from 'idb';
import type { Database, Schema, StoreName } from './schema.ts';
import { setsRecords, type Summary } from './summary.ts';

type Upgrade = IDBPTransaction<Schema, StoreName[], 'versionchange'>;

/** Each takes the database from the version that is its index to the next. */
const MIGRATIONS: ((db: Database, tx: Upgrade) => void)[] = [
  (db) => {
    db.createObjectStore('games');
    db.createObjectStore('summaries').createIndex('table', 'table');
    db.createObjectStore('seen');
    db.createObjectStore('setAside', { autoIncrement: true });
  },
  (db, tx) => {
    const attempts = db.createObjectStore('attempts');
    attempts.createIndex('status', 'status');
    attempts.createIndex('layout', 'layout');
    db.createObjectStore('preferences');
    tx.objectStore('summaries').createIndex('dailyDate', 'dailyDate');
    tx.objectStore('summaries').createIndex('finishedAt', 'finishedAt');
    tx.objectStore('summaries').createIndex('record', ['table', 'recordMs']);
    const practice = db.createObjectStore('practice');
    practice.createIndex('lesson', 'lesson');
    practice.createIndex('mistake', 'mistake');
    db.createObjectStore('analyses').createIndex('countedAt', 'countedAt');
    db.createObjectStore('mistakes').createIndex('dueAt', 'dueAt');
    // A failure aborts the upgrade, which `openDB` reports.
    addDailyDates(tx)
      .then(() => addRecordTimes(tx))
      .catch(() => undefined);
  },
  (_db, tx) => {
    // Nothing reads these two any more, and an index slows every write.
    tx.objectStore('summaries').deleteIndex('table');
    tx.objectStore('practice').deleteIndex('lesson');
    // The analyses now allow for luck, and name what lost a game. Learn makes them again.
    tx.objectStore('analyses')
      .clear()
      .catch(() => undefined);
  },
];

/** Version 1 kept a daily board's date in the text `origin`, and had an index on that. */
async function addDailyDates(tx: Upgrade): Promise<void> {
  const summaries = (
    tx as unknown as IDBPTransaction<unknown, ['summaries'], 'versionchange'>
  ).objectStore('summaries');
  if (!summaries.indexNames.contains('origin')) return;
  const labelled = summaries.index('origin').getAll() as Promise<(Summary & { origin: string })[]>;
  for (const { origin, ...summary } of await labelled) {
    const dailyDate = /^daily (.+)$/.exec(origin)?.[1];
    if (!dailyDate || typeof summary.id !== 'string') continue;
    await summaries.put({ ...summary, dailyDate }, summary.id);
  }
  summaries.deleteIndex('origin');
}

/** Puts the wins of version 1 in the index of best times. Each is checked when it is read from there. */
async function addRecordTimes(tx: Upgrade): Promise<void> {
  const summaries = tx.objectStore('summaries');
  const wins = (await summaries.getAll()).filter(
    (win) => typeof win?.id === 'string' && setsRecords(win),
  );
  await Promise.all(wins.map((win) => summaries.put({ ...win, recordMs: win.timeMs }, win.id)));
}

/** A frozen tab of an earlier release can hold up an upgrade for as long as it is open. */
const OPEN_TIMEOUT_MS = 5000;

/**
 * Gives a function that opens the database, or reuses the open connection. It rejects with a
 * `VersionError` if a later release has changed the database.
 */
export function createConnection(): () => Promise<Database> {
  let connection: Promise<Database> | undefined;
  const forget = (): void => {
    connection = undefined;
  };

  const open = async (): Promise<Database> =>
    openDB<Schema>('minewise', MIGRATIONS.length, {
      upgrade(db, from, _to, tx) {
        tx.done.catch(() => undefined);
        for (const migrate of MIGRATIONS.slice(from)) migrate(db, tx);
      },
      // A later release in another tab must not have to wait for this one.
      blocking(_from, _to, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });

  return () =>
    (connection ??= new Promise((resolve, reject) => {
      const timeout = new DOMException('The database did not open.', 'TimeoutError');
      const timer = setTimeout(reject, OPEN_TIMEOUT_MS, timeout);
      open()
        .finally(() => clearTimeout(timer))
        .then(
          (db) => resolve((connection = Promise.resolve(db))),
          (error: unknown) => {
            forget();
            reject(error);
          },
        );
    }));
}
