// The figures of one technique, or of several together, in games and in puzzles.
import type { Technique } from '../proofs/proof.ts';
import type { GameAnalysis } from './analyze.ts';

export type Analysis = Omit<GameAnalysis, 'mistakes'>;

/** How one puzzle went. */
export interface PuzzleResult {
  readonly technique: Technique;
  /** Solved without a wrong move or a hint. */
  readonly found: boolean;
  /** The chance, below 1, that a blind pick would have been right. The default is 0. */
  readonly luck?: number;
}

/** How often something came up, and was found. Finds that luck explains are in neither. */
export interface Score {
  readonly cameUp: number;
  readonly found: number;
}

export interface Figures extends Score {
  /** False if it came up in games too seldom to tell. */
  readonly enough: boolean;
  /** The typical time to find it in a game. Null if there is too little to tell. */
  readonly ms: number | null;
  /** Null if there is too little to tell. */
  readonly trend: 'better' | 'steady' | 'worse' | null;
  /** The other figures are from games alone. */
  readonly puzzles: Score;
}

/** The fewest cases that a figure may rest on. */
export const ENOUGH = 5;
/** The standard deviation of the logarithm of a step's time. */
const LOG_TIME_SPREAD = 0.7;

const sum = (figures: readonly number[]): number => figures.reduce((a, b) => a + b, 0);

function scoreOf(found: number, missed: number, lucky: number): Score {
  const earned = Math.max(Math.round(found - lucky), 0);
  return { cameUp: earned + missed, found: earned };
}

/** Each score is rounded by itself first, so that a level's is the sum of the rows under it. */
export const addUp = (scores: readonly Score[]): Score => ({
  cameUp: sum(scores.map(({ cameUp }) => cameUp)),
  found: sum(scores.map(({ found }) => found)),
});

interface Total extends Score {
  /** How many finds were timed, and their geometric mean. */
  readonly timed: number;
  readonly ms: number;
}

export function totalOf(ids: readonly Technique[], games: readonly Analysis[]): Total {
  const tallies = games.flatMap(({ techniques }) => ids.flatMap((id) => techniques[id] ?? []));
  const lucky = sum(games.flatMap(({ luck }) => ids.map((id) => luck?.[id] ?? 0)));
  const timed = sum(tallies.map(({ found, ms }) => (ms ? found : 0)));
  return {
    ...scoreOf(
      sum(tallies.map(({ found }) => found)),
      sum(tallies.map(({ missed }) => missed)),
      lucky,
    ),
    timed,
    ms: Math.exp(sum(tallies.map(({ found, ms }) => (ms ? found * Math.log(ms) : 0))) / timed),
  };
}

/** For each blind pick that misses, `luck / (1 - luck)` others are right on average. */
export function puzzleScoreOf(ids: readonly Technique[], results: readonly PuzzleResult[]): Score {
  const tries = results.filter(({ technique }) => ids.includes(technique));
  const misses = tries.filter(({ found }) => !found);
  const lucky = sum(misses.map(({ luck = 0 }) => luck / (1 - luck)));
  return scoreOf(tries.length - misses.length, misses.length, lucky);
}

/** A change counts if it is two standard errors: first in the share found, else in the time. */
export function trendOf(ids: readonly Technique[], games: readonly Analysis[]): Figures['trend'] {
  const older = totalOf(ids, games.slice(0, games.length >> 1));
  const newer = totalOf(ids, games.slice(games.length >> 1));
  if (older.cameUp < ENOUGH || newer.cameUp < ENOUGH) return null;
  const share = (older.found + newer.found) / (older.cameUp + newer.cameUp);
  const gain = newer.found / newer.cameUp - older.found / older.cameUp;
  const gainError = Math.sqrt(share * (1 - share) * (1 / older.cameUp + 1 / newer.cameUp));
  if (Math.abs(gain) > Math.max(2 * gainError, 0.02)) return gain > 0 ? 'better' : 'worse';
  if (older.timed < ENOUGH || newer.timed < ENOUGH) return 'steady';
  const speedUp = Math.log(older.ms / newer.ms);
  const speedUpError = LOG_TIME_SPREAD * Math.sqrt(1 / older.timed + 1 / newer.timed);
  if (Math.abs(speedUp) <= Math.max(2 * speedUpError, 0.1)) return 'steady';
  return speedUp > 0 ? 'better' : 'worse';
}
