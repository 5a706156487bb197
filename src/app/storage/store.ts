import { loadChunk } from '../load-chunk.ts';
import type { Database, Transaction } from './schema.ts';
import { createWebStorage, type WebStorage } from './web-storage.ts';

/** One tab's access to everything stored. The other modules here are functions over it. */
export interface Store {
  readonly database: () => Promise<Database>;
  readonly local: WebStorage;
  readonly session: WebStorage;
  /** Tells this tab's subscribers, and every other tab's, that the stored games changed. */
  readonly notify: () => void;
  /** Returns a function that unsubscribes. */
  readonly subscribe: (listener: (by: 'thisTab' | 'otherTab') => void) => () => void;
}

/** What the store needs of the browser, besides IndexedDB. */
interface StoreEnvironment {
  readonly localStorage: Storage;
  readonly sessionStorage: Storage;
  readonly BroadcastChannel: typeof BroadcastChannel;
}

export function createStore(environment: StoreEnvironment): Store {
  const listeners = new Set<Parameters<Store['subscribe']>[0]>();
  const channel = new environment.BroadcastChannel('minewise');
  channel.onmessage = () => listeners.forEach((listener) => listener('otherTab'));
  let connect: Store['database'] | undefined;
  return {
    async database() {
      if (connect) return connect();
      const { createConnection } = await loadChunk(import('./database.ts'));
      // Another call may have come first while the code loaded.
      connect ??= createConnection();
      return connect();
    },
    local: createWebStorage(() => environment.localStorage),
    session: createWebStorage(() => environment.sessionStorage),
    notify() {
      channel.postMessage('changed');
      listeners.forEach((listener) => listener('thisTab'));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Runs `work` as one transaction: no other tab writes meanwhile, and all is stored or nothing. */
export async function transact<Result>(
  store: Pick<Store, 'database'>,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const db = await store.database();
  const tx = db.transaction([...db.objectStoreNames], 'readwrite');
  const abort = (error: unknown): never => {
    if (!tx.error) tx.abort();
    throw error;
  };
  const [result] = await Promise.all([work(tx).catch(abort), tx.done]);
  return result;
}
