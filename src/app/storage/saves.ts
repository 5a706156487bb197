import type { Attempt } from 'minewise/core';
import { parseSave, type Save } from 'minewise/formats';
import { keysUnder, read, write } from './local.ts';

/** A game as localStorage holds it. `savedAt` is in ms since 1970. */
export interface Saved {
  readonly savedAt: number;
  readonly save: Save;
}

export interface DatedGame {
  readonly savedAt: number;
  readonly game: Attempt;
}

export const readGame = (key: string): DatedGame | undefined =>
  read(key, ({ savedAt, save }: Saved) =>
    savedAt >= 0 ? { savedAt, game: parseSave(save) } : undefined,
  );

/** The readable games under a prefix, the latest first. */
export const readGames = (prefix: string): DatedGame[] =>
  keysUnder(prefix)
    .flatMap((key) => readGame(key) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

export const writeGame = (prefix: string, save: Save): boolean =>
  write(prefix + save.id, { savedAt: Date.now(), save } satisfies Saved);
