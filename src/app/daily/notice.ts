import { gameMetrics, isOver, type Attempt } from 'minewise/core';
import { dailyResults, dailyStreak } from '../storage/daily.ts';
import { isLateDaily } from '../storage/saves.ts';
import type { Store } from '../storage/store.ts';
import { setsRecords, type Summary } from '../storage/summary.ts';
import { noonOf } from '../texts/format.ts';
import { phrase, type Notice } from '../texts/phrase.ts';

/** Says which day's board a game is on, and whether it counts. */
export async function dailyNotice(store: Store, game: Attempt, date: string): Promise<Notice> {
  const results = await dailyResults(store).catch(() => new Map<string, Summary>());
  const result = results.get(date);
  const isResult =
    result?.id === game.id && isOver(game) && result.timeMs === gameMetrics(game).timeMs;
  if (result && !isResult)
    return { text: phrase('dailyDecided', { date: noonOf(date), won: result.won }) };
  if (!result && isLateDaily(game)) return { text: phrase('dailyLate', { date: noonOf(date) }) };
  const text = phrase('dailyNotice', { date: noonOf(date), streak: dailyStreak(results, date) });
  if (!result) return { text };
  return { text, tone: setsRecords(result) ? 'good' : undefined, resultOf: game.id };
}
