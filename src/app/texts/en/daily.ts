import type { Summary } from '../../storage/summary.ts';
import { countOf, format } from './format.ts';

const { bbbv, day, decimal, seconds } = format;

export const daily = {
  dailyNotice: (date: string, streak: number): string =>
    `Daily board, ${day(date)}.${streak > 0 ? ` Streak: ${countOf(streak, 'day')}.` : ''}`,
  dailyStreak: (streak: number): string => `Daily streak: ${countOf(streak, 'day')}`,
  dailyResult: 'Daily result',
  dailyResultNote: 'Your first try. It does not show where the mines are.',
  dailyLine: (date: string, game: Summary, streak: number): string =>
    [
      `Minewise daily ${date}`,
      game.won ? `🚩 won in ${seconds(game.timeMs)}` : `💥 lost at 3BV ${bbbv(game)}`,
      ...(game.assisted
        ? ['assisted']
        : game.bbbvPerSecond
          ? [`${decimal(game.bbbvPerSecond)} 3BV/s`]
          : []),
      ...(streak > 1 ? [`${streak} days in a row`] : []),
    ].join(' · '),
  dailyLate: (date: string): string => `Daily board, ${day(date)}. Too late to count.`,
  dailyDecided: (date: string, won: boolean): string =>
    `Daily board, ${day(date)}. Your first try counts: ${won ? 'won' : 'lost'}.`,
  dailyOf: (date: string): string => `daily board, ${day(date)}`,
};
