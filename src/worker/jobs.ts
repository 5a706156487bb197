import type { AdviceAnswer, AdviceQuestion } from '../solver/answers.ts';
import { explainHint } from '../solver/hints/index.ts';
import { noGuessSteps } from '../solver/no-guess/index.ts';
import { mineProbabilities } from '../solver/odds/index.ts';
import { reviewSteps } from '../solver/review/index.ts';
import type { Steps } from '../solver/steps.ts';

function* advise({ position, hint, odds: wantsOdds }: AdviceQuestion): Steps<AdviceAnswer> {
  const odds = mineProbabilities(position);
  yield 0.5;
  const explained = hint && explainHint(position, hint, odds);
  return { hint: null, ...explained, odds: wantsOdds ? odds : null };
}

/** All that the game asks of the solver. Inputs and results are plain data. */
export const jobs = {
  advise,
  dealNoGuess: noGuessSteps,
  judgeGame: reviewSteps,
};
