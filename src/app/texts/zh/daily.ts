import type { daily as en } from '../en/daily.ts';
import { format } from './format.ts';

const { bbbv, day, decimal, seconds } = format;

export const daily: typeof en = {
  dailyNotice: (date, streak) =>
    `每日一局，${day(date)}。${streak > 0 ? `已连胜 ${streak} 天。` : ''}`,
  dailyStreak: (streak) => `每日一局已连胜 ${streak} 天`,
  dailyResult: '每日一局成绩',
  dailyResultNote: '以第一次尝试为准，不会泄露雷的位置。',
  dailyLine: (date, game, streak) =>
    [
      `Minewise 每日一局 ${date}`,
      game.won ? `🚩 用时 ${seconds(game.timeMs)}` : `💥 止步于 3BV ${bbbv(game)}`,
      ...(game.assisted
        ? ['有辅助']
        : game.bbbvPerSecond
          ? [`${decimal(game.bbbvPerSecond)} 3BV/s`]
          : []),
      ...(streak > 1 ? [`连胜 ${streak} 天`] : []),
    ].join(' · '),
  dailyLate: (date) => `每日一局，${day(date)}。已过期，不计成绩。`,
  dailyDecided: (date, won) => `每日一局，${day(date)}。成绩以第一次为准：${won ? '胜' : '负'}。`,
  dailyOf: (date) => `每日一局，${day(date)}`,
};
