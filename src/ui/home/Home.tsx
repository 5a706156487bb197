import type { ComponentPropsWithRef, ReactNode } from 'react';
import { GRADES, type Grade } from '../../core/size.ts';
import type { Control } from '../controls/control.ts';
import { ControlButton, KeyCaps } from '../controls/ControlButton.tsx';
import { useControls } from '../controls/ControlsProvider.ts';
import { secondsText, sizeText } from '../format.ts';
import { useGameContext } from '../GameProvider.ts';
import { withClass } from '../parts/part-props.ts';
import { Picture } from './Picture.tsx';

/** A corner of a game for each grade: the larger the board, the finer its cells. */
const PICTURES: Record<Grade, string> = {
  junior: '012. 01F. 132. F...',
  medium: '0001F. 00123. 001F.. 1123.. 2F2... ......',
  senior: '.F1001.. 111002F. 110003F. F10003.. 110013.. 01222F.. .2FF.... ........',
};

/** Shown in place of the board: the three grades and the tiles or, after the farewell, "Start again". */
export function Home({ divProps }: { readonly divProps: ComponentPropsWithRef<'div'> }): ReactNode {
  const { t } = useGameContext();
  const { controls } = useControls();
  const tiles = controls.filter(({ place }) => place === 'tile');
  return (
    <div {...withClass('mw-home mw-reset', divProps)}>
      {controls.some(({ name }) => name in GRADES) && (
        <p className="mw-unseen">{t('chooseGradeByTab')}</p>
      )}
      <div className="mw-cards">
        {controls.map(
          (control) => control.place === 'card' && <Card key={control.name} control={control} />,
        )}
      </div>
      {tiles.length > 0 && (
        <div className="mw-tiles">
          {tiles.map((control) => (
            <ControlButton key={control.name} control={control} className="mw-tile">
              <span className="mw-tile-name">
                {control.label}
                <KeyCaps keys={control.keys.slice(0, 1)} />
              </span>{' '}
              <span className="mw-note">{control.detail}</span>
            </ControlButton>
          ))}
        </div>
      )}
    </div>
  );
}

function Card({ control }: { readonly control: Control }): ReactNode {
  const grade = control.name in GRADES ? (control.name as Grade) : undefined;
  return (
    <ControlButton control={control} className="mw-card">
      <Picture rows={PICTURES[grade ?? 'junior']} />
      <span className="mw-card-name">
        <KeyCaps keys={control.keys.slice(0, 1)} />
        {control.label}
      </span>{' '}
      {grade && <GradeFacts grade={grade} />}
    </ControlButton>
  );
}

function GradeFacts({ grade }: { readonly grade: Grade }): ReactNode {
  const { t } = useGameContext();
  const { home } = useControls();
  const best = home?.bestTimes?.[grade];
  return (
    <>
      <span className="mw-note">
        {sizeText(GRADES[grade])} · {t('mineCount', { mines: GRADES[grade].mineCount })}
      </span>{' '}
      {home && (
        <span className="mw-note mw-best" data-set={best === undefined ? undefined : ''}>
          {best === undefined
            ? home.bestTimes && t('notWonYet')
            : t('bestTime', { seconds: secondsText(best, t) })}
        </span>
      )}
    </>
  );
}
