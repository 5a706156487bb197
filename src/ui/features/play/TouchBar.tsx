import { memo, type ReactNode } from 'react';
import { ZOOM_STEP } from '../../game/commands.ts';
import { useGame } from '../../game/context.ts';
import { Icon } from '../../kit/Icon.tsx';

/** Under the thumb, on touch screens only: what a tap does, and the zoom. */
export const TouchBar = memo(function TouchBar() {
  const { t, focus, tapMode, questionSwitch, changeSettings, zoomBy } = useGame();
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
