import { shallowEqual, useSelector } from '@xstate/react';
import { forwardRef } from 'react';
import { useControls, useReportDrawn } from '../controls/ControlsProvider.ts';
import { Footer } from '../controls/Footer.tsx';
import { TouchBar } from '../controls/TouchBar.tsx';
import { useGameContext } from '../GameProvider.ts';
import { HomeOptions } from '../home/HomeOptions.tsx';
import { lazyComponent } from '../lazy-component.tsx';
import { selectDisplayState, selectScreen } from '../selectors.ts';
import { withClass, type PartProps } from './part-props.ts';

const Timeline = lazyComponent(async () => (await import('../review/Timeline.tsx')).Timeline);

/** The screen's buttons with their keys, the review's timeline, and the touch screen's switch. */
export const Controls = forwardRef<HTMLDivElement, PartProps>(function Controls(props, ref) {
  useReportDrawn('Controls');
  return <ControlBar {...props} ref={ref} />;
});

/** What `<Controls>` draws. `<Board>` draws it too where a host without `<Controls>` needs it. */
export const ControlBar = forwardRef<HTMLDivElement, PartProps>(function ControlBar(props, ref) {
  const { t, actor } = useGameContext();
  const { controls, zoom, drawn } = useControls();
  const review = useSelector(
    actor,
    (snapshot) => snapshot.matches('review') && selectDisplayState(snapshot),
    shallowEqual,
  );
  const acceptsMoves = useSelector(actor, (snapshot) => snapshot.hasTag('acceptsMoves'));
  const screen = useSelector(actor, selectScreen);
  return (
    <div {...withClass('mw-below mw-reset', props)} ref={ref}>
      {review && <Timeline display={review} failed={<p>{t('loadFailed')}</p>} />}
      {(!drawn.MessageCard || screen !== 'confirmRestart') && (
        <Footer controls={controls} showsArrows={acceptsMoves} />
      )}
      {screen === 'gradeSelect' && <HomeOptions />}
      {acceptsMoves && <TouchBar zoomBy={zoom.by} />}
    </div>
  );
});
