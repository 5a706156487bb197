import type { ReactNode } from 'react';
import type { Messages } from '../../i18n/index.ts';
import { useAllTexts } from '../all-texts.ts';
import { reviewWords } from '../review/review-words.ts';
import type { View } from '../view.ts';
import { hintWords } from './hint-words.ts';
import { Lines } from './Lines.tsx';
import { lookAround } from './look-around.ts';
import { withFeedback, type Words } from './words.ts';

interface ExplanationProps {
  readonly view: View;
  /** What the message would say if there were nothing to explain. */
  readonly usual: Words;
}

/** The message when it explains something: a hint, the odds, a review, or the cursor's surroundings. */
export function Explanation({ view, usual }: ExplanationProps): ReactNode {
  const t = useAllTexts();
  const { review, feedback, board } = view;
  const words = review ? reviewWords(view, review, t) : (hintWords(view, t) ?? oddsWords(view, t));
  const shown = withFeedback(words ?? usual, view, t);
  const looked = feedback?.kind === 'looked' && board && lookAround(board, feedback.cell, t);
  return <Lines {...shown} detail={looked || shown.detail} />;
}

function oddsWords({ advice, screen }: View, t: Messages): Words | undefined {
  const estimated = advice.odds?.exact === false;
  if (!advice.oddsShown || (screen !== 'running' && !estimated)) return undefined;
  return { title: t.odds, detail: estimated ? t.oddsEstimated : t.oddsExact };
}
