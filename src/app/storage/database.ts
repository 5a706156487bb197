import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Backup } from 'minewise/formats';
import type { Summary } from '../records/summary.ts';

export type Finished = Backup['games'][number];

interface Schema extends DBSchema {
  /** Every finished game, whole, under its id. */
  games: { key: string; value: Finished };
  /** The figures of each game, so that no view has to replay one. They can be made again. */
  summaries: { key: string; value: Summary; indexes: { table: string; origin: string } };
  /** The fingerprints of the layouts that the player has seen. */
  seen: { key: string; value: true };
  /** Data that could not be read, as it was found. */
  setAside: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

/** The page's IndexedDB database. Rejects with a `VersionError` if a later release has changed it. */
export async function database(): Promise<Database> {
  const forget = (): void => {
    opened = undefined;
  };
  opened ??= openDB<Schema>('minewise', 1, {
    upgrade(db) {
      db.createObjectStore('games');
      const summaries = db.createObjectStore('summaries');
      summaries.createIndex('table', 'table');
      summaries.createIndex('origin', 'origin');
      db.createObjectStore('seen');
      db.createObjectStore('setAside', { autoIncrement: true });
    },
    // A later release in another tab must not have to wait for this one.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}
