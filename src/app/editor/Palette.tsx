import type { ReactNode } from 'react';
import { editor } from '../../locales/en.json?editor';
import type { CellValue } from '../storage/draft.ts';
import { useTexts } from '../texts/index.ts';

const ALL: readonly CellValue[] = ['hidden', 'flag', 0, 'unseen', 1, 2, 3, 4, 5, 6, 7, 8];

interface PaletteProps {
  readonly label: string;
  readonly values?: readonly CellValue[];
  readonly chosen?: CellValue | string | number;
  readonly onChoose: (value: CellValue) => void;
}

/** A button for each thing that a cell can show. */
export function Palette({ label, values = ALL, chosen, onChoose }: PaletteProps): ReactNode {
  const t = useTexts(editor);
  const nameOf = (value: CellValue): string => {
    if (typeof value === 'string') return t(`value.${value}`);
    return value === 0 ? t('value.empty') : `${value}`;
  };
  return (
    <div className="mw-segments page-palette" role="group" aria-label={label}>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          data-word={typeof value === 'string' || value === 0 ? '' : undefined}
          aria-pressed={chosen === undefined ? undefined : value === chosen}
          onClick={() => onChoose(value)}
        >
          {nameOf(value)}
        </button>
      ))}
    </div>
  );
}
