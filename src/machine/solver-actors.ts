import { fromCallback, fromPromise, type AnyActorRef, type PromiseActorLogic } from 'xstate';
import { MinewiseError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Logic } from '../core/rules.ts';
import type { Size } from '../core/size.ts';
import type { AdviceAnswer, AdviceQuestion, Review } from '../solver/answers.ts';
import { boardOf, gameOf, type GameContext } from './context.ts';
import { keyMomentOf } from './timeline.ts';

/** Long work reports the share that is done, from 0 to 1. */
export interface ProgressListener {
  readonly onProgress: (share: number) => void;
}

/** The no-guess board that is wanted. */
type Deal = Size & ProgressListener & { firstCell: number; seed: number; logic?: Logic };

/** The slow work that the machine hands out. Leaving a state cancels its work. */
export interface SolverActors {
  /** Finds a no-guess layout. `at` is the timestamp from which the clock then runs. */
  dealNoGuess: PromiseActorLogic<{ mines: number[]; at: number }, Deal>;
  /** Answers with a hint, the odds or both, as asked. */
  advise: PromiseActorLogic<AdviceAnswer, AdviceQuestion>;
  judgeGame: PromiseActorLogic<Review, ProgressListener & { game: Game }>;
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

/** XState starts it again when it restores a snapshot, which is how the machine learns of that. */
export const reportStart = fromCallback(({ sendBack }) => sendBack({ type: 'actor.started' }));

/** The `onProgress` of a long job. It tells the machine once for each per cent. */
export function progressTo(machine: AnyActorRef): ProgressListener['onProgress'] {
  let last: number | undefined;
  return (share) => {
    const percent = Math.floor(share * 100);
    if (percent !== last) machine.send({ type: 'work.progress', share });
    last = percent;
  };
}

/** The input of `dealNoGuess`. */
export function dealOf({ context, self }: { context: GameContext; self: AnyActorRef }): Deal {
  const { width, height, mineCount, rules, seed = 0 } = gameOf(context);
  const board = { width, height, mineCount, seed, logic: rules.logic };
  return { ...board, firstCell: context.waiting[0].cursor, onProgress: progressTo(self) };
}

/** The input of `advise`. The solver is given only what the player sees. */
export function questionOf({ context }: { context: GameContext }): AdviceQuestion {
  const { width, height, mineCount, cells } = boardOf(context) ?? gameOf(context);
  const { hintShown, hint, oddsShown, odds, asked } = context.advice;
  const moment = keyMomentOf(context);
  const cell = typeof asked === 'number' ? asked : moment?.proof && moment.cell;
  // Where no flag can be placed, naming a mine would get the player no further.
  const safeOnly = context.moment !== null || context.position !== null;
  // In a game the flags are the player's to check. A studied position may lack what proved them.
  const trustFlags = context.position !== null;
  return {
    position: { width, height, mineCount, cells },
    hint:
      hintShown !== 'none' && !hint ? { near: context.cursor, safeOnly, trustFlags, cell } : null,
    odds: oddsShown && !odds,
  };
}
