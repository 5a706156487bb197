// The results of daily boards, and their streak.
import { fromIndex } from './history.ts';
import type { Store } from './store.ts';
import { setsRecords, type Summary } from './summary.ts';

const DAY_MS = 86_400_000;

/** Days since 1970. A bare date is read as UTC, where no day is short or long. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const addDays = (date: string, days: number): string =>
  new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);

/** The days in a row, up to `date`, whose daily board was won unassisted. */
export function dailyStreak(results: ReadonlyMap<string, Summary>, date: string): number {
  // Until a day's board has been played, the streak that ended the day before is still alive.
  const last = results.has(date) ? date : addDays(date, -1);
  for (let streak = 0; ; streak++) {
    const result = results.get(addDays(last, -streak));
    if (!result || !setsRecords(result)) return streak;
  }
}

/** The one result of each date: the first game on its daily board to end. */
export async function dailyResults(store: Store): Promise<Map<string, Summary>> {
  const games = await fromIndex(store, 'dailyDate');
  const results = new Map<string, Summary>();
  for (const game of games.sort((a, b) => a.finishedAt - b.finishedAt)) {
    if (game.dailyDate && !results.has(game.dailyDate)) results.set(game.dailyDate, game);
  }
  return results;
}
