import { useEffect, useRef, type ReactNode } from 'react';
import { ControlButton } from '../controls/ControlButton.tsx';
import { useControls } from '../controls/ControlsProvider.ts';
import { useGameContext } from '../GameProvider.ts';
import { KeyMoments } from '../review/KeyMoments.tsx';
import type { DisplayState } from '../selectors.ts';
import { useAdviceTexts } from './texts.ts';
import { useReadOn } from './use-read-on.ts';

/** What follows the words: the buttons that step a proof or answer a mistake, and the key moments. */
export function AdviceButtons({ display }: { readonly display: DisplayState }): ReactNode {
  const { focus } = useGameContext();
  const { advice, review, details } = display;
  const { slide = 0, asked } = advice;
  // In a review the keys are on the timeline, and choosing a cell needs them on the board.
  useEffect(() => {
    if (asked === 'choosing') focus({ preventScroll: true });
  }, [asked, focus]);

  const t = useAdviceTexts();
  const bar = useRef<HTMLDivElement>(null);
  const readOn = useReadOn(bar, advice);
  const slides = advice.walkthrough?.slides.length ?? 0;
  const isOffered = (name: string): boolean => {
    if (name === 'previousStep') return slide > 0;
    // The rest of the words come before whatever follows them.
    return !readOn && (name !== 'nextStep' || slide + 1 < slides);
  };
  const buttons = useControls().controls.filter(
    ({ place, name }) => place === 'message' && isOffered(name),
  );
  return (
    <>
      <div ref={bar} className="mw-advice-buttons mw-reset" data-more={readOn && ''}>
        {readOn && (
          <button
            type="button"
            className="mw-button"
            onClick={() => {
              readOn();
              focus({ preventScroll: true });
            }}
          >
            {t('readOn')}
          </button>
        )}
        {buttons.map((control) => (
          <ControlButton key={control.name} control={control} className="mw-button" />
        ))}
      </div>
      {review && !details.minesMoved && <KeyMoments display={display} review={review} />}
    </>
  );
}
