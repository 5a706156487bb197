import { boardOf, gameOf } from './context.ts';
import { gameSetup } from './setup.ts';

/**
 * Hints and odds, wherever there is a board to ask about. Any change to the board goes back to
 * `.idle`, which cancels the question: an answer for an older position never arrives.
 */
export const advising = gameSetup.createStateConfig({
  initial: 'idle',
  states: {
    idle: {
      description: 'The solver has nothing to do.',
      always: { guard: 'needsAdvice', target: 'thinking' },
    },
    thinking: {
      description: 'The solver works on a hint or the odds, from the visible cells alone.',
      entry: 'showProgress',
      invoke: {
        id: 'advise',
        src: 'advise',
        input: ({ context }) => {
          const { width, height, mineCount, cells } = boardOf(context) ?? gameOf(context);
          const { hintShown, hint, oddsShown, odds } = context.advice;
          const question = { near: context.cursor, safeOnly: context.moment !== null };
          return {
            position: { width, height, mineCount, cells },
            hint: hintShown !== 'none' && !hint ? question : null,
            odds: oddsShown && !odds,
          };
        },
        onDone: { target: 'idle', actions: 'takeAdvice' },
        onError: { target: 'idle', actions: 'reportFailure' },
      },
    },
  },
  on: {
    'hint.next': { target: '.idle', actions: ['markAssisted', 'advanceHint'] },
    'odds.toggle': { target: '.idle', actions: ['markAssisted', 'toggleOdds'] },
  },
});
