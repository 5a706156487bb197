import type { Game } from 'minewise/core';
import { database } from './database.ts';

/** 64 bits that stand for a layout: two lanes of FNV-1a, with different multipliers. */
export function fingerprintOf({ width, height, mines }: Game): string {
  const numbers = [width, height, ...(mines ?? [])];
  const lane = (prime: number): string =>
    (numbers.reduce((hash, n) => Math.imul(hash ^ n, prime), 0x811c9dc5) >>> 0).toString(36);
  return `${lane(0x01000193)}.${lane(0x5bd1e995)}`;
}

/** What this tab has marked: it saves a write at every move, and serves where storage is denied. */
const marked = new Set<string>();

/** Notes that the player knows this layout, so that playing it again is assisted. */
export async function markSeen(game: Game): Promise<void> {
  const fingerprint = fingerprintOf(game);
  if (marked.has(fingerprint)) return;
  marked.add(fingerprint);
  await database()
    .then((db) => db.put('seen', true, fingerprint))
    .catch(() => undefined);
}

export async function wasSeen(game: Game): Promise<boolean> {
  const fingerprint = fingerprintOf(game);
  const stored = await database()
    .then((db) => db.get('seen', fingerprint))
    .catch(() => undefined);
  return marked.has(fingerprint) || stored === true;
}
