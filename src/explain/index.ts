import { checkChoice } from '../core/errors.ts';
import type { Position } from '../core/game.ts';
import { checkPosition } from '../core/position.ts';
import { TECHNIQUES, type Proof, type Technique } from '../solver/proofs/proof.ts';
import { walkThrough } from '../solver/walkthrough/index.ts';
import { describe, proofTextsOf, type DescribeOptions, type ProofDescription } from './describe.ts';

export type {
  DescribeOptions,
  ProofDescription,
  ProofLine,
  ProofMessages,
  ProofSlide,
} from './describe.ts';
export { spokenLine } from './describe.ts';
export { ProofLines } from './ProofLines.tsx';
export type { ProofLinesProps } from './ProofLines.tsx';

/** Turns what `explain` gave for a position into sentences and marks, slide by slide. */
export function describeProof(
  position: Position,
  proof: Proof,
  options: DescribeOptions = {},
): ProofDescription {
  checkPosition(position);
  checkTechnique(proof?.technique);
  return describe(walkThrough(position, proof), proofTextsOf(options));
}

/** A technique's name, as players say it. */
export function techniqueName(technique: Technique, options: DescribeOptions = {}): string {
  checkTechnique(technique);
  return proofTextsOf(options).techniqueNames[technique];
}

function checkTechnique(technique: Technique): void {
  const ids = TECHNIQUES.map(({ id }) => id);
  checkChoice('invalid-options', 'The technique', technique, ids);
}
