import { advising } from './advising.ts';
import { gameOf } from './context.ts';
import { gameSetup } from './setup.ts';

/** Looking back over a game, move by move. */
export const reviewing = gameSetup.createStateConfig({
  id: 'review',
  description: 'Every move is judged from what was visible when it was made.',
  type: 'parallel',
  entry: ['showProgress', 'markAssisted', 'seekEnding'],
  invoke: {
    id: 'judgeGame',
    src: 'judgeGame',
    input: ({ context, self }) => ({
      game: gameOf(context),
      onProgress: (share: number) => self.send({ type: 'work.progress', share }),
    }),
    onDone: { actions: ['takeReview', 'dropQuestion'] },
    onError: { actions: 'reportFailure' },
  },
  states: {
    timeline: {
      description: 'Which moment is on the board.',
      initial: 'still',
      states: {
        still: {
          description: 'The player steps and scrubs.',
          on: {
            'review.play': [
              { guard: 'isAtLastStep', target: 'rolling', actions: ['seekStart', 'dropQuestion'] },
              { target: 'rolling' },
            ],
          },
        },
        rolling: {
          description: 'The moves play at their recorded pace.',
          always: { guard: 'isAtLastStep', target: 'still' },
          after: {
            recordedPace: { target: 'rolling', reenter: true, actions: ['seek', 'dropQuestion'] },
          },
          on: { 'review.play': 'still' },
        },
      },
      on: { 'review.seek': { target: '.still', actions: ['seek', 'dropQuestion'] } },
    },
    advice: {
      ...advising,
      description: 'Hints and odds for that moment.',
      on: { ...advising.on, 'review.moved': '.idle' },
    },
  },
  on: {
    'review.playOn': {
      guard: 'canPlayOn',
      target: 'playing',
      actions: ['replayBoard', 'emitChanged'],
    },
    'game.quit': { target: 'confirmRestart', actions: 'clearScreen' },
  },
});
