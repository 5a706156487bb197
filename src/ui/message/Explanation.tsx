import type { ReactNode } from 'react';
import type { Texts } from '../texts.ts';
import { useGameContext } from '../GameProvider.ts';
import { lazyComponent } from '../lazy-component.tsx';
import type { DisplayState } from '../selectors.ts';
import { feedbackText } from './feedback-text.ts';
import { Lines } from './Lines.tsx';
import { lookAround } from './look-around.ts';
import type { MessageText } from './message-text.ts';

const loadAdvice = () => import('../advice/index.ts');
const AdviceLines = lazyComponent(async () => (await loadAdvice()).AdviceLines);
const AdviceButtons = lazyComponent(async () => (await loadAdvice()).AdviceButtons);

/** Whether a hint, a "why?" or a review is showing. Their words load on first use. */
export const isAdvising = ({ screen, advice }: DisplayState): boolean =>
  screen === 'review' ||
  (screen !== 'paused' && (advice.hintShown !== 'none' || advice.asked !== undefined));

interface ExplanationProps {
  readonly display: DisplayState;
  /** What the message would say if there were nothing to explain. */
  readonly usual: MessageText;
}

/** The message when it explains something: a hint, the odds, a review, or the cursor's surroundings. */
export function Explanation({ display, usual }: ExplanationProps): ReactNode {
  const { t } = useGameContext();
  const text = oddsText(display, t) ?? usual;
  const notice = noticeOf(display, t);
  const plain = { ...text, detail: notice ?? text.detail };
  if (!isAdvising(display)) return <Lines {...plain} />;
  const estimated = display.advice.oddsShown && display.advice.odds?.exact === false;
  return (
    <AdviceLines
      display={display}
      usual={plain}
      notice={notice ?? (estimated && !display.advice.hint ? t('oddsEstimated') : undefined)}
      loading={<Lines {...plain} />}
      failed={<Lines title={t('loadFailed')} />}
    />
  );
}

/** The buttons that go with an explanation. They stand outside the message. */
export function ExplanationButtons({ display }: { readonly display: DisplayState }): ReactNode {
  return isAdvising(display) && <AdviceButtons display={display} failed={null} />;
}

function noticeOf({ feedback, board }: DisplayState, t: Texts): string | undefined {
  if (feedback?.kind === 'looked' && board) return lookAround(board, feedback.cell, t);
  return feedback ? feedbackText(feedback, t) : undefined;
}

function oddsText({ advice, screen }: DisplayState, t: Texts): MessageText | undefined {
  const estimated = advice.odds?.exact === false;
  if (!advice.oddsShown || (screen !== 'running' && !estimated)) return undefined;
  return { title: t('odds'), detail: estimated ? t('oddsEstimated') : t('oddsExact') };
}
