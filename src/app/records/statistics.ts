import { setsRecords, type Summary } from '../storage/summary.ts';

/** The record of one category. */
interface Statistics {
  readonly played: number;
  readonly won: number;
  /** The same for the latest games. */
  readonly recent: { readonly played: number; readonly won: number };
  /** The mean time of the wins that set one. */
  readonly averageMs?: number;
  /** Unassisted wins since the last loss. An assisted win neither adds to it nor ends it. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The wins that set a time, the fastest first. */
  readonly best: readonly Summary[];
}

const RECENT_GAMES = 20;

const setsTime = ({ recordMs }: Summary): boolean => recordMs !== undefined;

/** `games` are in the order in which they were finished. */
export function statisticsOf(games: readonly Summary[]): Statistics {
  let streak = 0;
  let bestStreak = 0;
  for (const game of games) {
    streak = game.won ? streak + Number(setsRecords(game)) : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const countOf = (some: readonly Summary[]) => ({
    played: some.length,
    won: some.filter(({ won }) => won).length,
  });
  const best = games.filter(setsTime).sort((a, b) => a.timeMs - b.timeMs);
  const totalMs = best.reduce((sum, { timeMs }) => sum + timeMs, 0);
  const averageMs = best.length > 0 ? totalMs / best.length : undefined;
  const recent = countOf(games.slice(-RECENT_GAMES));
  return { ...countOf(games), recent, averageMs, streak, bestStreak, best };
}

/** A run of consecutive unassisted wins: one point of the chart, and one row of its table. */
export interface Stretch {
  /** Its first and last win, counting from 1. */
  readonly from: number;
  readonly to: number;
  readonly finishedAt: number;
  readonly meanMs: number;
  /** The best time up to its end. */
  readonly recordMs: number;
}

/** The unassisted wins, in at most `most` stretches of equal length but for the last. */
export function progressOf(games: readonly Summary[], most = 40): Stretch[] {
  const wins = games.filter(setsTime);
  const length = Math.ceil(wins.length / most);
  const stretches: Stretch[] = [];
  for (let start = 0, recordMs = Infinity; start < wins.length; start += length) {
    const times = wins.slice(start, start + length).map(({ timeMs }) => timeMs);
    const to = start + times.length;
    const meanMs = times.reduce((sum, time) => sum + time) / times.length;
    recordMs = Math.min(recordMs, ...times);
    stretches.push({ from: start + 1, to, finishedAt: wins[to - 1].finishedAt, meanMs, recordMs });
  }
  return stretches;
}
