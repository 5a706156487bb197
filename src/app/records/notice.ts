import type { Attempt } from 'minewise/core';
import { allSummaries } from '../storage/history.ts';
import type { Store } from '../storage/store.ts';
import { categoryKey } from '../storage/summary.ts';
import { phrase, type Notice } from '../texts/phrase.ts';
import { statisticsOf } from './statistics.ts';

/** What a game that has just been recorded did for the best times, if anything. */
export async function recordNotice(store: Store, game: Attempt): Promise<Notice | undefined> {
  if (game.status !== 'won' || game.assisted) return undefined;
  const resultOf = game.id;
  const category = categoryKey(game);
  const games = (await allSummaries(store)).filter(({ table }) => table === category);
  const { best, streak } = statisticsOf(games);
  const [first, second] = best;
  const place = best.findIndex(({ id }) => id === game.id);
  if (place > 0)
    return { text: phrase('standing', { seconds: first.timeMs / 1000, streak }), resultOf };
  if (place < 0) return undefined;
  const text = second ? phrase('newBest', { seconds: second.timeMs / 1000 }) : phrase('firstWin');
  return { text, tone: 'good', resultOf };
}
