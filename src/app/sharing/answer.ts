// A position's answer in words and marks, for sending on.
import { cutSides, type Position } from 'minewise/core';
import type { Hint } from 'minewise/solver';
import { describe, spokenLine, type ProofSlide } from '../../explain/describe.ts';
import { hintNotes } from '../../explain/notes.ts';
import { walkThrough } from '../../solver/walkthrough/index.ts';
import { rateText } from '../texts/format.ts';
import type { Texts } from '../texts/index.ts';

type AnswerTexts = Texts<'advice' | 'proofs' | 'sharing'>;

export interface Answer {
  readonly title: string;
  /** The first marks every conclusion, and any others go through the proof step by step. */
  readonly slides: readonly ProofSlide[];
}

const TITLES = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;

/** It counts from the first cell in view, as the asker's own picture does. */
function placeOf(position: Position, cell: number, t: AnswerTexts): string {
  const { top, left } = cutSides(position);
  const [y, x] = [Math.floor(cell / position.width), cell % position.width];
  return t('place', { row: top ? y : y + 1, column: left ? x : x + 1 });
}

export function answerOf(position: Position, hint: Hint, t: AnswerTexts): Answer {
  const { kind, cell, proof, wrongFlag, risk } = hint;
  const note = (text: string) => ({ text, role: 'note', cells: [] }) as const;
  const claim = t(wrongFlag ? 'hintWrongFlag' : TITLES[kind], {
    place: placeOf(position, cell, t),
  });
  const guess: ProofSlide = {
    lines: [note(t('riskOfCell', { risk: rateText(risk, t) }))],
    marks: { [cell]: 'guess' },
  };
  const [first, ...steps] = proof ? describe(walkThrough(position, proof), t).slides : [guess];
  return {
    title: hint.assumedFlags?.length ? t('ifFlagsRight', { claim }) : claim,
    slides: [{ ...first, lines: [...first.lines, ...hintNotes(hint, t).map(note)] }, ...steps],
  };
}

/** The answer as paragraphs. Rows and columns take the place of the marks. */
export function answerText(position: Position, { title, slides }: Answer, t: AnswerTexts): string {
  const locate = (cells: readonly number[]): string =>
    `(${t.list(cells.map((cell) => placeOf(position, cell, t)))})`;
  const paragraphs = slides.map(({ lines }) =>
    lines.map((line) => spokenLine(line, locate)).join('\n'),
  );
  return [title, ...paragraphs].join('\n\n');
}
