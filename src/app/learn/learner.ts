// What the stored games and the practice log say of the player.
import { summarizeSkills, TECHNIQUES, type SkillsSummary } from 'minewise/solver';
import { LEVEL_RATINGS } from '../../solver/puzzles/difficulty.ts';
import { FIRST_RATING, ratingsAfter } from '../../solver/skills/rating.ts';
import { recentAnalyses } from '../storage/analyses.ts';
import { readProgress, type LearnProgress, type Try } from '../storage/practice.ts';
import { dateOf } from '../storage/dates.ts';
import type { Store } from '../storage/store.ts';

export interface Learner extends Omit<LearnProgress, 'tries'> {
  readonly skills: SkillsSummary;
  readonly rating: number;
  /** The rating after each try that counts towards it, the oldest first. */
  readonly ratings: readonly {
    readonly id: string;
    readonly at: number;
    readonly rating: number;
  }[];
  /** The tries in today's sets, the oldest first. */
  readonly today: readonly Try[];
}

/** A trend looks this far back. */
const TREND_GAMES = 100;

export async function readLearner(store: Store): Promise<Learner> {
  const [games, progress] = await Promise.all([
    recentAnalyses(store, TREND_GAMES),
    readProgress(store),
  ]);
  return learnerOf(games, progress);
}

function learnerOf(
  games: Parameters<typeof summarizeSkills>[0],
  { tries, ...lessons }: LearnProgress,
): Learner {
  const puzzles = tries.flatMap(ratedTry);
  const ratings = ratingsAfter(puzzles).map((rating, index) => ({ ...puzzles[index], rating }));
  const date = dateOf(new Date());
  return {
    ...lessons,
    skills: summarizeSkills(games, puzzles),
    rating: ratings.at(-1)?.rating ?? FIRST_RATING,
    ratings,
    today: tries.filter(({ set }) => set === date),
  };
}

export const NEWCOMER = learnerOf([], { lessons: new Set(), places: new Map(), tries: [] });

/**
 * A try counts unless its board was seen before, or no answer could be wrong. The release before
 * ratings asked for every cell, which luck does not find, and kept only the technique.
 */
function ratedTry(tried: Try): (Try & { difficulty: number; luck: number })[] {
  const level = TECHNIQUES.find(({ id }) => id === tried.technique)?.level;
  if (!level || tried.mistake || tried.luck === 1) return [];
  return [
    { ...tried, difficulty: tried.difficulty ?? LEVEL_RATINGS[level], luck: tried.luck ?? 0 },
  ];
}
