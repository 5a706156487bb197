import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { learnSetup } from './setup.ts';

export type LearnActor = ActorRefFrom<typeof learnMachine>;
export type LearnSnapshot = SnapshotFrom<typeof learnMachine>;

/** Learn: lessons, puzzles and the player's own mistakes are all exercises. */
export const learnMachine = learnSetup.createMachine({
  id: 'learn',
  description: 'Lessons, puzzles and skills.',
  context: ({ input }) => ({
    ...input,
    returnTo: 'home',
    round: 0,
    slide: 0,
    analysis: { gamesLeft: 0 },
  }),
  entry: 'begin',
  invoke: { id: 'analyzeHistory', src: 'analyzeHistory', input: ({ context }) => context.services },
  initial: 'home',
  states: {
    home: {
      description: 'The player chooses what to learn.',
      entry: [{ type: 'arriveAt', params: 'home' }, 'rememberPlace'],
      on: { 'skills.open': 'skills', back: { actions: 'close' } },
    },
    skills: {
      description: 'What the player’s games and puzzles say about each technique.',
      entry: [{ type: 'arriveAt', params: 'skills' }, 'rememberPlace'],
      on: { back: 'home' },
    },
    summary: {
      description: 'How the set went.',
      entry: [{ type: 'arriveAt', params: 'summary' }, 'rememberPlace'],
      on: { back: 'home' },
    },
    preparing: {
      id: 'preparing',
      description: 'The next board is chosen, and made in the worker.',
      invoke: {
        id: 'prepare',
        src: 'prepare',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'isExample', params: ({ event }) => event.output },
            target: 'exercise.proof',
            actions: [{ type: 'takeExercise', params: ({ event }) => event.output }, 'saveStep'],
          },
          {
            guard: { type: 'hasExercise', params: ({ event }) => event.output },
            target: 'exercise',
            actions: [{ type: 'takeExercise', params: ({ event }) => event.output }, 'saveStep'],
          },
          { target: 'home' },
        ],
        onError: { target: 'home', actions: 'noteFailureToPrepare' },
      },
    },
    exercise: {
      description: 'A board to work on.',
      initial: 'trying',
      exit: 'clearHelp',
      states: {
        trying: {
          description: 'The player looks for a move that can be proved.',
          entry: ['clearHelp', 'rememberPlace'],
          always: { guard: 'isSolved', target: 'solved' },
          on: {
            'proof.open': { guard: 'hasProof', target: 'proof', actions: 'saveMiss' },
            'task.next': { guard: 'asksOnlyToLook', target: '#preparing', actions: 'advance' },
          },
        },
        refuted: {
          description: 'The move could not be proved. A layout in which it fails is on show.',
          entry: ['showFault', 'rememberPlace'],
          on: { 'proof.open': 'proof', 'proof.close': 'trying' },
        },
        proof: {
          description: 'A proof is on show.',
          entry: ['findProof', 'rememberPlace'],
          on: {
            'proof.close': 'trying',
            'slide.move': { guard: 'hasSlide', actions: 'moveSlide' },
          },
        },
        solved: {
          description: 'What was asked for has been found.',
          initial: 'result',
          states: {
            result: {
              description: 'The player may go on.',
              entry: 'clearHelp',
              on: { 'proof.open': { guard: 'hasProofOfAnswer', target: 'proof' } },
            },
            proof: {
              description: 'The proof of the answer is on show, on the board as it was asked.',
              entry: 'findProofOfAnswer',
              on: {
                'proof.close': 'result',
                'slide.move': { guard: 'hasSlide', actions: 'moveSlide' },
              },
            },
          },
          on: {
            'cell.play': {},
            'task.next': [
              { guard: 'isLastOfSet', target: '#learn.summary' },
              { guard: 'hasNext', target: '#preparing', actions: 'advance' },
            ],
          },
        },
      },
      on: {
        // The player may also act at once on a proof, or on the answer to a wrong move.
        'cell.play': [
          { guard: 'isIdleMove' },
          { guard: 'isUnproved', target: '.refuted', actions: 'saveMiss' },
          { guard: 'solves', target: '.trying', actions: ['playCell', 'saveFind'] },
          { target: '.trying', actions: 'playCell' },
        ],
      },
    },
  },
  on: {
    'task.start': { target: '.preparing', actions: 'takeTask' },
    back: [
      { guard: { type: 'returnsTo', params: 'game' }, actions: 'close' },
      { guard: { type: 'returnsTo', params: 'skills' }, target: '.skills' },
      { guard: { type: 'returnsTo', params: 'summary' }, target: '.summary' },
      { target: '.home' },
    ],
    'place.restore': [
      {
        guard: { type: 'hasExercise', params: ({ event }) => event.place },
        target: '.exercise',
        actions: 'takePlace',
      },
      { guard: { type: 'wasAt', params: 'skills' }, target: '.skills' },
      { guard: { type: 'wasAt', params: 'summary' }, target: '.summary', actions: 'takePlace' },
    ],
    'analysis.progress': { actions: 'noteAnalysis' },
    'save.failed': { actions: 'noteFailureToSave' },
  },
});
