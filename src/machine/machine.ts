import { setup } from 'xstate';
import { playActions } from './actions.ts';
import { INITIAL_CONTEXT, type GameContext } from './context.ts';
import type { GameEmitted, GameEvent, GameInput } from './events.ts';
import { guards } from './guards.ts';
import { solverActions } from './solver-actions.ts';
import { dealOf, missingSolver, questionOf, reportStart } from './solver-actors.ts';
import { waitForNextMove } from './timeline.ts';

/**
 * - `board`: a board is on show.
 * - `acceptsMoves`: digs and marks are taken.
 * - `paused`: the clock stands, at the player's request or while the player is away.
 * - `ended`: the moment after a win or a loss, before the prompt.
 * - `busy`: the solver is dealing, or working on a hint or the odds.
 */
export type GameTag = 'board' | 'acceptsMoves' | 'paused' | 'ended' | 'busy';

const gameSetup = setup({
  types: {} as {
    context: GameContext;
    events: GameEvent;
    emitted: GameEmitted;
    tags: GameTag;
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- XState drops `undefined`
    input: GameInput | void;
  },
  actors: { ...missingSolver, reportStart },
  guards,
  actions: { ...playActions, ...solverActions },
  delays: {
    /** Long enough that a hurried Enter cannot dismiss the result. */
    beat: 600,
    /** The time that the player took over the next move. */
    recordedPace: ({ context }) => waitForNextMove(context),
  },
});

// A transition of `{ guard: 'isBadInput' }` alone takes its event and does nothing, so `can()` is false.

type StateConfig = Parameters<typeof gameSetup.createStateConfig>[0];

// Hints and odds work alike in play, in a review and on a studied position. Any change to the board
// goes back to `.idle`, which cancels the question, so an answer for an older position never arrives.
const adviceStates: Record<'idle' | 'thinking', StateConfig> = {
  idle: {
    description: 'The solver has nothing to do.',
    always: { guard: 'needsAdvice', target: 'thinking' },
  },
  thinking: {
    description: 'The solver works on a hint or the odds, from the visible cells alone.',
    tags: 'busy',
    entry: 'showProgress',
    invoke: {
      id: 'advise',
      src: 'advise',
      input: questionOf,
      onDone: { target: 'idle', actions: 'takeAdvice' },
      onError: { target: 'idle', actions: 'reportFailure' },
    },
  },
};

const adviceEvents: StateConfig['on'] = {
  'hint.next': { target: '.idle', actions: ['markAssisted', 'advanceHint'] },
  'hint.answer': { target: '.idle', actions: ['markAssisted', 'showAnswer'] },
  'hint.why': [{ guard: 'isBadInput' }, { target: '.idle', actions: ['markAssisted', 'askWhy'] }],
  'hint.choose': { target: '.idle', actions: 'toggleChoosing' },
  'hint.step': { guard: 'hasSlide', actions: 'stepProof' },
  'odds.toggle': { target: '.idle', actions: ['markAssisted', 'toggleOdds'] },
};

/** The game's lifecycle: gradeSelect → playing → won or lost → confirmRestart. */
export const gameMachine = gameSetup.createMachine({
  id: 'minewise',
  description: 'A game of Minesweeper, from choosing a grade to saying goodbye.',
  context: INITIAL_CONTEXT,
  entry: 'openInput',
  invoke: { id: 'reportStart', src: 'reportStart' },
  initial: 'gradeSelect',
  states: {
    gradeSelect: {
      description: 'J, M or S?',
      entry: 'stopJudging',
      on: {
        // The root takes this event too. Here it gives the chart its first arrow.
        'game.new': [
          { guard: 'isBadInput' },
          { target: 'playing', actions: ['newGame', 'emitChanged'] },
        ],
      },
    },

    playing: {
      id: 'playing',
      description: 'A game is on the board.',
      entry: 'stopJudging',
      initial: 'ready',
      states: {
        ready: {
          description: 'Nothing is dug yet, and the clock waits.',
          tags: ['board', 'acceptsMoves'],
          always: { guard: 'hasBegun', target: 'running' },
          on: {
            'cell.play': [
              { guard: 'isBadInput' },
              { guard: 'needsNoGuessBoard', target: 'dealing', actions: 'holdRequest' },
              { actions: 'playCell' },
            ],
            'move.undo': { guard: 'canUndo', actions: ['undoMove', 'emitChanged'] },
            'refusal.explain': { actions: 'explainRefusal' },
          },
        },
        dealing: {
          description: 'The solver looks for a board that needs no guess. Keys wait for it.',
          tags: ['board', 'acceptsMoves', 'busy'],
          entry: 'showProgress',
          invoke: {
            id: 'dealNoGuess',
            src: 'dealNoGuess',
            input: dealOf,
            onDone: { target: 'ready', actions: ['layDealtMines', 'releaseRequests'] },
            onError: 'noBoard',
          },
          on: {
            'cell.play': [{ guard: 'isBadInput' }, { actions: 'holdRequest' }],
            'move.undo': { actions: 'holdRequest' },
            'hint.next': { actions: 'holdRequest' },
            'odds.toggle': { actions: 'holdRequest' },
            'game.pause': { actions: 'holdRequest' },
            'actor.restored': { target: 'dealing', reenter: true },
          },
        },
        noBoard: {
          description: 'No such board was found. The player chooses what to do.',
          tags: 'board',
          on: {
            'deal.retry': [{ guard: 'isBadInput' }, { target: 'dealing', actions: 'reseed' }],
            'deal.ordinary': { target: 'ready', actions: ['allowGuessing', 'releaseRequests'] },
            'game.pause': {},
          },
        },
        running: {
          description: 'The clock runs.',
          tags: ['board', 'acceptsMoves'],
          entry: ['startClock', 'waitForDialogs'],
          exit: 'stopClock',
          initial: 'idle',
          states: adviceStates,
          always: { guard: 'bringsTime', actions: 'startClock' },
          on: {
            ...adviceEvents,
            'cell.play': [{ guard: 'isBadInput' }, { target: '.idle', actions: 'playCell' }],
            'move.undo': {
              guard: 'canUndo',
              target: 'ready',
              actions: ['undoMove', 'emitChanged'],
            },
            'actor.restored': { actions: 'awaitTime' },
          },
        },
        paused: {
          description: 'The clock stands and the board is concealed.',
          tags: 'paused',
          initial: 'onRequest',
          states: {
            onRequest: {
              description: 'The player paused.',
              on: {
                'game.resume': { target: '#playing.beforePause', actions: 'noteInterruption' },
                'game.pause': {},
              },
            },
            away: {
              description: 'The tab is hidden or a dialog is open.',
              exit: 'noteTabShown',
              on: {
                'game.pause': { target: 'onRequest', actions: 'noteInterruption' },
                'player.away': { actions: 'noteTabHidden' },
                'player.back': [
                  { guard: 'isDialogOpen', actions: 'noteTabShown' },
                  { target: '#playing.beforePause' },
                ],
                'game.resume': [{ guard: 'isDialogOpen' }, { target: '#playing.beforePause' }],
                'dialog.close': {
                  guard: 'isLastDialog',
                  target: '#playing.beforePause',
                  actions: 'countDialogs',
                },
              },
            },
          },
        },
        beforePause: {
          description: 'Whichever state the game was paused in.',
          type: 'history',
          target: 'ready',
        },
      },
      always: [
        { guard: 'isWon', target: 'won', actions: ['clearScreen', 'emitEnded'] },
        { guard: 'isLost', target: 'lost', actions: ['clearScreen', 'emitEnded'] },
      ],
      on: {
        // XState records a history only as its parent is left, so a pause re-enters `playing`.
        'game.pause': { target: '.paused', reenter: true, actions: 'noteInterruption' },
        'player.away': {
          guard: 'isClockRunning',
          target: '.paused.away',
          reenter: true,
          actions: 'noteTabHidden',
        },
        'dialog.shown': { guard: 'isClockRunning', target: '.paused.away', reenter: true },
        'game.quit': { target: 'confirmRestart', actions: ['clearScreen', 'noteInterruption'] },
      },
    },

    won: {
      description: 'Every mine is found. Keys wait for a beat.',
      tags: ['board', 'ended'],
      entry: 'judgeResult',
      after: { beat: 'confirmRestart' },
      on: { 'actor.restored': { target: 'won', reenter: true } },
    },

    lost: {
      description: 'A mine was dug. Keys wait for a beat.',
      tags: ['board', 'ended'],
      entry: 'judgeResult',
      after: { beat: 'confirmRestart' },
      on: { 'actor.restored': { target: 'lost', reenter: true } },
    },

    confirmRestart: {
      description: 'The result, and the question: play again?',
      tags: 'board',
      entry: 'judgeResult',
      on: {
        'restart.yes': { target: 'gradeSelect', actions: 'leaveGame' },
        'restart.no': { target: 'closed', actions: ['leaveGame', 'emitClosed'] },
        'game.resume': [
          { guard: 'hasBegun', target: 'playing.running', actions: 'noteInterruption' },
          { guard: 'isUnfinished', target: 'playing.ready', actions: 'noteInterruption' },
        ],
        'game.retry': {
          guard: 'hasLayout',
          target: 'playing',
          actions: ['replayBoard', 'emitChanged'],
        },
        'move.undo': { guard: 'canUndo', target: 'playing', actions: ['undoMove', 'emitChanged'] },
        'review.open': [
          { guard: 'isWon', target: 'review' },
          { guard: 'isLost', target: 'review' },
          { guard: 'isReplay', target: 'review' },
        ],
      },
    },

    review: {
      description: 'Every move is judged from what was visible when it was made.',
      tags: 'board',
      entry: ['markAssisted', 'seekFirstMoment', 'judgeGame'],
      type: 'parallel',
      states: {
        timeline: {
          description: 'Which moment is on the board.',
          initial: 'paused',
          states: {
            paused: {
              description: 'The player steps and scrubs.',
              on: {
                'review.play': [
                  { guard: 'isAtLastStep', target: 'playing', actions: 'seekStart' },
                  { target: 'playing' },
                ],
              },
            },
            playing: {
              description: 'The moves play at their recorded pace.',
              always: { guard: 'isAtLastStep', target: 'paused' },
              after: { recordedPace: { target: 'playing', reenter: true, actions: 'seekNext' } },
              on: {
                'review.play': 'paused',
                'actor.restored': { target: 'playing', reenter: true },
              },
            },
          },
          on: { 'review.seek': [{ guard: 'isBadInput' }, { target: '.paused', actions: 'seek' }] },
        },
        advice: {
          description: 'Hints and odds for that moment.',
          initial: 'idle',
          states: adviceStates,
          on: { ...adviceEvents, 'review.moved': '.idle' },
        },
      },
      on: {
        'review.playOn': {
          guard: 'canPlayOn',
          target: 'playing',
          actions: ['replayBoard', 'emitChanged'],
        },
        'review.speed': { actions: 'changeSpeed' },
        'game.quit': { target: 'confirmRestart', actions: ['clearScreen', 'noteInterruption'] },
      },
    },

    study: {
      description: 'A position with no layout: odds and hints, but no moves.',
      tags: 'board',
      entry: 'stopJudging',
      initial: 'idle',
      states: adviceStates,
      on: { ...adviceEvents, 'game.quit': { target: 'gradeSelect', actions: 'leaveGame' } },
    },

    closed: {
      description: 'A page cannot close itself, so it says farewell.',
      entry: 'stopJudging',
      on: { 'restart.yes': 'gradeSelect' },
    },
  },

  // What may happen at any time.
  on: {
    'game.new': [
      { guard: 'isBadInput' },
      { target: '.playing', actions: ['newGame', 'emitChanged'] },
    ],
    'game.open': [
      { guard: 'isBadInput' },
      { guard: 'opensReview', target: '.review', actions: ['stopJudging', 'openGame'] },
      {
        guard: 'opensAtPrompt',
        target: '.confirmRestart',
        actions: ['stopJudging', 'openGame', 'emitOpened'],
      },
      { target: '.playing', actions: ['openGame', 'emitOpened', 'pauseAsSaved'] },
    ],
    'game.restore': {
      guard: 'canRestore',
      target: '.playing',
      actions: ['restoreGame', 'emitChanged'],
    },
    'game.assist': { guard: 'isUnassisted', actions: 'markAssisted' },
    'position.open': [{ guard: 'isBadInput' }, { target: '.study', actions: 'openPosition' }],
    'cursor.move': { guard: 'reachesCell', actions: 'moveCursor' },
    'cursor.put': { guard: 'reachesCell', actions: 'moveCursor' },
    'cursor.look': { guard: 'showsNumbers', actions: 'lookAround' },
    'dialog.choose': { actions: 'chooseDialog' },
    'dialog.open': { actions: ['countDialogs', 'waitForDialogs'] },
    'dialog.close': { guard: 'isDialogOpen', actions: 'countDialogs' },
    'work.progress': { actions: 'showProgress' },
    'xstate.done.actor.judgeGame': { actions: ['stopJudging', 'takeReview'] },
    'xstate.error.actor.judgeGame': { actions: ['stopJudging', 'failReview'] },
    'actor.started': { actions: ['noteStart', 'restartJudging'] },
  },
});
