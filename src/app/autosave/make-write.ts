import type { Attempt } from 'minewise/core';
import { discardGame, saveGames } from '../storage/attempts.ts';
import { dailyResults } from '../storage/daily.ts';
import { discardPending } from '../storage/pending.ts';
import { revealLayout } from '../storage/seen.ts';
import type { Store } from '../storage/store.ts';
import { movesOf, type Write } from './writes.ts';

/** Makes a write. For a save, gives the copy of the game that the store has kept. */
export async function makeWrite(store: Store, write: Write): Promise<Attempt | undefined> {
  if (write.kind === 'save') return (await saveGames(store, [write]))[0].game;
  if (write.kind === 'reveal') await revealLayout(store, write.game);
  if (write.kind === 'discard') {
    const { game, unlessUndecided: date } = write;
    if (date && !(await dailyResults(store)).has(date)) return undefined;
    discardPending(store, game.id);
    await discardGame(store, game.id, movesOf(game));
  }
  return undefined;
}
