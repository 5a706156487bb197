import { gameMetrics, isOver, type Attempt } from 'minewise/core';
import type { DailyLink } from '../daily-link.ts';
import { dailyResults, dailyStreak } from '../storage/daily.ts';
import { isLateDaily } from '../storage/saves.ts';
import type { Store } from '../storage/store.ts';
import { setsRecords, type Summary } from '../storage/summary.ts';
import { noonOf } from '../texts/format.ts';
import { phrase, type Notice, type Phrase } from '../texts/phrase.ts';

/** Says which day's board a game is on, how hard it is, and whether it counts. */
export async function dailyNotice(
  store: Store,
  game: Attempt,
  { date, timeToBeatMs }: DailyLink,
): Promise<Notice> {
  const results = await dailyResults(store).catch(() => new Map<string, Summary>());
  const result = results.get(date);
  const isResult =
    result?.id === game.id && isOver(game) && result.timeMs === gameMetrics(game).timeMs;
  // A board that was begun before the days had grades has none.
  const board = { date: noonOf(date), logic: game.rules.logic ?? 'none' };
  const more = timeToBeatMs ? compareTimes(game, timeToBeatMs) : undefined;

  if (result && !isResult)
    return { text: phrase('dailyDecided', { ...board, won: result.won }), more };
  if (!result && isLateDaily(game)) return { text: phrase('dailyLate', board), more };
  const streak = dailyStreak(results, date);
  const text = phrase('dailyNotice', { ...board, streak });
  if (!result) return { text, more };
  if (!setsRecords(result)) return { text, resultOf: game.id };
  // A phone's result has one line for this.
  return { text: phrase('dailyWon', { streak }), more, tone: 'good', resultOf: game.id };
}

function compareTimes(game: Attempt, timeToBeatMs: number): Phrase {
  const hasBeaten =
    game.status === 'won' && !game.assisted && gameMetrics(game).timeMs < timeToBeatMs;
  return phrase(hasBeaten ? 'timeBeaten' : 'timeToBeat', { seconds: timeToBeatMs / 1000 });
}
