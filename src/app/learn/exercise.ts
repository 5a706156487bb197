// One board to work on, in a lesson or as a puzzle, and what a move does to it.
import { createGame, neighbours, play, type Game, type Move, type Position } from 'minewise/core';
import { explain, judgePuzzleMove } from 'minewise/solver';
import type { Mistake, Proof, Puzzle, Technique } from 'minewise/solver';

/** Plain JSON, so that a reload can return to it. */
export interface Exercise extends Puzzle {
  /** `find` asks for any one of the targets, and `settle` and `win` for all of them. */
  readonly goal: 'point' | 'settle' | 'find' | 'win' | 'guess';
  readonly targets: readonly number[];
  /** A puzzle's safe cells are ticked and stay covered: a new number would change the question. */
  readonly ticked?: readonly number[];
  /** The number that a lesson's words are about. */
  readonly clue?: number;
  readonly technique?: Technique;
  /** How hard it is, and how likely a blind pick is to be right: see `measurePuzzle`. */
  readonly difficulty?: number;
  readonly luck?: number;
  readonly mistake?: { readonly id: string } & Pick<Mistake, 'kind' | 'played'>;
  /** The cell that was chosen as a guess. */
  readonly guess?: number;
}

export type Action = Omit<Move, 'ms'>;

/** A move that could not be proved, and a layout in which it fails. */
export interface WrongMove extends Action {
  readonly risk: number;
  readonly counterexample: readonly number[];
  readonly proof: Proof | null;
}

/** Reads a lesson's picture: see `LessonStep`. */
export function fromPicture(picture: string): Pick<Exercise, 'position' | 'mines' | 'targets'> {
  const rows = picture.split(' ');
  const signs = [...rows.join('')];
  const cellsWith = (wanted: string): number[] =>
    signs.flatMap((sign, cell) => (wanted.includes(sign) ? cell : []));
  const mines = cellsWith('F*m');
  const cells = signs.map((sign) =>
    /\d/.test(sign) ? Number(sign) : sign === 'F' ? 'flag' : 'hidden',
  );
  const position = { width: rows[0].length, height: rows.length, mineCount: mines.length, cells };
  return { position, mines, targets: cellsWith('ms') };
}

const isOpenToPlay = ({ position, ticked }: Exercise, cell: number): boolean =>
  position.cells[cell] === 'hidden' && !ticked?.includes(cell);

export const targetsLeft = (exercise: Exercise): number[] =>
  exercise.targets.filter((cell) => isOpenToPlay(exercise, cell));

export function isSolved(exercise: Exercise): boolean {
  if (exercise.goal === 'guess') return exercise.guess !== undefined;
  if (exercise.goal === 'find') return targetsLeft(exercise).length < exercise.targets.length;
  return exercise.goal !== 'point' && targetsLeft(exercise).length === 0;
}

/** The cells that an action would dig or flag. Flags are always right, so they cannot be removed. */
export function cellsPlayedBy(exercise: Exercise, { type, cell }: Action): number[] {
  const { position, goal } = exercise;
  if (goal === 'point' || type === 'question' || (goal === 'guess' && type !== 'dig')) return [];
  if (type !== 'chord') return isOpenToPlay(exercise, cell) ? [cell] : [];
  // Auto-open could be tried on every number at no risk.
  if (goal === 'find') return [];
  const around = neighbours(position, cell);
  const flags = around.filter((next) => position.cells[next] === 'flag').length;
  return flags === position.cells[cell]
    ? around.filter((next) => isOpenToPlay(exercise, next))
    : [];
}

/** What is wrong with an action, if it cannot be proved. A chord on right flags always can. */
export function findFault(exercise: Exercise, action: Action): WrongMove | undefined {
  const { type, cell } = action;
  if (exercise.goal === 'guess' || (type !== 'dig' && type !== 'flag')) return undefined;
  const verdict = judgePuzzleMove(exercise.position, { type, cell });
  if (verdict.right) return undefined;
  const { risk, counterexample, proof } = verdict;
  return { type, cell, risk, counterexample, proof };
}

/** The exercise after a right action. */
export function apply(exercise: Exercise, action: Action): Exercise {
  const { position, mines, ticked, goal } = exercise;
  if (goal === 'guess') return { ...exercise, guess: action.cell };
  if (ticked && action.type !== 'flag') {
    return { ...exercise, ticked: [...ticked, ...cellsPlayedBy(exercise, action)] };
  }
  if (ticked)
    return {
      ...exercise,
      position: { ...position, cells: position.cells.with(action.cell, 'flag') },
    };
  const { width, height } = position;
  const covered = createGame({ width, height, mines, rules: { win: 'clear' } });
  const game = { ...covered, cells: position.cells, status: 'playing' } as Game;
  const { cells } = play(game, { ...action, ms: 0 });
  return { ...exercise, position: { ...position, cells } };
}

/** The proof of what to do next: near a lesson's number or the cursor, or of a puzzle's next cell. */
export function nextProof(exercise: Exercise, cursor?: number): Proof | null {
  const { position, ticked, cell, clue = cursor } = exercise;
  if (cell !== undefined) return explain(position, { cell });
  const simplest = explain(position, { near: clue });
  const left = targetsLeft(exercise);
  const helps = [...(simplest?.safe ?? []), ...(simplest?.mines ?? [])].some((settled) =>
    left.includes(settled),
  );
  return helps || (!ticked && simplest) ? simplest : explain(position, { cell: left[0] });
}

/** The proof of the cell that the player found, or else of the exercise as it was `asked`. */
export function proofOfAnswer(asked: Exercise, solved: Exercise): Proof | null {
  const found = asked.targets.find((cell) => !isOpenToPlay(solved, cell));
  return nextProof(asked.goal === 'find' ? { ...asked, cell: found } : asked);
}

/** The position with these mines on show. */
export function withMines(position: Position, mines: readonly number[]): Position {
  const cells = position.cells.map((shown, cell) =>
    (shown === 'hidden' || shown === 'unseen') && mines.includes(cell) ? 'mine' : shown,
  );
  return { ...position, cells };
}
