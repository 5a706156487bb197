// XState's `assign` and `enqueueActions` with this machine's types, for actions outside `setup`.
import { assign as anyAssign, enqueueActions as anyEnqueueActions } from 'xstate';
import type { GameContext } from './context.ts';
import type { GameEmitted, GameEvent } from './events.ts';
import type { SolverActors } from './solver-actors.ts';

type Judge = { src: 'judgeGame'; logic: SolverActors['judgeGame']; id: string | undefined };

export const assign: typeof anyAssign<GameContext, GameEvent, undefined, GameEvent, never> =
  anyAssign;

// prettier-ignore
export const enqueueActions:
  typeof anyEnqueueActions<GameContext, GameEvent, undefined, GameEvent, Judge, never, never, never, GameEmitted> =
  anyEnqueueActions;
