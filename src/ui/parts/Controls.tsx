import { shallowEqual } from '@xstate/react';
import { forwardRef } from 'react';
import { LogicPicker } from '../features/home/Home.tsx';
import { Footer } from '../features/play/Footer.tsx';
import { TouchBar } from '../features/play/TouchBar.tsx';
import { SkinPicker } from '../features/settings/SkinPicker.tsx';
import { useScreen, useGame, useGameSelector, useReportDrawn } from '../game/context.ts';
import { selectDisplayState, selectScreen } from '../game/selectors.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { withClass, type PartProps } from '../kit/part-props.ts';

const Timeline = lazy(async () => (await import('../features/review/Timeline.tsx')).Timeline);

/** The screen's buttons with their keys, the review's timeline, and the touch screen's switch. */
export const Controls = forwardRef<HTMLDivElement, PartProps>(function Controls(props, ref) {
  useReportDrawn('Controls');
  return <ControlBar {...props} ref={ref} />;
});

/** What `<Controls>` draws. `<Board>` draws it too where a host without `<Controls>` needs it. */
export const ControlBar = forwardRef<HTMLDivElement, PartProps>(function ControlBar(props, ref) {
  const { t, features } = useGame();
  const { controls, drawn } = useScreen();
  const review = useGameSelector(
    (snapshot) => snapshot.matches('review') && selectDisplayState(snapshot),
    shallowEqual,
  );
  const acceptsMoves = useGameSelector((snapshot) => snapshot.hasTag('acceptsMoves'));
  const screen = useGameSelector(selectScreen);
  return (
    <div {...withClass('mw-below mw-reset', props)} ref={ref}>
      {review && <Timeline display={review} failed={<p>{t('loadFailed')}</p>} />}
      {(!drawn.MessageCard || screen !== 'confirmRestart') && (
        <Footer controls={controls} showsArrows={acceptsMoves} />
      )}
      {screen === 'gradeSelect' && <LogicPicker />}
      {screen === 'gradeSelect' && features.settings !== false && <SkinPicker rows="1F 2." />}
      {acceptsMoves && <TouchBar />}
    </div>
  );
});
/** The buttons for the help and the menu and, before a game, for the language. */
export const MenuButtons = forwardRef<HTMLDivElement, PartProps>(function MenuButtons(props, ref) {
  const { controls } = useScreen();
  return (
    <div {...withClass('mw-corner mw-reset', props)} ref={ref}>
      {controls
        .filter(({ place }) => place === 'corner')
        .map((control) => (
          <Button key={control.name} action={control} />
        ))}
    </div>
  );
});
