import { isOver, type Attempt } from 'minewise/core';
import { discardAllPending, readPending } from './pending.ts';
import type { DatedGame } from './saves.ts';
import type { StoreName } from './schema.ts';
import { unreadableSettings } from './settings.ts';
import { transact, type Store } from './store.ts';

/** What deleting the games leaves alone. */
const KEPT_STORES: readonly StoreName[] = ['preferences'];

/** What a backup needs that is not in the database. A worker cannot read localStorage. */
export interface Unsaved {
  readonly games: readonly DatedGame[];
  readonly unreadable: readonly unknown[];
}

/** `shown` is the game on the board, if the store may lack it. */
export function readUnsaved(store: Store, shown: Attempt | null): Unsaved {
  const pending = readPending(store);
  const isOwn = shown && !shown.owner && shown.moves.length > 0;
  return {
    games: [
      ...pending.flatMap(({ given }) => given ?? []),
      ...(isOwn ? [{ game: shown, savedAt: Date.now() }] : []),
    ],
    unreadable: [
      ...pending.filter(({ given }) => !given).map(({ key, text }) => ({ key, data: text })),
      ...unreadableSettings(store),
    ],
  };
}

/** Deletes everything but the settings and the unfinished game with the id `keptId`. */
export async function deleteGames(store: Store, keptId = ''): Promise<void> {
  await transact(store, async (tx) => {
    const kept = await tx.objectStore('attempts').get(keptId);
    const names = [...tx.objectStoreNames].filter((name) => !KEPT_STORES.includes(name));
    await Promise.all(names.map((name) => tx.objectStore(name).clear()));
    if (kept && !isOver(kept)) await tx.objectStore('attempts').put(kept, keptId);
  });
  discardAllPending(store);
  store.notify();
}
