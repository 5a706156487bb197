import { fromPromise, type OutputFrom, type PromiseActorLogic } from 'xstate';
import { MinewiseError } from '../core/errors.ts';
import type { Game, Position } from '../core/game.ts';
import type { Size } from '../core/size.ts';
import type { Hint, Odds, Review } from '../solver/answers.ts';

/** Long work reports the share that is done, from 0 to 1. */
export interface Reports {
  readonly onProgress: (share: number) => void;
}

/** The slow work that the machine hands out. Leaving a state cancels its work. */
export interface SolverActors {
  /** Finds a no-guess layout. `at` is the timestamp from which the clock then runs. */
  dealNoGuess: PromiseActorLogic<
    { mines: number[]; at: number },
    Size & Reports & { firstCell: number; seed: number }
  >;
  /** Answers with a hint, the odds or both, as asked. */
  advise: PromiseActorLogic<
    { hint: Hint | null; odds: Odds | null },
    { position: Position; hint: { near: number; safeOnly: boolean } | null; odds: boolean }
  >;
  judgeGame: PromiseActorLogic<Review, Reports & { game: Game }>;
}

const refusal = <Output, Input>(): PromiseActorLogic<Output, Input> =>
  fromPromise<Output, Input>(() =>
    Promise.reject(new MinewiseError('no-solver', 'Give the machine a solver with `provide`.')),
  );

/** The machine alone plays the classic game; these make it say so when asked for more. */
export const missingSolver: SolverActors = {
  dealNoGuess: refusal(),
  advise: refusal(),
  judgeGame: refusal(),
};

/** The result in an actor's done event. XState's types do not show such events to named actions. */
export const answerOf = <Name extends keyof SolverActors>(
  event: object,
): OutputFrom<SolverActors[Name]> => (event as { output: OutputFrom<SolverActors[Name]> }).output;
