// The boards of Learn. This runs in the page's worker.
import { createGame, GRADES, play } from 'minewise/core';
import { generateNoGuess, makePuzzle, type Puzzle, type Technique } from 'minewise/solver';
import { fromPicture, fromPuzzle, type Exercise } from './exercise.ts';
import { isTechnique, LESSONS, type LessonId } from './lessons.ts';

export type ExerciseRequest =
  | { readonly lesson: LessonId; readonly step: number; readonly seed: number }
  | { readonly technique: Technique; readonly seed: number }
  | { readonly puzzle: Puzzle };

export function makeExercise(request: ExerciseRequest): Exercise {
  if ('puzzle' in request) return fromPuzzle(request.puzzle);
  if ('lesson' in request) return lessonExercise(request.lesson, request.step, request.seed);
  return { ...fromPuzzle(makePuzzle(request)), technique: request.technique };
}

function lessonExercise(lesson: LessonId, index: number, seed: number): Exercise {
  const step = LESSONS[lesson][index];
  if ('picture' in step) return { ...fromPicture(step.picture), goal: step.goal, clue: step.clue };
  if (isTechnique(lesson)) return fromPuzzle(makePuzzle({ technique: lesson, seed }));
  const firstCell = 27;
  const mines = generateNoGuess({ ...GRADES.junior, firstCell, seed, logic: 'easy' });
  const { cells } = play(createGame({ ...GRADES.junior, mines }), {
    type: 'dig',
    cell: firstCell,
    ms: 0,
  });
  return { position: { ...GRADES.junior, cells }, mines, targets: mines, goal: 'win' };
}
