import { assertEvent, assign } from 'xstate';
import type { AdviceAnswer } from '../solver/answers.ts';
import { boardOf, gameOf, NO_ADVICE, type Advice, type GameContext } from './context.ts';
import { gameSetup, refuseBadInput } from './setup.ts';
import { errorCodeOf } from './solver-actors.ts';
import { keyMomentOf } from './timeline.ts';

const withoutHint = ({ oddsShown, odds }: Advice): Advice => ({ ...NO_ADVICE, oddsShown, odds });

/** The cell that a hint has to be about: the one asked about, or that of a review's key moment. */
function subjectOf(context: GameContext): number | undefined {
  const { asked } = context.advice;
  const moment = keyMomentOf(context);
  return typeof asked === 'number' ? asked : moment?.proof && moment.cell;
}

export const adviceSetup = gameSetup.extend({
  guards: {
    /** A hint or the odds are wanted for a position that the solver has not seen. */
    needsAdvice: ({ context: { advice } }) =>
      (advice.hintShown !== 'none' && !advice.hint) || (advice.oddsShown && !advice.odds),
    /** The proof on show has a slide in that direction. */
    hasSlide: ({ context: { advice }, event }) => {
      assertEvent(event, 'hint.step');
      const slide = advice.walkthrough?.slides[(advice.slide ?? 0) + event.by];
      return advice.hintShown === 'answer' && slide !== undefined;
    },
  },
  actions: {
    /** Shows a hint's clues, then its answer, then nothing. A guess has no clues to show. */
    advanceHint: assign(({ context: { advice } }) => {
      const next = { none: 'clues', clues: 'answer', answer: 'none' } as const;
      // After a "why?", the hint begins afresh.
      const hintShown = advice.asked === undefined ? next[advice.hintShown] : 'clues';
      const kept = hintShown === 'answer' ? advice : withoutHint(advice);
      return { advice: { ...kept, hintShown }, feedback: null };
    }),
    /** Shows the hint's answer without its clues first. */
    showAnswer: assign(({ context: { advice } }) => ({
      advice: { ...withoutHint(advice), hintShown: 'answer' as const },
      feedback: null,
    })),
    /** Asks about a cell and moves the cursor there. Asked about again, the cell's answer closes. */
    askWhy: assign(({ context, event }) => {
      assertEvent(event, 'hint.why');
      const { cell = context.cursor } = event;
      const advice = withoutHint(context.advice);
      if (cell === context.advice.asked) return { advice, feedback: null };
      // An open cell is explained without the solver.
      const hintShown = typeof boardOf(context)?.cells[cell] === 'number' ? 'none' : 'answer';
      return {
        advice: { ...advice, hintShown, asked: cell },
        cursor: cell,
        feedback: null,
      } as const;
    }),
    /** Waits for the player to pick a cell to ask about, or stops waiting. */
    toggleChoosing: assign(({ context: { advice } }) => {
      const asked = advice.asked === 'choosing' ? undefined : ('choosing' as const);
      return { advice: { ...withoutHint(advice), asked }, feedback: null };
    }),
    /** Shows another slide of the proof. */
    stepProof: assign(({ context: { advice }, event }) => {
      assertEvent(event, 'hint.step');
      return { advice: { ...advice, slide: (advice.slide ?? 0) + event.by }, feedback: null };
    }),
    /** Shows or hides the odds. */
    toggleOdds: assign(({ context: { advice } }) => ({
      advice: { ...advice, oddsShown: !advice.oddsShown },
      feedback: null,
    })),
    /** Keeps the solver's hint and odds. */
    takeAdvice: assign(({ context }, answer: AdviceAnswer) => {
      const { hintShown, hint, odds } = context.advice;
      const advice = {
        ...context.advice,
        ...answer,
        hint: answer.hint ?? hint,
        odds: answer.odds ?? odds,
      };
      const skipsClues = hintShown === 'clues' && advice.hint?.kind === 'guess';
      return { advice: skipsClues ? { ...advice, hintShown: 'answer' as const } : advice };
    }),
    /** Says why the solver has no answer, and stops asking. */
    reportFailure: assign((_, { error }: { error: unknown }) => ({
      advice: NO_ADVICE,
      feedback: { kind: 'solverFailed' as const, code: errorCodeOf(error) },
    })),
  },
});

/**
 * Hints and odds, wherever there is a board to ask about. Any change to the board goes back to
 * `.idle`, which cancels the question: an answer for an older position never arrives.
 */
export const advising = adviceSetup.createStateConfig({
  initial: 'idle',
  states: {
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
        input: ({ context }) => {
          const { width, height, mineCount, cells } = boardOf(context) ?? gameOf(context);
          const { hintShown, hint, oddsShown, odds } = context.advice;
          const cell = subjectOf(context);
          const question = { near: context.cursor, safeOnly: context.moment !== null, cell };
          return {
            position: { width, height, mineCount, cells },
            hint: hintShown !== 'none' && !hint ? question : null,
            odds: oddsShown && !odds,
          };
        },
        onDone: {
          target: 'idle',
          actions: { type: 'takeAdvice', params: ({ event }) => event.output },
        },
        onError: {
          target: 'idle',
          actions: { type: 'reportFailure', params: ({ event }) => ({ error: event.error }) },
        },
      },
    },
  },
  on: {
    'hint.next': { target: '.idle', actions: ['markAssisted', 'advanceHint'] },
    'hint.answer': { target: '.idle', actions: ['markAssisted', 'showAnswer'] },
    'hint.why': [refuseBadInput, { target: '.idle', actions: ['markAssisted', 'askWhy'] }],
    'hint.choose': { target: '.idle', actions: 'toggleChoosing' },
    'hint.step': { guard: 'hasSlide', actions: 'stepProof' },
    'odds.toggle': { target: '.idle', actions: ['markAssisted', 'toggleOdds'] },
  },
});
