import type { HomeContent } from 'minewise';
import { GRADES, type Attempt, type Rules } from 'minewise/core';
import { useCallback } from 'react';
import { useQuery } from './components/use-query.ts';
import { listUnfinished } from './storage/attempts.ts';
import { dailyResults, dailyStreak } from './storage/daily.ts';
import { bestTime, hasHistory } from './storage/history.ts';
import { dueMistakes } from './storage/mistakes.ts';
import { hasPractised } from './storage/practice.ts';
import { dateOf } from './storage/saves.ts';
import type { Store } from './storage/store.ts';
import { categoryKey } from './storage/summary.ts';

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

async function readHome(store: Store, rules: Rules): Promise<HomeData> {
  const today = dateOf(new Date());
  const times = Object.entries(GRADES).map(async ([grade, size]) => [
    grade,
    await bestTime(store, categoryKey({ ...size, rules })),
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

/** Reads the store only while no game is on the board, and never the whole history. */
export function useHome(
  store: Store,
  isHome: boolean,
  rules: Partial<Rules> = {},
): HomeData | undefined {
  const { firstDig = 'opening', win = 'flags', noGuess = false } = rules;
  const logic = noGuess ? rules.logic : undefined;
  const query = useCallback(
    (from: Store) => readHome(from, { firstDig, win, noGuess, logic }),
    [firstDig, win, noGuess, logic],
  );
  return useQuery(store, isHome ? query : undefined).data;
}
