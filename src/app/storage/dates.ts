// Calendar dates, written as `2026-03-14`.
import type { Logic } from 'minewise/core';

const DAY_MS = 86_400_000;

/** The date on the player's own calendar. */
export const dateOf = (moment: Date): string =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Days since 1970. A bare date is read as UTC, where no day is short or long. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const addDays = (date: string, days: number): string =>
  new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

const WEEK: readonly Logic[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];

/** The hardest step that a date's board needs. */
export const dailyLogic = (date: string): Logic => WEEK[weekdayOf(date)];
