import { advising } from './advising.ts';
import { begin } from './attempts.ts';
import { startClock } from './clock.ts';
import { EMPTY, type GameContext } from './context.ts';
import { playing } from './playing.ts';
import { reviewing } from './reviewing.ts';
import { gameSetup, type GameInput } from './setup.ts';

const newGame = { target: '#playing', actions: ['newGame', 'emitChanged'] } as const;

function initialContext(input: GameInput | undefined): GameContext {
  if (!input) return EMPTY;
  const context = begin(input.game, input.id);
  const runs = input.game.status === 'playing';
  return runs ? { ...context, clock: startClock(context.clock, input.at) } : context;
}

/** The game's lifecycle: gradeSelect → playing → won or lost → confirmRestart. */
export const gameMachine = gameSetup.createMachine({
  id: 'minewise',
  description: 'A game of Minesweeper, from choosing a grade to saying goodbye.',
  context: ({ input }) => initialContext(input || undefined),
  initial: 'gradeSelect',
  states: {
    gradeSelect: {
      description: 'J, M or S?',
      // A machine that starts with a game skips the question.
      always: [
        { guard: 'isUnfinished', target: 'playing' },
        { guard: 'isOver', target: 'confirmRestart' },
      ],
      on: { 'game.new': newGame },
    },
    playing,
    won: {
      description: 'Every mine is found. Keys wait for a beat.',
      after: { beat: 'confirmRestart' },
    },
    lost: {
      description: 'A mine was dug. Keys wait for a beat.',
      after: { beat: 'confirmRestart' },
    },
    confirmRestart: {
      description: 'The result, and the question: play again?',
      on: {
        'restart.yes': { target: 'gradeSelect', actions: 'leaveGame' },
        'restart.no': { target: 'closed', actions: ['leaveGame', 'emitClosed'] },
        'game.resume': { guard: 'isUnfinished', target: 'playing' },
        'game.retry': {
          guard: 'hasLayout',
          target: 'playing',
          actions: ['replayBoard', 'emitChanged'],
        },
        'move.undo': { guard: 'canUndo', target: 'playing', actions: ['undoMove', 'emitChanged'] },
        'review.open': { guard: 'isOver', target: 'review' },
      },
    },
    review: reviewing,
    study: {
      ...advising,
      description: 'A position with no layout: odds and hints, but no moves.',
      on: { ...advising.on, 'game.quit': { target: 'gradeSelect', actions: 'leaveGame' } },
    },
    closed: {
      description: 'A page cannot close itself, so it says farewell.',
      on: { 'restart.yes': 'gradeSelect' },
    },
  },
  // What may happen at any time.
  on: {
    'game.new': newGame,
    'game.open': [
      { guard: 'opensReview', target: '.review', actions: 'openGame' },
      { guard: 'opensFinished', target: '.confirmRestart', actions: 'openGame' },
      { target: '.playing', actions: ['openGame', 'emitChanged'] },
    ],
    'position.open': { target: '.study', actions: 'openPosition' },
    'cursor.move': { actions: 'moveCursor' },
    'cursor.put': { actions: 'moveCursor' },
    'cursor.look': { actions: 'lookAround' },
    'work.progress': { actions: 'showProgress' },
  },
});
