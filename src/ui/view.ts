import type { Position } from '../core/game.ts';
import { boardOf, type GameContext } from '../machine/context.ts';
import { isPlainToSee } from './message/feedback-text.ts';
import { screenOf, type Screen, type Snapshot } from './situation.ts';

/**
 * What the message and the board show. It leaves out the cursor, and feedback that only a screen
 * reader needs: one small part follows each of those, so that they change cheaply.
 */
export interface View extends Omit<GameContext, 'cursor'> {
  readonly screen: Screen;
  readonly board: Position | null;
  /** The solver is at work. */
  readonly working: boolean;
}

export function viewOf(snapshot: Snapshot): View {
  const { cursor, feedback, ...context } = snapshot.context;
  return {
    ...context,
    feedback: feedback && !isPlainToSee(feedback) ? feedback : null,
    screen: screenOf(snapshot),
    board: boardOf(snapshot.context),
    working: Object.values(snapshot.children).some((job) => job?.getSnapshot().status === 'active'),
  };
}
