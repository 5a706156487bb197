import { useEffect, useRef, type ReactNode } from 'react';
import { advice as english } from '../../../locales/en.json?advice';
import type { Advice } from '../../../machine/context.ts';
import { useScreen, useGame, useTexts } from '../../game/context.ts';
import { Button } from '../../kit/Button.tsx';
import { useReadOn } from './use-read-on.ts';

/** The buttons that step through a proof or answer a mistake. */
export function AdviceButtons({ advice }: { readonly advice: Advice }): ReactNode {
  const { focus } = useGame();
  const t = useTexts(english);
  const { asked } = advice;

  // In a review the keys are on the timeline, and choosing a cell needs them on the board.
  useEffect(() => {
    if (asked === 'choosing') focus({ preventScroll: true });
  }, [asked, focus]);

  const bar = useRef<HTMLDivElement>(null);
  const readOn = useReadOn(bar, advice);
  // The rest of the words come before whatever follows them.
  const buttons = useScreen().controls.filter(
    ({ place, name }) => place === 'message' && (!readOn || name === 'previousStep'),
  );
  return (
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
        <Button key={control.name} action={control} className="mw-button" />
      ))}
    </div>
  );
}
