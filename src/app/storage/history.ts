import { isOver } from 'minewise/core';
import { makeSave, parseSave } from 'minewise/formats';
import { IMPORTED } from '../origins.ts';
import { isSummary, summarise, type Summary } from '../records/summary.ts';
import { database, type Finished } from './database.ts';
import { FINISHED, remove, tolerantly } from './local.ts';
import { readGames, type DatedGame } from './saves.ts';
import { fingerprintOf } from './seen.ts';

/** Adds the player's own finished games, but none whose id is there already. Counts those added. */
export async function addGames(games: readonly DatedGame[]): Promise<number> {
  const own = games.filter(({ game }) => isOver(game) && game.origin !== IMPORTED);
  if (own.length === 0) return 0;
  // Looking and adding share a transaction, so two tabs cannot both find a game missing.
  const tx = (await database()).transaction(['games', 'summaries', 'seen'], 'readwrite');
  const ids = new Set<string>();
  const add = async ({ game, savedAt: finishedAt }: DatedGame): Promise<unknown> => {
    const isKnown = await tx.objectStore('games').getKey(game.id);
    if (isKnown !== undefined || ids.has(game.id)) return;
    ids.add(game.id);
    return Promise.all([
      tx.objectStore('games').add({ finishedAt, save: makeSave(game) }, game.id),
      tx.objectStore('summaries').put(summarise(game, finishedAt), game.id),
      tx.objectStore('seen').put(true, fingerprintOf(game)),
    ]);
  };
  await Promise.all([...own.map(add), tx.done]);
  return ids.size;
}

/** Moves the finished games that wait in localStorage, from any tab, into the history. */
export async function fileWaitingGames(): Promise<void> {
  const waiting = readGames(FINISHED);
  await addGames(waiting);
  for (const { game } of waiting) remove(FINISHED + game.id);
}

const inOrder = (summaries: unknown[]): Summary[] =>
  summaries.filter(isSummary).sort((a, b) => a.finishedAt - b.finishedAt);

/** The summaries with one value, or a range of values, of an index. The oldest is first. */
export async function findSummaries(
  index: 'table' | 'origin',
  query: string | IDBKeyRange,
): Promise<Summary[]> {
  return inOrder(await (await database()).getAllFromIndex('summaries', index, query));
}

/** The summary of every game, the oldest first. Any that is missing or damaged is made again. */
export async function allSummaries(): Promise<Summary[]> {
  const db = await database();
  const [ids, stored] = await Promise.all([db.getAllKeys('games'), db.getAll('summaries')]);
  const summaries = new Map(stored.filter(isSummary).map((summary) => [summary.id, summary]));
  for (const id of ids.filter((id) => !summaries.has(id))) {
    const found = await findGame(id);
    if (!found) continue;
    const summary = summarise(found.game, found.savedAt);
    summaries.set(id, summary);
    await db.put('summaries', summary, id);
  }
  return ids.flatMap((id) => summaries.get(id) ?? []).sort((a, b) => a.finishedAt - b.finishedAt);
}

/** A game of the history. One that cannot be read is moved, unchanged, to the data set aside. */
export async function findGame(id: string): Promise<DatedGame | undefined> {
  const db = await database();
  const entry = await db.get('games', id);
  if (entry === undefined) return undefined;
  const found = tolerantly(() => parseFinished(entry));
  if (found && isSummary(summarise(found.game, found.savedAt))) return found;

  const tx = db.transaction(['games', 'summaries', 'setAside'], 'readwrite');
  await Promise.all([
    tx.objectStore('setAside').add({ key: id, data: entry }),
    tx.objectStore('games').delete(id),
    tx.objectStore('summaries').delete(id),
    tx.done,
  ]);
  return undefined;
}

export const parseFinished = ({ finishedAt, save }: Finished): DatedGame => ({
  savedAt: finishedAt,
  game: parseSave(save),
});
