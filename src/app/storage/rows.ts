import { isOver, type Attempt } from 'minewise/core';
import { makeSave, parseSave } from 'minewise/formats';
import * as v from 'valibot';
import { fingerprintOf } from './fingerprint.ts';
import type { DatedGame } from './saves.ts';
import { Timestamp, type AttemptRow, type Transaction } from './schema.ts';
import { tryOrUndefined } from './web-storage.ts';

export const makeRow = ({ game, savedAt }: DatedGame): AttemptRow => ({
  savedAt,
  save: makeSave(game),
  status: game.status,
  layout: fingerprintOf(game),
});

/** Reads the game under `id`. A row that cannot be read is moved, unchanged, to `setAside`. */
export async function readGame(
  tx: Transaction,
  name: 'attempts' | 'games',
  id: string,
): Promise<DatedGame | undefined> {
  const row = await tx.objectStore(name).get(id);
  if (row === undefined) return undefined;
  const dated = tryOrUndefined(() => ({
    savedAt: v.parse(Timestamp, 'finishedAt' in row ? row.finishedAt : row.savedAt),
    game: parseSave(row.save),
  }));
  const belongs = (game: Attempt): boolean => name === 'attempts' || isOver(game);
  if (dated && belongs(dated.game)) return dated;

  await tx.objectStore('setAside').add({ key: id, data: row });
  await tx.objectStore(name).delete(id);
  if (name === 'games') await tx.objectStore('summaries').delete(id);
  return undefined;
}
