import { isOver, type Attempt } from 'minewise/core';
import { isResumable, listAttempts } from './attempts.ts';
import { dateOf } from './dates.ts';
import { readPending } from './pending.ts';
import { dailyDateOf } from './saves.ts';
import type { Store } from './store.ts';

/** The game that a new tab opens with. */
export async function findGameToResume(store: Store): Promise<Attempt | undefined> {
  // Games are still pending only if the database has refused them.
  const pending = readPending(store).flatMap(({ given }) => given ?? []);
  const hasEnded = (id: string): boolean =>
    pending.some(({ game }) => game.id === id && isOver(game));
  const today = dateOf(new Date());
  return [...pending, ...(await listAttempts(store).catch(() => []))]
    .filter(isResumable)
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ game }) => game)
    .find((game) => {
      const date = dailyDateOf(game);
      // A daily board that was quit waits behind its key, and one of an earlier day under Records.
      const isPutAway = date && (date < today || game.interrupted === 'quit');
      return !isPutAway && !isOver(game) && (game.assisted || !hasEnded(game.id));
    });
}
