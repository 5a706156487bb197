import { memo, type ReactNode } from 'react';
import { DIRECTIONS } from '../../board/keys.ts';
import { useGameContext } from '../GameProvider.ts';
import type { Control } from './control.ts';
import { ControlButton, KeyCaps } from './ControlButton.tsx';

interface FooterProps {
  readonly controls: readonly Control[];
  readonly showsArrows: boolean;
}

/** The key legend. Each entry is also the button for its command. */
export const Footer = memo(function Footer({ controls, showsArrows }: FooterProps) {
  const { t, keymap } = useGameContext();
  const buttons = (place: Control['place']): ReactNode =>
    controls
      .filter((control) => control.place === place)
      .map((control) => <ControlButton key={control.name} control={control} />);

  return (
    <div className="mw-footer">
      <div className="mw-main">
        {showsArrows && (
          <span className="mw-arrows" aria-hidden="true">
            <KeyCaps keys={DIRECTIONS.flatMap((way) => keymap[way].slice(0, 1))} />
            {t('move')}
          </span>
        )}
        {buttons('main')}
      </div>
      <div className="mw-tools">
        {buttons('tools')}
        {buttons('offer')}
      </div>
    </div>
  );
});
