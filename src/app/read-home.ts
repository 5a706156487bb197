import type { HomeContent } from 'minewise';
import { createGame, GRADES, type Attempt, type Rules } from 'minewise/core';
import { listUnfinished } from './storage/attempts.ts';
import { dailyResults, dailyStreak } from './storage/daily.ts';
import { bestTime, hasHistory } from './storage/history.ts';
import { dueMistakes } from './storage/mistakes.ts';
import { hasPractised } from './storage/practice.ts';
import { dateOf } from './storage/dates.ts';
import type { Store } from './storage/store.ts';
import { categoryKey } from './storage/category.ts';

/** What the grade prompt shows of the player's own past. */
export interface HomeData {
  /** Absent until a game has been finished. */
  readonly bestTimes: HomeContent['bestTimes'];
  /** The latest game that was left unfinished. */
  readonly unfinished?: Attempt;
  readonly dailyStreak: number;
  /** Whether today's board was won, once it has been played. */
  readonly wonDaily?: boolean;
  readonly mistakesDue: number;
  readonly hasLearnt: boolean;
}

export async function readHome(store: Store, rules?: Partial<Rules>): Promise<HomeData> {
  const today = dateOf(new Date());
  const times = Object.entries(GRADES).map(async ([grade, size]) => [
    grade,
    await bestTime(store, categoryKey(createGame({ ...size, rules, seed: 0 }))),
  ]);
  const [hasPlayed, best, [latest], dailies, mistakes, hasLearnt] = await Promise.all([
    hasHistory(store),
    Promise.all(times),
    listUnfinished(store),
    dailyResults(store),
    dueMistakes(store),
    hasPractised(store),
  ]);
  return {
    bestTimes: hasPlayed ? Object.fromEntries(best) : undefined,
    unfinished: latest?.game,
    dailyStreak: dailyStreak(dailies, today),
    wonDaily: dailies.get(today)?.won,
    mistakesDue: mistakes.length,
    hasLearnt,
  };
}
