import { assertEvent } from 'xstate';
import { createGame } from '../core/game.ts';
import { begin, beginAgain, replacedBy, withInterruption } from './attempts.ts';
import { readClock, startClock, stoppedClock } from './clock.ts';
import { attemptOf, gameOf, isPlayable, NO_ADVICE, NO_GAME, type GameContext } from './context.ts';
import { assign, enqueueActions } from './create-action.ts';
import { timeOf, type GameEmitted, type GameEvent, type GameInput } from './events.ts';
import { cursorAfter, makeMove, undoMove } from './moves.ts';
import { stepOf } from './timeline.ts';

const changed = (context: GameContext, event: GameEvent): GameEmitted => ({
  type: 'game.changed',
  game: attemptOf(context, timeOf(event)),
});

/** A pause may be dated back to when the computer fell asleep, but never to before a move. */
const timePlayed = (context: GameContext, at: number): number =>
  Math.max(readClock(context.clock, at), gameOf(context).moves.at(-1)?.ms ?? 0);

const INTERRUPTIONS: Partial<Record<string, 'paused' | 'quit'>> = {
  'game.pause': 'paused',
  'game.quit': 'quit',
};

/** The actions that need no solver. Their doc comments are also the descriptions in statechart.json. */
export const playActions = {
  // Opening and leaving a game
  /** Opens the game that the machine was created with, if any. */
  openInput: enqueueActions(({ event, enqueue }) => {
    const { input } = event as { input?: GameInput };
    if (input) enqueue.raise({ ...input, type: 'game.open', silent: true });
  }),
  /** Covers a new board. Its mines are laid at the first dig. */
  newGame: assign(({ context, event }) => {
    assertEvent(event, 'game.new');
    const { width, height, mineCount } = event.size;
    const game = createGame({ width, height, mineCount, seed: event.seed, rules: event.rules });
    return { ...begin(game, event.id), replaced: replacedBy(context, event.at) };
  }),
  /** Picks up a saved, shared or imported game. */
  openGame: assign(({ event }) => {
    assertEvent(event, 'game.open');
    return begin(event.game, event.id);
  }),
  /** Pauses a game that was saved paused. */
  pauseAsSaved: enqueueActions(({ context, event, enqueue }) => {
    if (context.details.interrupted !== 'paused') return;
    enqueue.raise({ type: 'game.pause', at: timeOf(event) });
  }),
  /** Brings back the game that the new board replaced. */
  restoreGame: assign(({ context: { replaced } }) =>
    replaced ? begin({ ...replaced, interrupted: undefined }, replaced.id) : {},
  ),
  /** Begins an assisted game on the same layout: from the start, or from the review's moment. */
  replayBoard: assign(({ context, event }) => {
    assertEvent(event, ['game.retry', 'review.playOn']);
    return beginAgain(context, stepOf(context), event.id);
  }),
  /** Shows a position that has no layout, with its odds. */
  openPosition: assign(({ event }) => {
    assertEvent(event, 'position.open');
    const { position } = event;
    const cursor = Math.max(
      position.cells.findIndex((cell) => cell !== 'unseen'),
      0,
    );
    return { ...NO_GAME, position, cursor, advice: { ...NO_ADVICE, oddsShown: true } };
  }),
  /** Puts the board away, and tells the host. */
  leaveGame: enqueueActions(({ context, enqueue }) => {
    enqueue.assign(NO_GAME);
    if (context.game) enqueue.emit({ type: 'game.left', game: attemptOf(context, 0) });
  }),
  /** Clears what belonged to the screen being left. */
  clearScreen: assign(({ context }) => ({
    // The odds stay switched on, for an undo of the losing move or the review.
    advice: { ...NO_ADVICE, oddsShown: context.advice.oddsShown },
    feedback: null,
    waiting: [],
    moment: null,
  })),

  // Moves
  /** Digs, flags, questions or chords through the board reducer; tells the host of a change. */
  playCell: enqueueActions(({ context, event, enqueue }) => {
    assertEvent(event, 'cell.play');
    const next = makeMove(context, event, event.at);
    enqueue.assign(next);
    if (next.game !== context.game) enqueue.emit(changed(next, event));
  }),
  /** Takes back the last move, which makes the game assisted. */
  undoMove: assign(({ context }) => undoMove(context)),
  /** Moves the cursor, stopping at the edge. */
  moveCursor: assign(({ context, event }) => ({
    cursor: cursorAfter(context, event),
    feedback: null,
  })),
  /** Says what is around the cursor. */
  lookAround: assign(({ context }) => ({ feedback: { kind: 'looked', cell: context.cursor } })),
  /** Says why a hint, the odds or an undo is not possible yet. */
  explainRefusal: assign(({ event }) => {
    assertEvent(event, 'refusal.explain');
    if (event.request === 'move.undo') return { feedback: { kind: 'nothingToUndo' } };
    return /^(hint|odds)\./.test(event.request) ? { feedback: { kind: 'digFirst' } } : {};
  }),
  /** Marks a game that can still be played as assisted, so that it sets no record. */
  markAssisted: enqueueActions(({ context, event, enqueue }) => {
    if (!isPlayable(context.game, context.details) || context.details.assisted) return;
    const details = { ...context.details, assisted: true };
    enqueue.assign({ details });
    enqueue.emit(changed({ ...context, details }, event));
  }),

  // The clock, and what stops it
  /** Runs the clock from the event's timestamp. */
  startClock: assign(({ context, event }) => ({ clock: startClock(context.clock, timeOf(event)) })),
  /** Banks the time played so far. */
  stopClock: assign(({ context, event }) => ({
    clock: stoppedClock(timePlayed(context, timeOf(event))),
  })),
  /** Banks the time up to the last move. A restored game's events may be timed by another clock. */
  awaitTime: assign(({ context }) => ({
    clock: { bankedMs: timePlayed(context, -Infinity), runningSince: 'nextEvent' },
  })),
  /** Notes that the player paused, quit or went on, and tells the host. */
  noteInterruption: enqueueActions(({ context, event, enqueue }) => {
    const reason = INTERRUPTIONS[event.type];
    if (!isPlayable(context.game, context.details) || context.details.interrupted === reason)
      return;
    const details = withInterruption(context.details, reason);
    enqueue.assign({ details });
    enqueue.emit(changed({ ...context, details }, event));
  }),
  /** Notes that the tab is hidden. */
  noteTabHidden: assign({ tabHidden: true }),
  /** Notes that the tab is on show. */
  noteTabShown: assign({ tabHidden: false }),
  /** Names the game's own dialog that is to be drawn, or none. */
  chooseDialog: assign(({ event }) => {
    assertEvent(event, 'dialog.choose');
    return { dialog: event.name };
  }),
  /** Counts a dialog that opens or closes, be it the game's or the host's. */
  countDialogs: assign(({ context, event }) => ({
    openDialogs: context.openDialogs + (event.type === 'dialog.open' ? 1 : -1),
  })),
  /** Stops the game while a dialog is open over it. */
  waitForDialogs: enqueueActions(({ context, event, enqueue }) => {
    if (context.openDialogs > 0) enqueue.raise({ type: 'dialog.shown', at: timeOf(event) });
  }),
  /** Notes the first start. A later one is from a persisted snapshot, which has lost its timers. */
  noteStart: enqueueActions(({ context, enqueue }) => {
    if (context.hasStarted) enqueue.raise({ type: 'actor.restored' });
    else enqueue.assign({ hasStarted: true });
  }),

  // Telling the host
  /** Tells the host that the game changed. */
  emitChanged: enqueueActions(({ context, event, enqueue }) => {
    enqueue.emit(changed(context, event));
  }),
  /** Tells the host of an opened game that the player can go on with. */
  emitOpened: enqueueActions(({ context, event, enqueue }) => {
    if ('silent' in event || !isPlayable(context.game, context.details)) return;
    enqueue.emit(changed(context, event));
  }),
  /** Tells the host that a move won or lost the game. */
  emitEnded: enqueueActions(({ context, enqueue }) => {
    enqueue.emit({ type: 'game.ended', game: attemptOf(context, 0) });
  }),
  /** Tells the host that the player is done. */
  emitClosed: enqueueActions(({ enqueue }) => enqueue.emit({ type: 'game.closed' })),
};
