import { checkChoice } from '../core/errors.ts';
import type { Position } from '../core/game.ts';
import { byLocale, checkedLocale, findLocale } from '../locales/languages.ts';
import { createTranslate } from '../locales/translate.ts';
import { checkPosition } from '../core/position.ts';
import { TECHNIQUES, type Proof, type Technique } from '../solver/proofs/proof.ts';
import { walkThrough } from '../solver/walkthrough/index.ts';
import {
  describe,
  type DescribeOptions,
  type ProofDescription,
  type ProofMessages,
} from './describe.ts';
import type { ProofTexts } from './sentences.ts';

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

// These functions answer at once in any language, so this entry holds every language's proofs.
const SECTIONS = [
  import.meta.glob<object>('../locales/*.json', {
    eager: true,
    query: '?proofs',
    import: 'proofs',
  }),
  import.meta.glob<object>('../locales/*.json', { eager: true, query: '?board', import: 'board' }),
  import.meta.glob<object>('../locales/*.json', {
    eager: true,
    query: '?techniques',
    import: 'techniques',
  }),
].map(byLocale);

const messagesOf = (locale: string): ProofMessages =>
  Object.assign({}, ...SECTIONS.map((section) => section[locale]));

function proofTextsOf({ locale: tag = 'en', messages }: DescribeOptions): ProofTexts {
  const locale = checkedLocale(tag, 'invalid-options');
  return createTranslate(
    { tag: findLocale(tag) ? tag : locale, messages: { ...messagesOf(locale), ...messages } },
    messagesOf('en'),
  );
}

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
  return proofTextsOf(options)(`technique.${technique}`);
}

function checkTechnique(technique: Technique): void {
  const ids = TECHNIQUES.map(({ id }) => id);
  checkChoice('invalid-options', 'The technique', technique, ids);
}
