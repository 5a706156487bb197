// Games in localStorage, on their way into the database. This release puts one there when the
// database cannot take it in time. The first release kept all its unsaved games there.
import { isOver } from 'minewise/core';
import { makeSave, parseSave } from 'minewise/formats';
import * as v from 'valibot';
import { loadChunk } from '../load-chunk.ts';
import type { GivenGame } from './merge.ts';
import { Timestamp } from './schema.ts';
import { setAside } from './set-aside.ts';
import type { Store } from './store.ts';
import { tryOrUndefined } from './web-storage.ts';

const PENDING = 'minewise.pending.';
const V1_UNFINISHED = 'minewise.unfinished.';
const V1_FINISHED = 'minewise.finished.';

const Entry = v.object({ savedAt: Timestamp, save: v.unknown(), base: v.optional(v.string()) });

interface PendingEntry {
  readonly key: string;
  readonly text: string;
  /** Absent if the text cannot be read. */
  readonly given?: GivenGame;
}

/** An ending has a key of its own, so that playing on after an undo does not overwrite it. */
const keyOf = ({ game, savedAt }: GivenGame): string =>
  PENDING + game.id + (isOver(game) ? `.${savedAt}` : '');

const pendingKeys = (store: Store): string[] =>
  store.local
    .keys()
    .filter((key) =>
      [PENDING, V1_UNFINISHED, V1_FINISHED].some((prefix) => key.startsWith(prefix)),
    );

/** Writes at once, which the database cannot: a closing tab does not wait for a transaction. */
export function writePending(store: Store, given: GivenGame): void {
  const { game, savedAt, base } = given;
  const isWritten = store.local.set(keyOf(given), { savedAt, save: makeSave(game), base });
  if (isWritten && isOver(game)) store.local.remove(PENDING + game.id);
}

/** Removes what `writePending` wrote, now that the database has that copy or a later one. */
export const removePending = (store: Store, given: GivenGame): void =>
  store.local.remove(keyOf(given));

/** Removes an unfinished game that the player has given up, so that it is not taken in again. */
export function discardPending(store: Store, id: string): void {
  for (const prefix of [PENDING, V1_UNFINISHED]) store.local.remove(prefix + id);
}

export const discardAllPending = (store: Store): void =>
  pendingKeys(store).forEach(store.local.remove);

/** The entries, the oldest first. */
export function readPending(store: Store): PendingEntry[] {
  const entries = pendingKeys(store).flatMap((key) => {
    const text = store.local.get(key);
    if (text === undefined) return [];
    const given = tryOrUndefined(() => {
      const { save, ...rest } = v.parse(Entry, JSON.parse(text));
      return { ...rest, game: parseSave(save) };
    });
    return [{ key, text, given }];
  });
  return entries.sort((a, b) => (a.given?.savedAt ?? 0) - (b.given?.savedAt ?? 0));
}

/** Moves the pending games into the database. Gives how many were unreadable, and so set aside. */
export async function flushPendingGames(store: Store): Promise<number> {
  const entries = readPending(store);
  if (entries.length === 0) return 0;
  const unreadable = entries.filter(({ given }) => !given);
  const { saveGames } = await loadChunk(import('./attempts.ts'));
  await saveGames(
    store,
    entries.flatMap(({ given }) => given ?? []),
  );
  await setAside(
    store,
    unreadable.map(({ key, text }) => ({ key, data: text })),
  );
  for (const { key, text } of entries) if (store.local.get(key) === text) store.local.remove(key);
  return unreadable.length;
}
