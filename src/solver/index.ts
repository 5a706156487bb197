export type {
  ExplainOptions,
  Hint,
  HintOptions,
  KeyMoment,
  MoveReview,
  Odds,
  Review,
} from './answers.ts';
export { bestMove } from './guess/index.ts';
export { findHint } from './hints/index.ts';
export { generateNoGuess } from './no-guess/index.ts';
export type { NoGuessOptions } from './no-guess/index.ts';
export { mineProbabilities } from './odds/index.ts';
export type { OddsOptions } from './odds/index.ts';
export { reviewGame } from './review/index.ts';
export { explain } from './proofs/index.ts';
export { TECHNIQUES } from './proofs/proof.ts';
export type { Clue, Level, Proof, Step, Technique } from './proofs/proof.ts';
export { judgePuzzleMove } from './puzzles/judge-move.ts';
export type { PuzzleVerdict } from './puzzles/judge-move.ts';
export { makePuzzle } from './puzzles/make.ts';
export type { PuzzleOptions } from './puzzles/make.ts';
export { orientPuzzle } from './puzzles/puzzle.ts';
export type { Puzzle } from './puzzles/puzzle.ts';
export { analyzeGame } from './skills/analyze.ts';
export type { GameAnalysis, Mistake } from './skills/analyze.ts';
export { summarizeSkills } from './skills/summarize.ts';
export type { SkillsSummary } from './skills/summarize.ts';
export type { PuzzleResult } from './skills/figures.ts';
