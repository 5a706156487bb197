import { useId, type ReactNode } from 'react';
import { dialogs } from '../../locales/en.json?dialogs';
import { useGameContext } from '../GameProvider.ts';
import { useTexts } from '../use-texts.ts';
import { Switch } from './Choice.tsx';

const CELL_SIZES = [16, 20, 24, 28, 32, 40, 48, 56, 64, 80];
const HOLD_DELAYS = [150, 200, 250, 300, 400, 500, 700, 1000];

/** The size of a cell: fitted to the window, or fixed. */
export function CellSizeSetting(): ReactNode {
  const t = useTexts(dialogs);
  const { cellSize, changeSettings } = useGameContext();
  return (
    <NumberSelect
      label={t('cellSize')}
      options={CELL_SIZES}
      nameOf={(px) => t('pixels', { px })}
      auto={t('cellSizeAuto')}
      value={cellSize}
      onChange={(cellSize) => changeSettings({ cellSize })}
    />
  );
}

/** What taps and holds do. The CSS shows the touch settings only where there is a touch screen. */
export function TouchSettings(): ReactNode {
  const t = useTexts(dialogs);
  const { holdDelay, flagChord, questionSwitch, tapMode, changeSettings } = useGameContext();
  return (
    <>
      <h3>{t('pointerSettings')}</h3>
      <Switch
        label={t('flagChord')}
        note={t('flagChordNote')}
        value={flagChord}
        onChange={(flagChord) => changeSettings({ flagChord })}
      />
      <div className="mw-for-touch">
        <NumberSelect
          label={t('holdDelay')}
          options={HOLD_DELAYS}
          nameOf={(ms) => t('milliseconds', { ms })}
          value={holdDelay}
          onChange={(holdDelay) => changeSettings({ holdDelay })}
        />
        <Switch
          label={t('questionSwitch')}
          value={questionSwitch}
          onChange={(questionSwitch) =>
            changeSettings({ questionSwitch, tapMode: tapMode === 'question' ? 'flag' : tapMode })
          }
        />
      </div>
    </>
  );
}

interface NumberSelectProps {
  readonly label: string;
  readonly options: readonly number[];
  readonly nameOf: (option: number) => string;
  /** The name of a first option that stands for `undefined`. */
  readonly auto?: string;
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
}

function NumberSelect(props: NumberSelectProps): ReactNode {
  const { label, options, nameOf, auto, value, onChange } = props;
  const id = useId();
  // A host may have set a value between the usual ones.
  const all = [...new Set([...options, value ?? options[0]])].sort((a, b) => a - b);
  return (
    <div className="mw-choice">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="mw-input mw-select"
        value={value ?? ''}
        onChange={({ target }) => onChange(Number(target.value) || undefined)}
      >
        {auto && <option value="">{auto}</option>}
        {all.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
