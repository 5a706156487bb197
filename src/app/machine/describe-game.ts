import type { Attempt } from 'minewise/core';
import { dailyNotice } from '../daily/notice.ts';
import { statisticsOf } from '../records/statistics.ts';
import { categoryKey } from '../storage/category.ts';
import { allSummaries } from '../storage/history.ts';
import { dailyDateOf } from '../storage/saves.ts';
import type { Store } from '../storage/store.ts';
import { phrase, type Notice } from '../texts/phrase.ts';

export interface GameToDescribe {
  readonly game: Attempt;
  readonly player?: string;
  readonly timeToBeatMs?: number;
  /** A move has just won or lost it. */
  readonly hasEnded?: boolean;
}

/** Says where a game came from or, at its end, what it did for the records. */
export async function describeGame(
  store: Store,
  { game, player, timeToBeatMs, hasEnded }: GameToDescribe,
): Promise<Notice | undefined> {
  if (game.owner === 'other')
    return { text: player ? phrase('playedBy', { player }) : phrase('importedGame') };
  const date = dailyDateOf(game);
  if (date) return dailyNotice(store, game, { date, timeToBeatMs });
  if (hasEnded) return recordNotice(store, game);
  if (!game.source) return undefined;
  return { text: phrase(game.source.kind === 'link' ? 'linkedBoard' : 'importedBoard') };
}

/** What a game that has just been recorded did for the best times, if anything. */
async function recordNotice(store: Store, game: Attempt): Promise<Notice | undefined> {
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
