import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { learnSetup } from './setup.ts';

export type LearnActor = ActorRefFrom<typeof learnMachine>;
export type LearnSnapshot = SnapshotFrom<typeof learnMachine>;

const found = { type: 'saveResult', params: { found: true } } as const;
const missed = { type: 'saveResult', params: { found: false } } as const;
const next = { target: '#learn.preparing', actions: 'advance' } as const;
/** The player may act at once on a proof, or on the answer to a wrong move. */
const playAfterHelp = [
  { guard: 'isIdleMove' },
  { guard: 'isUnproved', target: 'refuted', actions: 'showFault' },
  { guard: 'solves', target: 'solved', actions: ['playCell', found, 'clearHelp'] },
  { target: 'trying', actions: 'playCell' },
] as const;

/** Learn: lessons, puzzles and the player's own mistakes are all exercises. */
export const learnMachine = learnSetup.createMachine({
  id: 'learn',
  description: 'Lessons, puzzles and skills.',
  context: ({ input }) => ({ ...input, round: 0, analysis: { gamesLeft: 0 } }),
  entry: 'begin',
  invoke: { src: 'analyzeHistory', input: ({ context }) => context.services },
  initial: 'home',
  states: {
    home: { description: 'The player chooses what to learn.', entry: ['clear', 'rememberPlace'] },
    skills: {
      description: 'What the player’s games say about each technique.',
      entry: ['clear', { type: 'rememberPlace', params: { isSkills: true } }],
    },
    preparing: {
      description: 'The next board is read from the lesson or the store, or is generated.',
      invoke: {
        src: 'prepare',
        input: ({ context: { services, task = { kind: 'puzzles' } } }) => ({ services, task }),
        onDone: [
          {
            guard: { type: 'isExample', params: ({ event }) => event.output },
            target: 'exercise.proof',
            actions: { type: 'takeExercise', params: ({ event }) => event.output },
          },
          {
            guard: { type: 'hasExercise', params: ({ event }) => event.output },
            target: 'exercise',
            actions: { type: 'takeExercise', params: ({ event }) => event.output },
          },
          { target: 'home' },
        ],
        onError: { target: 'home', actions: 'noteSaveFailure' },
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
            'cell.play': [
              { guard: 'isIdleMove' },
              { guard: 'isUnproved', target: 'refuted', actions: ['showFault', missed] },
              { guard: 'solves', actions: ['playCell', found] },
              { actions: ['playCell', 'rememberPlace'] },
            ],
            'proof.open': { guard: 'hasProof', target: 'proof', actions: missed },
            'task.next': { guard: 'asksOnlyToLook', ...next },
          },
        },
        refuted: {
          description: 'The move could not be proved. A layout in which it fails is on show.',
          entry: 'rememberPlace',
          on: { 'proof.open': 'proof', 'proof.close': 'trying', 'cell.play': playAfterHelp },
        },
        proof: {
          description: 'A proof is on show.',
          entry: ['findProof', 'rememberPlace'],
          on: {
            'proof.close': 'trying',
            'cell.play': playAfterHelp,
          },
        },
        solved: {
          description: 'Everything that was asked for is settled.',
          entry: 'rememberPlace',
          on: { 'task.next': [{ guard: 'isLastStep' }, next] },
        },
      },
    },
  },
  on: {
    'home.open': '.home',
    'skills.open': '.skills',
    'task.start': {
      target: '.preparing',
      actions: { type: 'takeTask', params: ({ event }) => event },
    },
    'place.restore': [
      { guard: 'wasInSkills', target: '.skills' },
      {
        guard: { type: 'hasExercise', params: ({ event }) => event.place },
        target: '.exercise',
        actions: { type: 'takeExercise', params: ({ event }) => event.place },
      },
    ],
    'analysis.progress': { actions: 'noteAnalysis' },
    'save.failed': { actions: 'noteSaveFailure' },
  },
});
