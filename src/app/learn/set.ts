// What the player should do next. A set has ten puzzles, each chosen as its turn comes.
import { TECHNIQUES, type Level, type Technique } from 'minewise/solver';
import { LEVEL_RATINGS } from '../../solver/puzzles/difficulty.ts';
import type { Try } from '../storage/practice.ts';
import type { MistakeRow } from '../storage/schema.ts';
import type { Learner } from './learner.ts';
import { LESSON_IDS, LESSONS_BY_LEVEL, type LessonId } from './lessons.ts';
import type { ExerciseRequest } from './make-exercise.ts';

/** Where no mistake is due, or no technique is weak, a puzzle at the player's level stands in. */
// prettier-ignore
const TURNS = [
  'weak', 'mistake', 'weak', 'mistake', 'stretch', 'mistake', 'weak', 'mistake', 'weak', 'stretch',
] as const;

export const SET_SIZE = TURNS.length;

/** A level is the player's once its plainest puzzles are at most so far above their rating. */
const REACH = 200;
/** The rating from which puzzles have each side, from 7 cells up. */
const SIDE_RATINGS = [0, 900, 1200, 1500];

/** How much board lies around the pattern. */
export const sideFor = (rating: number): number =>
  7 + SIDE_RATINGS.findLastIndex((least) => rating >= least);

function techniqueFor(rating: number, levelsUp: number, seed: number): Technique {
  const own = ([4, 3, 2] as Level[]).find((level) => LEVEL_RATINGS[level] <= rating + REACH) ?? 1;
  // With the counter at 0 any cell is right, so there is nothing to find.
  const choices = TECHNIQUES.filter(
    ({ id, level }) => level === Math.min(own + levelsUp, 4) && id !== 'no-mines-left',
  );
  return choices[seed % choices.length].id;
}

/** The puzzle that follows `set`. `due` are the mistakes that wait. */
export function nextInSet(
  set: readonly Try[],
  { rating, skills }: Learner,
  due: readonly MistakeRow[],
  seed: number,
): ExerciseRequest {
  const turn = TURNS[set.length];
  const mistake = due.find(({ id }) => !set.some((tried) => tried.mistake === id));
  if (turn === 'mistake' && mistake) return mistake;
  const weak = turn === 'weak' ? skills.recommendation?.technique : undefined;
  const technique = weak ?? techniqueFor(rating, Number(turn === 'stretch'), seed);
  return { technique, side: sideFor(rating), seed };
}

/** The lesson that is the player's next task, if that is not a set. */
export function nextLesson(learner: Learner, hasPlayed: boolean): LessonId | undefined {
  const { lessons, places, ratings, today, skills } = learner;
  const isNew = !hasPlayed && lessons.size + ratings.length === 0;
  if (isNew || (places.has('basics') && !lessons.has('basics') && !hasPlayed)) return 'basics';
  if (today.length === 0 || today.length % SET_SIZE > 0) return undefined;
  const begun = LESSON_IDS.filter((lesson) => places.has(lesson));
  const later = LESSON_IDS.filter((lesson) => !LESSONS_BY_LEVEL[1].includes(lesson));
  const weak = skills.recommendation?.technique ?? [];
  return begun.concat(weak, later).find((lesson) => !lessons.has(lesson));
}
