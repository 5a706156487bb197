import { assertEvent, assign, emit, enqueueActions, raise, setup } from 'xstate';
import type { AttemptDetails } from '../core/attempt.ts';
import { createGame, isOver, type Game } from '../core/game.ts';
import { replay } from '../core/play.ts';
import { begin, beginAgain } from './attempts.ts';
import { readClock, startClock, stoppedClock } from './clock.ts';
import { attemptOf, boardOf, EMPTY, gameOf, NO_ADVICE, type GameContext } from './context.ts';
import { travel } from './cursor.ts';
import type { GameEmitted, GameEvent } from './events.ts';
import { makeMove, undoMove } from './moves.ts';
import { seek, stepOf, waitForNextMove } from './moments.ts';
import { answerOf, missingSolver } from './solver-actors.ts';

/** A game to begin with, in place of the grade prompt; `at` and `id` are as in `game.open`. */
export interface GameInput {
  readonly game: Game & Partial<AttemptDetails>;
  readonly id: string;
  readonly at: number;
}

/** Events from timers and the solver have no time of their own, and never move the clock. */
const timeOf = (event: GameEvent): number => ('at' in event ? event.at : 0);

const askedMove = (context: GameContext, event: GameEvent) => {
  assertEvent(event, 'cell.play');
  return { type: event.move, cell: event.cell ?? context.cursor };
};

/** The machine's vocabulary. The comments here are also the descriptions in the statechart. */
export const gameSetup = setup({
  types: {} as {
    context: GameContext;
    events: GameEvent;
    emitted: GameEmitted;
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- XState drops `undefined`
    input: GameInput | void;
  },
  actors: { ...missingSolver },
  delays: {
    /** Long enough that a hurried Enter cannot dismiss the result. */
    beat: 600,
    /** The time that the player took over the next move. */
    recordedPace: ({ context }) => waitForNextMove(context),
  },
  guards: {
    /** There is a game that can still be played. */
    isUnfinished: ({ context: { game } }) => game !== null && !isOver(game),
    /** The game is won or lost. */
    isOver: ({ context: { game } }) => game !== null && isOver(game),
    /** The first dig has been made. */
    hasBegun: ({ context }) => context.game?.status === 'playing',
    /** The flags are exactly the mines, or every safe cell is open. */
    isWon: ({ context }) => context.game?.status === 'won',
    /** A mine was dug. */
    isLost: ({ context }) => context.game?.status === 'lost',
    /** The mines have been laid. */
    hasLayout: ({ context }) => Boolean(context.game?.mines),
    /** There is a move to take back, and it did not win the game. */
    canUndo: ({ context: { game } }) => Boolean(game?.moves.length) && game?.status !== 'won',
    /** This is the first dig of a no-guess game that has no layout yet. */
    needsNoGuessBoard: ({ context, event }) => {
      const { rules, mines, cells } = gameOf(context);
      const { type, cell } = askedMove(context, event);
      return rules.noGuess && !mines && type === 'dig' && cells[cell] !== 'flag';
    },
    /** A hint or the odds are wanted for a position that the solver has not seen. */
    needsAdvice: ({ context: { advice } }) =>
      (advice.hintShown !== 'none' && !advice.hint) || (advice.oddsShown && !advice.odds),
    /** The game being opened is wanted for review, and has moves to judge. */
    opensReview: ({ event }) =>
      event.type === 'game.open' && event.review === true && event.game.moves.length > 0,
    /** The game being opened is already won or lost. */
    opensFinished: ({ event }) => event.type === 'game.open' && isOver(event.game),
    /** The review shows the board after the last move. */
    isAtLastStep: ({ context }) => stepOf(context) === gameOf(context).moves.length,
    /** The review shows a moment before the game was decided. */
    canPlayOn: ({ context: { moment } }) => moment !== null && !isOver(moment),
  },
  actions: {
    /** Covers a new board. Its mines are laid at the first dig. */
    newGame: assign(({ event }) => {
      assertEvent(event, 'game.new');
      const { width, height, mineCount } = event.size;
      const { seed, rules } = event;
      return begin(createGame({ width, height, mineCount, seed, rules }), event.id);
    }),
    /** Picks up a saved, shared or imported game. */
    openGame: assign(({ event }) => {
      assertEvent(event, 'game.open');
      return begin(event.game, event.id);
    }),
    /** Begins an assisted game on the same layout: from the start, or from the review's moment. */
    replayBoard: assign(({ context, event }) => {
      assertEvent(event, ['game.retry', 'review.playOn']);
      return beginAgain(context, stepOf(context), event.id);
    }),
    /** Shows a position that has no layout, with its odds. */
    openPosition: assign(({ event }) => {
      assertEvent(event, 'position.open');
      return { ...EMPTY, position: event.position, advice: { ...NO_ADVICE, oddsShown: true } };
    }),
    /** Puts the board away, and tells the host. */
    leaveGame: enqueueActions(({ context, enqueue }) => {
      enqueue.assign(EMPTY);
      if (context.game) enqueue.emit({ type: 'game.left', game: attemptOf(context, 0) });
    }),

    /** Digs, flags, questions or chords through the board reducer; tells the host of a change. */
    playCell: enqueueActions(({ context, event, enqueue }) => {
      const next = makeMove(context, askedMove(context, event), timeOf(event));
      enqueue.assign(next);
      if (next.game === context.game) return;
      enqueue.emit({ type: 'game.changed', game: attemptOf(next, timeOf(event)) });
    }),
    /** Takes back the last move, which makes the game assisted. */
    undoMove: assign(({ context }) => undoMove(context)),
    /** Moves the cursor, stopping at the edge. */
    moveCursor: assign(({ context, event }) => {
      assertEvent(event, ['cursor.move', 'cursor.put']);
      const board = boardOf(context);
      if (!board) return {};
      const cursor =
        event.type === 'cursor.put'
          ? event.cell
          : travel(board, context.cursor, event.direction, event.reach ?? 'step');
      return cursor in board.cells ? { cursor, feedback: null } : {};
    }),
    /** Says what is around the cursor. */
    lookAround: assign({ feedback: ({ context }) => ({ kind: 'looked', cell: context.cursor }) }),
    /** Says why the request did nothing. */
    refuse: assign((_, kind: 'nothingToUndo' | 'digFirst') => ({ feedback: { kind } })),

    /** Runs the clock from the event's timestamp. */
    startClock: assign({ clock: ({ context, event }) => startClock(context.clock, timeOf(event)) }),
    /** Banks the time played so far. */
    stopClock: assign({
      clock: ({ context, event }) => stoppedClock(readClock(context.clock, timeOf(event))),
    }),

    /** Keeps a request until there is a board to carry it out on. */
    holdRequest: assign(({ context, event }) => {
      assertEvent(event, ['cell.play', 'move.undo', 'hint.next', 'odds.toggle', 'game.pause']);
      const cursor = (event.type === 'cell.play' ? event.cell : undefined) ?? context.cursor;
      return { waiting: [...context.waiting, { request: event, cursor }], cursor };
    }),
    /** Lays the no-guess mines. */
    layDealtMines: assign(({ context, event }) => {
      const { mines } = answerOf<'dealNoGuess'>(event);
      return { game: replay({ ...gameOf(context), mines }, gameOf(context).moves) };
    }),
    /** Drops the no-guess rule for this game. */
    allowGuessing: assign(({ context }) => {
      const game = gameOf(context);
      return { game: { ...game, rules: { ...game.rules, noGuess: false } } };
    }),
    /** Carries out the requests that waited, each where the cursor then was. */
    releaseRequests: enqueueActions(({ context, event, enqueue }) => {
      const at = 'at' in event ? event.at : answerOf<'dealNoGuess'>(event).at;
      let { cursor } = context;
      const goTo = (cell: number): void => {
        if (cell !== cursor) enqueue.raise({ type: 'cursor.put', cell, at });
        cursor = cell;
      };
      for (const held of context.waiting) {
        goTo(held.cursor);
        enqueue.raise({ ...held.request, at });
      }
      goTo(context.cursor);
      enqueue.assign({ waiting: [] });
    }),
    /** Takes a fresh seed for another search. */
    reseed: assign(({ context, event }) => {
      assertEvent(event, 'deal.retry');
      return { game: { ...gameOf(context), seed: event.seed } };
    }),
    /** Notes how far the solver has come. */
    showProgress: assign({ progress: ({ event }) => ('share' in event ? event.share : 0) }),
    /** Says why the solver has no answer, and stops asking. */
    reportFailure: assign(({ event }) => {
      const { code = 'failed' } = Object('error' in event && event.error) as { code?: string };
      return { advice: NO_ADVICE, feedback: { kind: 'solverFailed', code } as const };
    }),

    /** Shows a hint's clues, then its answer, then nothing. A guess has no clues to show. */
    advanceHint: assign(({ context: { advice } }) => {
      const next = { none: 'clues', clues: 'answer', answer: 'none' } as const;
      const hintShown = next[advice.hintShown];
      const hint = hintShown === 'none' ? null : advice.hint;
      return { advice: { ...advice, hintShown, hint }, feedback: null };
    }),
    /** Shows or hides the odds. */
    toggleOdds: assign(({ context: { advice } }) => ({
      advice: { ...advice, oddsShown: !advice.oddsShown },
      feedback: null,
    })),
    /** Keeps the solver's hint and odds. */
    takeAdvice: assign(({ context, event }) => {
      const answer = answerOf<'advise'>(event);
      const { hintShown, hint, odds } = context.advice;
      const advice = { ...context.advice, hint: answer.hint ?? hint, odds: answer.odds ?? odds };
      const skipsClues = hintShown === 'clues' && advice.hint?.clues.length === 0;
      return { advice: skipsClues ? { ...advice, hintShown: 'answer' as const } : advice };
    }),
    /** Marks a game that can still be played as assisted, so that it sets no record. */
    markAssisted: enqueueActions(({ context, event, enqueue }) => {
      if (!context.game || isOver(context.game) || context.details.assisted) return;
      const next = { ...context, details: { ...context.details, assisted: true } };
      enqueue.assign(next);
      enqueue.emit({ type: 'game.changed', game: attemptOf(next, timeOf(event)) });
    }),
    /** Clears what belonged to the screen being left. */
    clearScreen: assign({
      advice: NO_ADVICE,
      feedback: null,
      waiting: [],
      review: null,
      moment: null,
    }),

    /** Opens the review at the losing move, or else at the end. */
    seekEnding: assign(({ context }) => {
      const { moves, status } = gameOf(context);
      return seek(context, moves.length - (status === 'lost' ? 1 : 0));
    }),
    /** Shows another moment of the game. */
    seek: assign(({ context, event }) =>
      seek(context, event.type === 'review.seek' ? event.step : stepOf(context) + 1),
    ),
    /** Goes back to before the first move. */
    seekStart: assign(({ context }) => seek(context, 0)),
    /** Makes the solver drop a question about the moment before. */
    dropQuestion: raise({ type: 'review.moved' }),
    /** Keeps the solver's judgement of every move. */
    takeReview: assign(({ context, event }) =>
      seek({ ...context, review: answerOf<'judgeGame'>(event) }, stepOf(context)),
    ),

    /** Tells the host that the game changed. */
    emitChanged: emit(({ context, event }) => ({
      type: 'game.changed' as const,
      game: attemptOf(context, timeOf(event)),
    })),
    /** Tells the host that a move won or lost the game. */
    emitEnded: emit(({ context }) => ({
      type: 'game.ended' as const,
      game: attemptOf(context, 0),
    })),
    /** Tells the host that the player is done. */
    emitClosed: emit({ type: 'game.closed' }),
  },
});
