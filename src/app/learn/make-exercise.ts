// The boards of Learn. This runs in the page's worker.
import { createGame, GRADES, play } from 'minewise/core';
import { explain, generateNoGuess, makePuzzle, mineProbabilities } from 'minewise/solver';
import type { Mistake, Puzzle, PuzzleOptions } from 'minewise/solver';
import { measurePuzzle } from '../../solver/puzzles/difficulty.ts';
import { certainCells } from '../../solver/puzzles/puzzle.ts';
import { fromPicture, type Exercise } from './exercise.ts';
import { isTechnique, LESSONS, type LessonId } from './lessons.ts';

export type ExerciseRequest =
  | { readonly lesson: LessonId; readonly step: number; readonly seed: number }
  | PuzzleOptions
  | { readonly puzzle: Puzzle }
  | { readonly id: string; readonly mistake: Mistake };

export function makeExercise(request: ExerciseRequest): Exercise {
  if ('puzzle' in request) return fromPuzzle(request.puzzle);
  if ('mistake' in request) return fromMistake(request.id, request.mistake);
  if ('lesson' in request) return fromLesson(request.lesson, request.step, request.seed);
  const puzzle = makePuzzle({ side: 7, ...request }) as Required<Puzzle>;
  return { ...fromPuzzle(puzzle), ...measurePuzzle(puzzle), technique: request.technique };
}

/** A puzzle asks for any cell of the same kind as its `cell`, or else for every cell that can be known. */
function fromPuzzle({ position, mines, cell }: Puzzle): Exercise {
  const certain = certainCells(position, mineProbabilities(position));
  const technique = explain(position, { cell })?.technique;
  const puzzle = { position, mines, ticked: [], technique };
  if (cell === undefined || !certain.includes(cell)) {
    return { ...puzzle, goal: 'settle', targets: certain };
  }
  const targets = certain.filter((other) => mines.includes(other) === mines.includes(cell));
  return { ...puzzle, goal: 'find', cell, targets };
}

/** The board stays as it stood, so any easier answers on it are given away by a mark. */
function fromMistake(id: string, mistake: Mistake): Exercise {
  const { position, cell, technique, kind, played } = mistake;
  const exercise = fromPuzzle(mistake);
  const levelOf = (at: number): number => explain(position, { cell: at })?.level ?? 0;
  const level = levelOf(cell);
  const ticked = exercise.targets.filter((target) => levelOf(target) < level);
  const targets = exercise.targets.filter((target) => !ticked.includes(target));
  return { ...exercise, ticked, targets, technique, mistake: { id, kind, played } };
}

function fromLesson(lesson: LessonId, index: number, seed: number): Exercise {
  const step = LESSONS[lesson][index];
  if ('picture' in step) return { ...fromPicture(step.picture), goal: step.goal, clue: step.clue };
  if (isTechnique(lesson)) return makeExercise({ technique: lesson, seed });
  if (lesson === 'reducing') return reducedPuzzle(seed);
  const firstCell = 27;
  const mines = generateNoGuess({ ...GRADES.junior, firstCell, seed, logic: 'easy' });
  const dig = { type: 'dig', cell: firstCell, ms: 0 } as const;
  const { cells } = play(createGame({ ...GRADES.junior, mines }), dig);
  return { position: { ...GRADES.junior, cells }, mines, targets: mines, goal: 'win' };
}

/** A 1-1 that shows only once flags are taken off its numbers. About every other one is such. */
function reducedPuzzle(seed: number): Exercise {
  const exercise = makeExercise({ technique: '1-1', seed });
  const isReduced = explain(exercise.position, { cell: exercise.cell })?.known.length;
  return isReduced ? exercise : reducedPuzzle((seed + 1) >>> 0);
}
