// The results of daily boards, and their streak.
import { addDays } from './dates.ts';
import { fromIndex } from './history.ts';
import type { Store } from './store.ts';
import { setsRecords, type Summary } from './summary.ts';

/** The days in a row, up to `date`, whose daily board was won unassisted. */
export function dailyStreak(results: ReadonlyMap<string, Summary>, date: string): number {
  // Until a day's board has been played, the streak that ended the day before is still alive.
  const last = results.has(date) ? date : addDays(date, -1);
  for (let streak = 0; ; streak++) {
    const result = results.get(addDays(last, -streak));
    if (!result || !setsRecords(result)) return streak;
  }
}

/** For each date that has been played, its result or else the first late game on its board. */
export async function dailyGames(store: Store): Promise<Map<string, Summary>> {
  const games = await fromIndex(store, 'dailyDate');
  games.sort((a, b) => Number(a.late ?? 0) - Number(b.late ?? 0) || a.finishedAt - b.finishedAt);
  const firsts = new Map<string, Summary>();
  for (const game of games) {
    if (game.dailyDate && !firsts.has(game.dailyDate)) firsts.set(game.dailyDate, game);
  }
  return firsts;
}

/** The one result of each date: the first game on its daily board to end, if that was on its day. */
export const dailyResults = async (store: Store): Promise<Map<string, Summary>> =>
  new Map([...(await dailyGames(store))].filter(([, { late }]) => !late));
