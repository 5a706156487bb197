import type { Attempt } from '../core/attempt.ts';
import type { AdviceAnswer, Review } from '../solver/answers.ts';
import type { GameContext } from './context.ts';
import type { OpenOptions, Request } from './requests.ts';

/** A game to begin with, in place of the grade prompt. The fields are those of `game.open`. */
export interface GameInput extends OpenOptions {
  readonly at: number;
}

/** Transitions are pure, so a request carries its time: `at`, in ms on any steady clock. */
export type GameEvent = (Request & { at: number }) | OwnEvent;

/** What the machine and its actors send to it. */
type OwnEvent =
  | { type: 'work.progress'; share: number }
  | { type: 'xstate.done.actor.dealNoGuess'; output: { mines: number[]; at: number } }
  | { type: 'xstate.done.actor.advise'; output: AdviceAnswer }
  | { type: 'xstate.done.actor.judgeGame'; output: Review }
  | { type: 'xstate.error.actor.judgeGame'; error: unknown }
  | { type: 'actor.started' }
  | { type: 'actor.restored' }
  | { type: 'review.moved' }
  | { type: 'dialog.shown'; at: number }
  /** Opens the machine's input, which the host need not be told of. */
  | ({ type: 'game.open'; at: number; silent: true } & OpenOptions);

/** What a guard or an action is given. */
export interface Step {
  readonly context: GameContext;
  readonly event: GameEvent;
}

/** Events from timers and the solver have no time of their own, and never move the clock. */
export const timeOf = (event: GameEvent): number => ('at' in event ? event.at : 0);

/** What the machine tells its listeners, each once per occurrence. */
export type GameEmitted =
  { type: 'game.changed' | 'game.ended' | 'game.left'; game: Attempt } | { type: 'game.closed' };
