import { shallowEqual, useSelector } from '@xstate/react';
import { forwardRef, useMemo } from 'react';
import { useControls } from '../controls/ControlsProvider.ts';
import { useGameContext } from '../GameProvider.ts';
import { Explanation, ExplanationButtons, isAdvising } from '../message/Explanation.tsx';
import { Lines } from '../message/Lines.tsx';
import { messageText } from '../message/message-text.ts';
import { selectDisplayState } from '../selectors.ts';
import { useLasting } from '../use-lasting.ts';
import { withClass, type PartProps } from './part-props.ts';

/** The prompt, hint or result. Screen readers can read it here, and hear it from `Announcer`. */
export const Message = forwardRef<HTMLDivElement, PartProps>(function Message(props, ref) {
  const { t, actor } = useGameContext();
  const display = useSelector(actor, selectDisplayState, shallowEqual);
  const { home, actions } = useControls();
  const { resultReview } = actions;
  const text = useMemo(() => messageText(display, t, resultReview), [display, t, resultReview]);
  const { screen, advice, feedback, working, progress } = display;
  const isSlow = useLasting(working);
  const asked = advice.oddsShown || feedback?.kind === 'looked';

  return (
    <>
      <div
        data-part="message"
        role="status"
        aria-live="off"
        {...withClass('mw-message mw-reset', props)}
        ref={ref}
      >
        {isAdvising(display) || (asked && screen !== 'paused') ? (
          <Explanation display={display} usual={text} />
        ) : (
          <Lines {...text} title={(screen === 'gradeSelect' && home?.heading) || text.title} />
        )}
      </div>
      <ExplanationButtons display={display} />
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
