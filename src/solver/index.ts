export type { Cause, Hint, MoveReview, Odds, Review } from './answers.ts';
export { bestMove } from './guess/index.ts';
export { findHint } from './hints/index.ts';
export type { HintOptions } from './hints/index.ts';
export { generateNoGuess } from './no-guess/index.ts';
export type { NoGuessOptions } from './no-guess/index.ts';
export { mineProbabilities } from './odds/index.ts';
export type { OddsOptions } from './odds/index.ts';
export { reviewGame } from './review/index.ts';
