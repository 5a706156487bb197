import { dailyDateOf } from '../origins.ts';
import { setsRecords } from '../records/statistics.ts';
import type { Summary } from '../records/summary.ts';

const DAY_MS = 86_400_000;

/** The date on the player's own calendar, such as `2026-03-14`. */
export const dateOf = (moment: Date): string =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Days since 1970. A bare date is read as UTC, where no day is short or long. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** The days in a row, up to `date`, whose daily board was won unassisted. */
export function dailyStreak(games: readonly Summary[], date: string): number {
  const dayOf = ({ origin }: Summary): number => dayNumber(dailyDateOf(origin) ?? '');
  const won = new Set(games.filter(setsRecords).map(dayOf));
  const today = dayNumber(date);
  // Until a day's board has been played, the streak that ended the day before is still alive.
  const last = games.some((game) => dayOf(game) === today) ? today : today - 1;
  let streak = 0;
  while (won.has(last - streak)) streak++;
  return streak;
}
