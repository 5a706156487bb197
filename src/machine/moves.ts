import { assertEvent } from 'xstate';
import type { Clicks } from '../core/attempt.ts';
import { travel } from '../core/cursor.ts';
import { probedWithFlags } from '../core/metrics.ts';
import type { Game, Move } from '../core/game.ts';
import { neighbours } from '../core/grid.ts';
import { firstCellOf, play } from '../core/play.ts';
import { rewind, withInterruption } from './attempts.ts';
import { readClock } from './clock.ts';
import { boardOf, gameOf, NO_ADVICE, type GameContext } from './context.ts';
import type { GameEvent } from './events.ts';
import { describeMove } from './feedback.ts';
import type { Click } from './requests.ts';

const BUTTONS: Record<Move['type'], keyof Clicks> = {
  dig: 'left',
  flag: 'right',
  question: 'right',
  chord: 'chord',
};

/** Calls the board reducer, counts the click, and drops the advice that the move has outdated. */
export function makeMove(context: GameContext, click: Click, at: number): GameContext {
  const before = gameOf(context);
  const ms = readClock(context.clock, at);
  const asked = { ...interpret(before, click.move, click.cell ?? context.cursor), ms };
  const flags = click.flagChord && asked.type === 'chord' ? certainMines(before, asked.cell) : [];
  const moves =
    flags.length > 0 ? flags.map((cell): Move => ({ type: 'flag', cell, ms })) : [asked];
  const game = moves.reduce((next, move) => play(next, move), before);
  const details = countClick(context.details, BUTTONS[asked.type]);
  // Trying out a last 50/50 with flags risks nothing, so that win is no better than one with an undo.
  const isProbed = game.status === 'won' && probedWithFlags(game);
  const next = {
    ...context,
    game,
    details: isProbed ? { ...details, assisted: true } : details,
    cursor: asked.cell,
    feedback: describeMove(before, game, moves[0]),
    replaced: game.status === 'ready' ? context.replaced : null,
  };
  if (game === before) return next;
  // The odds ignore marks, so only an opened cell changes them.
  const { oddsShown, odds } = context.advice;
  const keptOdds = next.feedback.kind === 'opened' ? null : odds;
  return { ...next, advice: { ...NO_ADVICE, oddsShown, odds: keptOdds } };
}

/** A dig on a number means a chord, and a board that has a first cell is started from there. */
function interpret(game: Game, type: Move['type'], cell: number): Omit<Move, 'ms'> {
  if (type !== 'dig') return { type, cell };
  if (typeof game.cells[cell] === 'number') return { type: 'chord', cell };
  const starts = game.status === 'ready' && game.cells[cell] !== 'flag';
  return { type, cell: starts ? (firstCellOf(game) ?? cell) : cell };
}

/** The unflagged neighbours of a number that has exactly as many covered neighbours as mines. */
function certainMines(game: Game, cell: number): number[] {
  const covered = neighbours(game, cell).filter((next) => typeof game.cells[next] !== 'number');
  if (covered.length !== game.cells[cell]) return [];
  return covered.filter((next) => game.cells[next] !== 'flag');
}

function countClick(details: GameContext['details'], button: keyof Clicks): GameContext['details'] {
  const { clicks } = details;
  return clicks ? { ...details, clicks: { ...clicks, [button]: clicks[button] + 1 } } : details;
}

/** Where a cursor event leads. */
export function cursorAfter(context: GameContext, event: GameEvent): number {
  assertEvent(event, ['cursor.move', 'cursor.put']);
  if (event.type === 'cursor.put') return event.cell;
  const board = boardOf(context);
  return board ? travel(board, context.cursor, event.direction, event.reach ?? 'step') : -1;
}

export function undoMove(context: GameContext): GameContext {
  const { moves } = gameOf(context);
  const game = rewind(gameOf(context), moves.length - 1);
  return {
    ...context,
    game,
    details: { ...withInterruption(context.details), assisted: true },
    review: null,
    reviewError: null,
    cursor: moves[moves.length - 1].cell,
    feedback: { kind: 'undone' },
    advice: { ...NO_ADVICE, oddsShown: context.advice.oddsShown && game.status !== 'ready' },
  };
}
