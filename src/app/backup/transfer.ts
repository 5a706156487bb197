import type { Settings } from 'minewise';
import { isOver } from 'minewise/core';
import { makeBackup, makeSave, parseSave, type ParsedBackup } from 'minewise/formats';
import { database } from '../storage/database.ts';
import { addGames, parseFinished } from '../storage/history.ts';
import { FINISHED, keysUnder, remove, UNFINISHED } from '../storage/local.ts';
import { readGame, readGames, writeGame } from '../storage/saves.ts';
import { markSeen } from '../storage/seen.ts';
import { setAside, unreadableItems } from '../storage/set-aside.ts';
import { readSettings } from '../storage/settings.ts';

/** Games are added this many at a time, so that the page stays alive through a long history. */
const BATCH = 200;

/** The text of a backup of everything stored. */
export async function exportAll(): Promise<string> {
  // Read first, and not filed first: a full disk is when a backup is most wanted.
  const waiting = readGames(FINISHED);
  const inProgress = readGames(UNFINISHED).map(({ game }) => makeSave(game));
  const settings: Settings = readSettings();
  const db = await database();
  const [ids, filed, aside] = await Promise.all([
    db.getAllKeys('games'),
    db.getAll('games'),
    db.getAll('setAside'),
  ]);
  const unfiled = waiting
    .filter(({ game }) => !ids.includes(game.id))
    .map(({ game, savedAt }) => ({ finishedAt: savedAt, save: makeSave(game) }));
  return makeBackup({
    games: [...filed, ...unfiled],
    inProgress,
    settings: { ...settings },
    setAside: [...aside, ...unreadableItems()],
  });
}

export interface MergeCounts {
  readonly added: number;
  readonly known: number;
  readonly unreadable: number;
}

/** Adds the games that are not here yet. Nothing that is here changes. */
export async function merge(
  backup: ParsedBackup,
  onProgress: (share: number) => void,
): Promise<MergeCounts> {
  const { games, inProgress, unreadable } = backup;
  const db = await database();
  const filed = new Set(await db.getAllKeys('games'));
  const missing = games.filter(({ save }) => !filed.has(save.id));
  let added = 0;
  for (let start = 0; start < missing.length; start += BATCH) {
    onProgress(start / missing.length);
    added += await addGames(missing.slice(start, start + BATCH).map(parseFinished));
  }
  for (const game of inProgress.map(parseSave)) {
    // An unassisted game that has ended since the backup must not come back for a second try.
    const isStale = isOver(game) || (filed.has(game.id) && !game.assisted);
    if (isStale || readGame(UNFINISHED + game.id)) continue;
    if (!writeGame(UNFINISHED, makeSave(game))) throw new DOMException('', 'QuotaExceededError');
    if (game.status === 'playing') await markSeen(game);
    added++;
  }
  await setAside([...backup.setAside, ...unreadable.map(({ data }) => ({ key: 'backup', data }))]);
  return { added, known: games.length + inProgress.length - added, unreadable: unreadable.length };
}

/** Deletes every game but the one on the board, and what was set aside. The settings stay. */
export async function deleteAll(keptId: string | undefined): Promise<void> {
  const db = await database();
  const tx = db.transaction([...db.objectStoreNames], 'readwrite');
  await Promise.all([
    ...[...tx.objectStoreNames].map((name) => tx.objectStore(name).clear()),
    tx.done,
  ]);
  for (const key of [...keysUnder(FINISHED), ...keysUnder(UNFINISHED)]) {
    if (key !== UNFINISHED + keptId) remove(key);
  }
}
