import type { Position } from '../core/game.ts';
import type { Hint, Odds, Steps } from '../solver/answers.ts';
import { findHint } from '../solver/hints/index.ts';
import { noGuessSteps } from '../solver/no-guess/index.ts';
import { mineProbabilities } from '../solver/odds/index.ts';
import { reviewSteps } from '../solver/review/index.ts';

interface Question {
  readonly position: Position;
  readonly hint: { near: number; safeOnly: boolean } | null;
  readonly odds: boolean;
}

function* advise(question: Question): Steps<{ hint: Hint | null; odds: Odds | null }> {
  const odds = question.odds ? mineProbabilities(question.position) : null;
  yield 0.5;
  return { odds, hint: question.hint && findHint(question.position, question.hint) };
}

/** All that the game asks of the solver. Inputs and results are plain data. */
export const jobs = {
  advise,
  dealNoGuess: noGuessSteps,
  judgeGame: reviewSteps,
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Steps<infer Result> ? Result : never;
