import { memo, type ReactNode } from 'react';
import type { Zoom } from '../board/use-zoom.ts';
import { useGameContext } from '../GameProvider.ts';
import { ZOOM_STEP } from './controls.ts';
import { Icon } from './Icon.tsx';

interface TouchBarProps {
  readonly zoomBy: Zoom['by'];
}

/** Under the thumb, on touch screens only: what a tap does, and the zoom. */
export const TouchBar = memo(function TouchBar({ zoomBy }: TouchBarProps) {
  const { t, focus, tapMode, questionSwitch, changeSettings } = useGameContext();
  const modes = (['dig', 'flag', 'question'] as const).filter(
    (mode) => mode !== 'question' || questionSwitch || tapMode === mode,
  );
  const backToBoard = (): void => focus({ preventScroll: true });
  const zoomButton = (name: 'zoomIn' | 'zoomOut', factor: number): ReactNode => (
    <button type="button" className="mw-round" onClick={() => zoomBy(factor)}>
      <Icon name={name} label={t(name)} />
    </button>
  );
  return (
    <div className="mw-touch" data-tap-mode={tapMode} role="presentation" onClick={backToBoard}>
      {zoomButton('zoomOut', 1 / ZOOM_STEP)}
      <div className="mw-segments">
        {modes.map((name) => (
          <button
            key={name}
            type="button"
            aria-label={t('tapMode', { move: t(name) })}
            aria-pressed={name === tapMode}
            onClick={() => changeSettings({ tapMode: name })}
          >
            {t(name)}
          </button>
        ))}
      </div>
      {zoomButton('zoomIn', ZOOM_STEP)}
    </div>
  );
});
