// What the player has chosen to do, and the exercise that it leads to.
import { orientPuzzle, TECHNIQUES } from 'minewise/solver';
import type { Mistake, Puzzle, PuzzleResult, Technique } from 'minewise/solver';
import { dueMistakes } from '../storage/mistakes.ts';
import { readProgress } from '../storage/practice.ts';
import type { Store } from '../storage/store.ts';
import type { Exercise } from './exercise.ts';
import type { LessonId } from './lessons.ts';
import type { ExerciseRequest } from './make-exercise.ts';

/** What Learn needs of the page. The two functions run in its worker. */
export interface LearnServices {
  readonly store: Store;
  readonly makeExercise: (request: ExerciseRequest, signal?: AbortSignal) => Promise<Exercise>;
  readonly analyzeHistory: (
    signal: AbortSignal,
    onProgress: (gamesLeft: number) => void,
  ) => Promise<void>;
}

export type Task =
  | { readonly kind: 'lesson'; readonly lesson: LessonId; readonly step: number }
  /** Without a technique, the puzzles follow the player's level. */
  | { readonly kind: 'puzzles'; readonly technique?: Technique }
  | { readonly kind: 'mistakes'; readonly id?: string; readonly cause?: Mistake['kind'] }
  | { readonly kind: 'shared'; readonly puzzle: Puzzle };

export interface Prepared {
  readonly task: Task;
  /** Absent when no mistake is due. */
  readonly exercise?: Exercise;
}

export async function prepare(
  { store, makeExercise }: LearnServices,
  task: Task,
  seed: number,
): Promise<Prepared> {
  switch (task.kind) {
    case 'lesson':
      return { task, exercise: await makeExercise({ ...task, seed }) };
    case 'shared':
      return { task, exercise: await makeExercise(task) };
    case 'puzzles': {
      // Puzzles need no storage. Without it they stay at the first level.
      const progress = task.technique
        ? undefined
        : await readProgress(store).catch(() => undefined);
      const technique = task.technique ?? chooseTechnique(progress?.puzzles ?? [], seed);
      return { task, exercise: await makeExercise({ technique, seed }) };
    }
    case 'mistakes': {
      const [due] = await dueMistakes(store);
      if (!due) return { task };
      // Each try is turned or mirrored another way, so that the answer cannot be learnt by rote.
      const puzzle = orientPuzzle(due.mistake, 1 + ((3 * due.tries + due.mistake.move) % 7));
      const exercise = { ...(await makeExercise({ puzzle })), technique: puzzle.technique };
      return { task: { kind: 'mistakes', id: due.id, cause: puzzle.kind }, exercise };
    }
  }
}

/** How many of the techniques up to the player's level are mixed together. */
const SPREAD = 4;

/**
 * The player's level is a place in `TECHNIQUES`. A puzzle that is found near or above it raises it
 * to the next technique, and a miss at or below it lowers it by two.
 */
export function chooseTechnique(results: readonly PuzzleResult[], seed: number): Technique {
  const level = results.reduce((now, { technique, found }) => {
    const place = TECHNIQUES.findIndex(({ id }) => id === technique);
    if (!found) return place <= now ? Math.max(now - 2, 1) : now;
    return place > now - SPREAD ? Math.min(Math.max(now, place) + 1, TECHNIQUES.length - 1) : now;
  }, 1);
  const choices = TECHNIQUES.slice(Math.max(level + 1 - SPREAD, 0), level + 1);
  return choices[seed % choices.length].id;
}
