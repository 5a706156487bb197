import { assertEvent } from 'xstate';
import { isOver } from '../core/game.ts';
import { isBadInput, isCellOf } from './bad-input.ts';
import { boardOf, gameOf, isConcealed, isPlayable } from './context.ts';
import type { Step } from './events.ts';
import { cursorAfter } from './moves.ts';
import { stepOf } from './timeline.ts';

type Guard = (step: Step) => boolean;

/** The chart's guards. Their doc comments are also the descriptions in statechart.json. */
export const guards = {
  /** The event names a size, seed, game, position, move or cell that cannot be. */
  isBadInput: ({ context, event }) => isBadInput(event, boardOf(context)),

  // The game
  /** The game is the player's own, and can still be played. */
  isUnfinished: ({ context }) => isPlayable(context.game, context.details),
  /** The first dig has been made in a game that the player can go on with. */
  hasBegun: ({ context: { game, details } }) =>
    game?.status === 'playing' && isPlayable(game, details),
  /** The flags are exactly the mines, or every safe cell is open. */
  isWon: ({ context }) => context.game?.status === 'won',
  /** A mine was dug. */
  isLost: ({ context }) => context.game?.status === 'lost',
  /** The mines have been laid. */
  hasLayout: ({ context }) => Boolean(context.game?.mines),
  /** The game is somebody else's, and has moves to look at. */
  isReplay: ({ context: { game, details } }) =>
    details.owner === 'other' && Boolean(game?.moves.length),
  /** The game is the player's own, can still be played, and is not assisted. */
  isUnassisted: ({ context: { game, details } }) => isPlayable(game, details) && !details.assisted,
  /** The player has a move to take back, and it did not win the game. */
  canUndo: ({ context: { game, details } }) =>
    Boolean(game?.moves.length) && game?.status !== 'won' && details.owner !== 'other',
  /** A new board replaced a game in progress, and has not been dug. */
  canRestore: ({ context }) => context.replaced !== null,
  /** The game being opened is wanted for review, and has moves to judge. */
  opensReview: ({ event }) =>
    event.type === 'game.open' && event.review === true && event.game.moves.length > 0,
  /** The game being opened is over, was quit, or is somebody else's. */
  opensAtPrompt: ({ event }) =>
    event.type === 'game.open' &&
    (!isPlayable(event.game, event.game) || event.game.interrupted === 'quit'),

  // The cursor, the clock and dialogs
  /** There is a board, and the cursor would land on it. */
  reachesCell: ({ context, event }) => isCellOf(boardOf(context), cursorAfter(context, event)),
  /** There is a board, and its numbers are on show. */
  showsNumbers: ({ context }) => boardOf(context) !== null && !isConcealed(context),
  /** The clock is running. */
  isClockRunning: ({ context }) => context.clock.runningSince !== null,
  /** This is the first event with a time since a snapshot was restored. */
  bringsTime: ({ context, event }) =>
    context.clock.runningSince === 'nextEvent' && 'at' in event && Number.isFinite(event.at),
  /** A dialog is open over the game. */
  isDialogOpen: ({ context }) => context.openDialogs > 0,
  /** The last dialog is closing, in a tab that is on show. */
  isLastDialog: ({ context }) => context.openDialogs === 1 && !context.tabHidden,

  // The solver
  /** This is the first dig of a no-guess game that has no layout yet. */
  needsNoGuessBoard: ({ context, event }) => {
    assertEvent(event, 'cell.play');
    const { rules, mines, cells } = gameOf(context);
    const digs = event.move === 'dig' && cells[event.cell ?? context.cursor] !== 'flag';
    return rules.noGuess && !mines && digs;
  },
  /** A hint or the odds are wanted for a position that the solver has not seen. */
  needsAdvice: ({ context: { advice } }) =>
    (advice.hintShown !== 'none' && !advice.hint) || (advice.oddsShown && !advice.odds),
  /** The proof on show has a slide in that direction. */
  hasSlide: ({ context: { advice }, event }) => {
    assertEvent(event, 'hint.step');
    const slide = advice.walkthrough?.slides[advice.slide + event.by];
    return advice.hintShown === 'answer' && slide !== undefined;
  },
  /** The review shows the board after the last move. */
  isAtLastStep: ({ context }) => stepOf(context) === gameOf(context).moves.length,
  /** The review shows a moment before the game was decided. */
  canPlayOn: ({ context: { moment } }) => moment !== null && !isOver(moment),
} satisfies Record<string, Guard>;
