import { forwardRef } from 'react';
import { noticeText, oddsText, screenText } from '../features/play/message-text.ts';
import { questionText, resultText } from '../features/result/result-text.ts';
import { useScreen, useDisplay, useGame } from '../game/context.ts';
import { isResultScreen } from '../game/selectors.ts';
import { useDelayedFlag, useMediaQuery } from '../kit/hooks.ts';
import { lazy } from '../kit/lazy.tsx';
import { Lines } from '../kit/Lines.tsx';
import { withClass, type PartProps } from '../kit/part-props.ts';

const loadAdvice = () => import('./Advice.tsx');
const AdviceMessage = lazy(async () => (await loadAdvice()).AdviceMessage);
const AdviceControls = lazy(async () => (await loadAdvice()).AdviceControls);

/** The prompt, hint or result. Screen readers can read it here, and hear it from `Announcer`. */
export const Message = forwardRef<HTMLDivElement, PartProps>(function Message(props, ref) {
  const { t, tapMode, features } = useGame();
  const { home, controls } = useScreen();
  const display = useDisplay();
  const { screen, game, advice, working, progress, advising } = display;
  const isSlow = useDelayedFlag(working);
  const hasKeyboard = !useMediaQuery('(hover: none) and (pointer: coarse)');

  const text =
    game && isResultScreen(screen)
      ? {
          ...resultText(
            game,
            display.details,
            features.review === false ? null : display.result,
            t,
          ),
          question: screen === 'confirmRestart' ? questionText(controls, t) : undefined,
        }
      : (oddsText(display, t) ?? screenText(display, t, { tapMode, hasKeyboard }));
  const notice = noticeText(display, t);
  const usual = { ...text, detail: notice ?? text.detail };
  const isEstimate = advice.oddsShown && advice.odds?.exact === false && !advice.hint;

  return (
    <>
      <div
        data-part="message"
        role="status"
        aria-live="off"
        {...withClass('mw-message mw-reset', props)}
        ref={ref}
      >
        {advising ? (
          <AdviceMessage
            {...{ display, usual }}
            notice={notice ?? (isEstimate ? t('oddsEstimated') : undefined)}
            loading={<Lines {...usual} />}
            failed={<Lines title={t('loadFailed')} />}
          />
        ) : (
          <Lines {...usual} title={(screen === 'gradeSelect' && home?.heading) || usual.title} />
        )}
      </div>
      {advising && <AdviceControls display={display} />}
      {isSlow && (
        <progress
          className="mw-progress"
          value={progress || undefined}
          aria-label={t('thinking')}
        />
      )}
    </>
  );
});
