// What the player has chosen to do, and the exercise that it leads to.
import type { Puzzle, Technique } from 'minewise/solver';
import { dueMistakes } from '../storage/mistakes.ts';
import type { Try } from '../storage/practice.ts';
import type { Store } from '../storage/store.ts';
import type { Exercise } from './exercise.ts';
import { LESSONS, type LessonId } from './lessons.ts';
import type { ExerciseRequest } from './make-exercise.ts';
import { NEWCOMER, readLearner } from './learner.ts';
import { nextInSet, SET_SIZE, sideFor } from './set.ts';

/** What Learn needs of the page. The two functions run in its worker. */
export interface LearnServices {
  readonly store: Store;
  readonly makeExercise: (request: ExerciseRequest) => Promise<Exercise>;
  readonly analyzeHistory: (
    signal: AbortSignal,
    onProgress: (gamesLeft: number) => void,
  ) => Promise<void>;
}

export type Task =
  /** Without a `step`, it goes on where the player left it. */
  | { readonly kind: 'lesson'; readonly lesson: LessonId; readonly step?: number }
  | { readonly kind: 'set' }
  | { readonly kind: 'puzzles'; readonly technique: Technique }
  | { readonly kind: 'mistakes' }
  | { readonly kind: 'shared'; readonly puzzle: Puzzle };

export interface Prepared {
  readonly task: Task;
  /** The tries so far in the set that is under way, or was last finished. */
  readonly set?: readonly Try[];
  /** Absent when no mistake is due. */
  readonly exercise?: Exercise;
}

export async function prepare(
  { store, makeExercise }: LearnServices,
  { task, set: setSoFar }: Prepared,
  seed: number,
): Promise<Prepared> {
  if (task.kind === 'shared') return { task, exercise: await makeExercise(task) };
  // Lessons and puzzles work without storage.
  const learner = await readLearner(store).catch(() => NEWCOMER);
  const side = sideFor(learner.rating);

  switch (task.kind) {
    case 'lesson': {
      const { lesson } = task;
      const place = learner.places.get(lesson) ?? 0;
      const step = task.step ?? (place < LESSONS[lesson].length ? place : 0);
      return { task: { ...task, step }, exercise: await makeExercise({ lesson, step, seed }) };
    }
    case 'puzzles':
      return { task, exercise: await makeExercise({ technique: task.technique, side, seed }) };
    case 'mistakes': {
      const [due] = await dueMistakes(store);
      return { task, exercise: due && (await makeExercise(due)) };
    }
    case 'set': {
      const { today } = learner;
      const stored = today.slice(today.length - (today.length % SET_SIZE));
      // Another tab may have gone on with it, or the store may have failed.
      const set = setSoFar && setSoFar.length >= stored.length ? setSoFar : stored;
      const due = await dueMistakes(store).catch(() => []);
      return { task, set, exercise: await makeExercise(nextInSet(set, learner, due, seed)) };
    }
  }
}
