import type { Game, Move } from '../core/game.ts';
import { firstCellOf, play } from '../core/play.ts';
import { rewind } from './attempts.ts';
import { readClock } from './clock.ts';
import { gameOf, NO_ADVICE, type GameContext } from './context.ts';
import { describeMove } from './feedback.ts';

/** Calls the board reducer, and drops the advice that the move has outdated. */
export function makeMove(context: GameContext, asked: Omit<Move, 'ms'>, at: number): GameContext {
  const before = gameOf(context);
  const move = { ...interpret(before, asked), ms: readClock(context.clock, at) };
  const game = play(before, move);
  const next = { ...context, game, cursor: move.cell, feedback: describeMove(before, game, move) };
  if (game === before) return next;
  // The odds ignore marks, so only an opened cell changes them.
  const { oddsShown, odds } = context.advice;
  const keptOdds = next.feedback.kind === 'opened' ? null : odds;
  return { ...next, advice: { ...NO_ADVICE, oddsShown, odds: keptOdds } };
}

/** A dig on a number means a chord, and a board that has a first cell is started from there. */
function interpret(game: Game, { type, cell }: Omit<Move, 'ms'>): Omit<Move, 'ms'> {
  if (type !== 'dig') return { type, cell };
  if (typeof game.cells[cell] === 'number') return { type: 'chord', cell };
  const starts = game.status === 'ready' && game.cells[cell] !== 'flag';
  return { type, cell: starts ? (firstCellOf(game) ?? cell) : cell };
}

export function undoMove(context: GameContext): GameContext {
  const game = gameOf(context);
  return {
    ...context,
    game: rewind(game, game.moves.length - 1),
    details: { ...context.details, assisted: true },
    cursor: game.moves[game.moves.length - 1].cell,
    feedback: { kind: 'undone' },
    advice: { ...NO_ADVICE, oddsShown: context.advice.oddsShown },
  };
}
