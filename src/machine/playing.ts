import { advising } from './advising.ts';
import { gameOf } from './context.ts';
import { gameSetup } from './setup.ts';

const refuseUndo = { actions: { type: 'refuse', params: 'nothingToUndo' } } as const;
const refuseAdvice = { actions: { type: 'refuse', params: 'digFirst' } } as const;
const hold = { actions: 'holdRequest' } as const;
const undo = { guard: 'canUndo', actions: ['undoMove', 'emitChanged'] } as const;

/** One game, from the covered board to the move that decides it. */
export const playing = gameSetup.createStateConfig({
  id: 'playing',
  description: 'A game is on the board.',
  initial: 'ready',
  states: {
    ready: {
      description: 'Nothing is dug yet, and the clock waits.',
      always: { guard: 'hasBegun', target: 'running' },
      on: {
        'cell.play': [
          { guard: 'needsNoGuessBoard', target: 'dealing', actions: 'holdRequest' },
          { actions: 'playCell' },
        ],
        'move.undo': [undo, refuseUndo],
        'hint.next': refuseAdvice,
        'odds.toggle': refuseAdvice,
        'game.pause': 'paused',
      },
    },
    dealing: {
      description: 'The solver looks for a board that needs no guess. Keys wait for it.',
      entry: 'showProgress',
      invoke: {
        id: 'dealNoGuess',
        src: 'dealNoGuess',
        input: ({ context, self }) => {
          const { width, height, mineCount, seed = 0 } = gameOf(context);
          const onProgress = (share: number): void => self.send({ type: 'work.progress', share });
          return {
            width,
            height,
            mineCount,
            seed,
            firstCell: context.waiting[0].cursor,
            onProgress,
          };
        },
        onDone: { target: 'ready', actions: ['layDealtMines', 'releaseRequests'] },
        onError: 'noBoard',
      },
      on: {
        'cell.play': hold,
        'move.undo': hold,
        'hint.next': hold,
        'odds.toggle': hold,
        'game.pause': hold,
      },
    },
    noBoard: {
      description: 'No such board was found. The player chooses what to do.',
      on: {
        'deal.retry': { target: 'dealing', actions: 'reseed' },
        'deal.ordinary': { target: 'ready', actions: ['allowGuessing', 'releaseRequests'] },
      },
    },
    running: {
      ...advising,
      description: 'The clock runs.',
      entry: 'startClock',
      exit: 'stopClock',
      on: {
        ...advising.on,
        'cell.play': { target: '.idle', actions: 'playCell' },
        'move.undo': { ...undo, target: 'ready' },
        'game.pause': 'paused',
        'player.away': 'paused.away',
      },
    },
    paused: {
      description: 'The clock stands and the board is concealed.',
      initial: 'onRequest',
      states: {
        onRequest: { description: 'The player paused.' },
        away: {
          description: 'The tab is hidden or a dialog is open.',
          on: { 'player.back': '#playing.ready' },
        },
      },
      on: { 'game.resume': 'ready' },
    },
  },
  always: [
    { guard: 'isWon', target: 'won', actions: 'emitEnded' },
    { guard: 'isLost', target: 'lost', actions: 'emitEnded' },
  ],
  exit: 'clearScreen',
  on: { 'game.quit': 'confirmRestart' },
});
