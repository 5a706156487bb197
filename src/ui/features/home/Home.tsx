import type { ComponentPropsWithRef, ReactNode } from 'react';
import { LOGICS } from '../../../core/rules.ts';
import { GRADES, type Grade } from '../../../core/size.ts';
import { useScreen, useGame } from '../../game/context.ts';
import type { Control } from '../../game/controls.ts';
import { logicName, secondsText, sizeText } from '../../game/texts.ts';
import { Button, KeyCap } from '../../kit/Button.tsx';
import { withClass } from '../../kit/part-props.ts';
import { Picture } from '../../kit/Picture.tsx';

/** A corner of a game for each grade: the larger the board, the finer its cells. */
const PICTURES: Record<Grade, string> = {
  junior: '012. 01F. 132. F...',
  medium: '0001F. 00123. 001F.. 1123.. 2F2... ......',
  senior: '.F1001.. 111002F. 110003F. F10003.. 110013.. 01222F.. .2FF.... ........',
};

/** Shown in place of the board: the three grades and the tiles or, after the farewell, "Start again". */
export function Home({ divProps }: { readonly divProps: ComponentPropsWithRef<'div'> }): ReactNode {
  const { t } = useGame();
  const { controls } = useScreen();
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
            <Button key={control.name} action={control} className="mw-tile">
              <span className="mw-tile-name">
                {control.label}
                <KeyCap>{control.keyCap}</KeyCap>
              </span>{' '}
              <span className="mw-note">{control.detail}</span>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function Card({ control }: { readonly control: Control }): ReactNode {
  const { skin } = useGame();
  const grade = control.name in GRADES ? (control.name as Grade) : undefined;
  return (
    <Button action={control} className="mw-card">
      <Picture rows={PICTURES[grade ?? 'junior']} skin={skin} />
      <span className="mw-card-name">
        <KeyCap>{control.keyCap}</KeyCap>
        {control.label}
      </span>{' '}
      {grade && <GradeFacts grade={grade} />}
    </Button>
  );
}

function GradeFacts({ grade }: { readonly grade: Grade }): ReactNode {
  const { t } = useGame();
  const { home } = useScreen();
  const best = home?.bestTimes?.[grade];
  return (
    <>
      <span className="mw-note">
        {sizeText(GRADES[grade], t)} · {t('mineCount', { mines: GRADES[grade].mineCount })}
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

/** The logic that no-guess boards need. It keeps its line while it is hidden, so that nothing moves. */
export function LogicPicker(): ReactNode {
  const { t, rules, fixedRules, changeSettings } = useGame();
  if ('logic' in fixedRules || fixedRules.noGuess === false) return null;
  return (
    <div
      className="mw-segments mw-logic"
      role="group"
      aria-label={t('logic')}
      hidden={!rules.noGuess}
    >
      {[undefined, ...LOGICS].map((logic) => (
        <button
          key={logic ?? 'any'}
          type="button"
          aria-pressed={logic === rules.logic}
          onClick={() => changeSettings({ rules: { ...rules, logic } })}
        >
          {logicName(logic, t)}
        </button>
      ))}
    </div>
  );
}
