import type { CSSProperties, ReactNode } from 'react';
import { GRADES, type Size } from '../../core/size.ts';
import { sizeText } from '../figures.ts';
import { useSurroundings } from '../surroundings.ts';
import { ControlButton, KeyCaps } from './ControlButton.tsx';
import type { Control } from './controls.ts';

/** The stage when there is no board: the three grades, or the farewell's way back to them. */
export function GradeCards({ controls }: { readonly controls: readonly Control[] }): ReactNode {
  const { t } = useSurroundings();
  const sizes: Partial<Record<string, Size>> = GRADES;
  const cards = controls.filter(({ place }) => place === 'card');
  return (
    <div className="mw-cards">
      {cards.map((control) => {
        const size = sizes[control.name];
        return (
          <ControlButton key={control.name} control={control} className="mw-card">
            <span className="mw-thumbnail" style={{ '--mw-side': size?.width } as CSSProperties} />
            <span className="mw-card-name">
              <KeyCaps keys={control.keys.slice(0, 1)} />
              {control.label}
            </span>{' '}
            {size && (
              <span className="mw-card-size">
                {sizeText(size)} · {t.mineCount(size.mineCount)}
              </span>
            )}
          </ControlButton>
        );
      })}
    </div>
  );
}
