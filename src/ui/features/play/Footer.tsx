import { memo, type ReactNode } from 'react';
import { DIRECTIONS } from '../../../board/keys.ts';
import { useGame } from '../../game/context.ts';
import type { Control } from '../../game/controls.ts';
import { keyCap } from '../../game/keymap.ts';
import { Button, KeyCap } from '../../kit/Button.tsx';

interface FooterProps {
  readonly controls: readonly Control[];
  readonly showsArrows: boolean;
}

/** The key legend. Each entry is also the button for its command. */
export const Footer = memo(function Footer({ controls, showsArrows }: FooterProps) {
  const { t, keymap } = useGame();
  const buttons = (place: Control['place']): ReactNode =>
    controls
      .filter((control) => control.place === place)
      .map((control) => <Button key={control.name} action={control} />);

  return (
    <div className="mw-footer">
      <div className="mw-main">
        {showsArrows && (
          <span className="mw-arrows" aria-hidden="true">
            {DIRECTIONS.flatMap((way) => keymap[way].slice(0, 1)).map((key) => (
              <KeyCap key={key}>{keyCap(key, t)}</KeyCap>
            ))}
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
