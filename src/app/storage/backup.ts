import type { Settings } from 'minewise';
import { isOver, type Attempt } from 'minewise/core';
import { makeSave, writeBackup, type Backup } from 'minewise/formats';
import { discardAllPending, readPending } from './pending.ts';
import { dateOf } from './saves.ts';
import type { StoreName } from './schema.ts';
import { unreadableSettings } from './settings.ts';
import { transact, type Store } from './store.ts';

/** What deleting the games leaves alone. */
const KEPT_STORES: readonly StoreName[] = ['preferences'];

interface Export {
  readonly file: File;
  /** False if the database could not be read, so that the history is missing. */
  readonly isComplete: boolean;
}

/** A backup of everything that can be read. It writes nothing: it is most wanted on a full disk. */
export async function exportBackup(
  store: Store,
  unsavedGame: Attempt | null,
  settings: Settings,
): Promise<Export> {
  const pending = readPending(store);
  const stored = await store
    .database()
    .then((db) => {
      const tx = db.transaction(['games', 'attempts', 'setAside', 'practice']);
      const all = <Name extends 'games' | 'attempts' | 'setAside' | 'practice'>(name: Name) =>
        tx.objectStore(name).getAll();
      return Promise.all([all('games'), all('attempts'), all('setAside'), all('practice')]);
    })
    .catch(() => undefined);
  const [games = [], attempts = [], unreadable = [], practice = []] = stored ?? [];

  // A game may be listed twice, with different moves. An import keeps the one further along.
  const unsaved = pending.flatMap(({ given }) => given ?? []);
  if (unsavedGame && !unsavedGame.owner && unsavedGame.moves.length > 0)
    unsaved.push({ game: unsavedGame, savedAt: Date.now() });
  for (const { game, savedAt } of unsaved) {
    const save = makeSave(game);
    const rows = isOver(game) ? games : attempts;
    if (
      rows.some(
        (row) => row?.save?.id === save.id && (isOver(game) || row.save.moves === save.moves),
      )
    )
      continue;
    if (!isOver(game)) attempts.push({ savedAt, save, status: game.status });
    else if (game.source?.kind !== 'file') games.push({ finishedAt: savedAt, save });
  }

  const unfinished = attempts.filter(
    (row) => row?.save && !isOver(row) && (row.save.moves || row.save.source?.kind !== 'daily'),
  );
  const backup: Backup = {
    games,
    inProgress: unfinished.map(({ save, savedAt }) => ({ ...save, savedAt })),
    settings: { ...settings },
    ...(practice.length > 0 && { learn: practice }),
    setAside: [
      ...unreadable,
      ...pending.filter(({ given }) => !given).map(({ key, text }) => ({ key, data: text })),
      ...unreadableSettings(store),
    ],
  };
  const name = `minewise-${dateOf(new Date())}.json`;
  const file = new File([writeBackup(backup)], name, { type: 'application/json' });
  return { file, isComplete: stored !== undefined };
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
