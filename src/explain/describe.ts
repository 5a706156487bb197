import type { Marks } from '../board/marks.ts';
import type { Locale } from '../locales/languages.ts';
import type { KeyOf } from '../locales/translate.ts';
import type { Sentence, Slide, Walkthrough } from '../solver/walkthrough/slides.ts';
import { sentenceText, type ProofTexts } from './sentences.ts';

/** The texts of proofs, in ICU MessageFormat. */
export type ProofMessages = Record<KeyOf<'techniques' | 'proofs'>, string>;

/** The language of a description. */
export interface DescribeOptions {
  /** English unless given. */
  readonly locale?: Locale;
  /** Words to use in place of that language's. */
  readonly messages?: Partial<ProofMessages>;
}

/** One sentence or two of a proof. */
export interface ProofLine {
  /** A letter in brackets, such as `[A]`, stands for the number that has that letter on the board. */
  readonly text: string;
  readonly role: 'reason' | 'conclusion' | 'note';
  /** The letter of the number that the line is about. */
  readonly letter?: string;
  /** The cells that the line is about. */
  readonly cells: readonly number[];
}

/** What is said at one time, and the `marks` to give `BoardView` meanwhile. */
export interface ProofSlide {
  readonly lines: readonly ProofLine[];
  readonly marks: Marks;
}

/** A proof in words and marks. */
export interface ProofDescription {
  /** The technique's name, such as "1-1, reduced". */
  readonly technique: string;
  /** What it proves, such as "2 safe cells". */
  readonly title: string;
  /** Where to look, without the answer. */
  readonly look: ProofSlide;
  /** The first marks every conclusion. If more follow, they go through the proof step by step. */
  readonly slides: readonly ProofSlide[];
}

/** Puts a walkthrough into one language. */
export function describe(walkthrough: Walkthrough, t: ProofTexts): ProofDescription {
  const { technique, reduced, safe, mines, look, slides } = walkthrough;
  const name = t(`technique.${technique}`);
  const slideOf = ({ sentences, marks }: Slide): ProofSlide => ({
    lines: sentences.map((sentence) => lineOf(sentence, t)),
    marks,
  });
  return {
    technique: reduced ? t('reduced', { name }) : name,
    title: t('proofTitle', { safe, mines }),
    look: slideOf(look),
    slides: slides.map(slideOf),
  };
}

const NOTES = /^(countsTwice|knownMines|unprovedFlags|stillSupposing)$/;
const CONCLUSIONS = /^((own|all|rest|shared)(Safe|Mines)|soOpposite)$/;

function lineOf(sentence: Sentence, t: ProofTexts): ProofLine {
  const { key, facts, cells = [] } = sentence;
  // A sentence may begin with "the whole board".
  const text = sentenceText(sentence, t).replace(/^\p{Ll}/u, (first) =>
    first.toLocaleUpperCase(t.tag),
  );
  const role = NOTES.test(key) ? 'note' : CONCLUSIONS.test(key) ? 'conclusion' : 'reason';
  const isAboutNumber = typeof facts === 'object' && facts !== null && 'letter' in facts;
  return { text, role, cells, ...(isAboutNumber && { letter: facts.letter }) };
}

/** A line as plain text, for a screen reader. `locate` says where its cells are. */
export function spokenLine(
  { text, letter, cells }: ProofLine,
  locate: (cells: readonly number[]) => string,
): string {
  const words = text.replace(/\[([A-Z]\d*)\]/g, '$1');
  const place = cells.length > 0 ? ` ${locate(cells)}` : '';
  return letter ? `${letter}${place}: ${words}` : words.replace(/[.。]?$/, (stop) => place + stop);
}
