import { createActor } from 'xstate';
import { learnMachine } from '../../src/app/learn/machine.ts';
import { makeExercise } from '../../src/app/learn/make-exercise.ts';

/** Learn's machine, with its boards made on this thread. */
export function startLearn(store, task) {
  const services = {
    store,
    makeExercise: async (request) => makeExercise(request),
    analyzeHistory: async () => {},
  };
  return createActor(learnMachine, { input: { services, task } }).start();
}
