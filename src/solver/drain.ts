import type { Steps } from './answers.ts';

/** Runs pausable work to its end without a pause. */
export function drain<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
