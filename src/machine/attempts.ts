import type { AttemptDetails } from '../core/attempt.ts';
import type { Game } from '../core/game.ts';
import { firstCellOf, replay } from '../core/play.ts';
import { stoppedClock } from './clock.ts';
import { EMPTY, gameOf, type GameContext } from './context.ts';

/** The context for a game: a fresh one, or one that is picked up where it was left. */
export function begin(opened: Game & Partial<AttemptDetails>, newId: string): GameContext {
  const { id = newId, assisted = false, cursor, elapsedMs, origin, minesMoved, ...game } = opened;
  const lastMove = game.moves.at(-1);
  return {
    ...EMPTY,
    game,
    details: { id, assisted, ...(origin && { origin }), ...(minesMoved && { minesMoved }) },
    cursor: cursor ?? lastMove?.cell ?? game.firstCell ?? 0,
    clock: stoppedClock(Math.max(elapsedMs ?? 0, lastMove?.ms ?? 0)),
  };
}

/** The game as it was after `count` moves, on the same layout and from the same first cell. */
export function rewind(game: Game, count: number): Game {
  return replay({ ...game, firstCell: firstCellOf(game) }, game.moves.slice(0, count));
}

/** A new attempt at the same board, from after `count` moves. Its layout is no longer unseen. */
export function beginAgain(context: GameContext, count: number, id: string): GameContext {
  const { origin } = context.details;
  return begin({ ...rewind(gameOf(context), count), origin, assisted: true }, id);
}
