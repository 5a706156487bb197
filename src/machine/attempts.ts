import { splitAttempt, type Attempt, type AttemptDetails } from '../core/attempt.ts';
import type { Game } from '../core/game.ts';
import { firstCellOf, replay } from '../core/play.ts';
import { stoppedClock } from './clock.ts';
import { attemptOf, gameOf, isPlayable, NO_GAME, type GameContext } from './context.ts';

const NO_CLICKS = { left: 0, right: 0, chord: 0 };

/** The context for a game: a fresh one, or one that is picked up where it was left. */
export function begin(opened: Game & Partial<AttemptDetails>, newId: string): Partial<GameContext> {
  const { game, details: given } = splitAttempt(opened);
  const { cursor, elapsedMs = 0, ...details } = given;
  const lastMove = game.moves.at(-1);
  return {
    ...NO_GAME,
    game,
    // Clicks can be counted only from the start of a game.
    details: { id: newId, assisted: false, ...(!lastMove && { clicks: NO_CLICKS }), ...details },
    cursor: cursor ?? lastMove?.cell ?? game.firstCell ?? 0,
    clock: stoppedClock(Math.max(elapsedMs, lastMove?.ms ?? 0)),
  };
}

/** The game as it was after `count` moves, on the same layout and from the same first cell. */
export function rewind(game: Game, count: number): Game {
  return replay({ ...game, firstCell: firstCellOf(game) }, game.moves.slice(0, count));
}

/** A new attempt at the same board, from after `count` moves. Its layout is no longer unseen. */
export function beginAgain(context: GameContext, count: number, id: string): Partial<GameContext> {
  const { source } = context.details;
  return begin({ ...rewind(gameOf(context), count), source, assisted: true }, id);
}

/** What a new board would replace. A board with no dig passes on the game that it replaced. */
export function replacedBy(context: GameContext, at: number): Attempt | null {
  const { game, details, replaced } = context;
  if (!isPlayable(game, details)) return null;
  return game?.status === 'playing' ? attemptOf(context, at) : replaced;
}

/** The details with the reason why play stopped, or with none once it goes on. */
export function withInterruption(
  { interrupted, ...details }: GameContext['details'],
  reason?: AttemptDetails['interrupted'],
): GameContext['details'] {
  return reason ? { ...details, interrupted: reason } : details;
}
