import { BoardView, type Marks, type Skin } from 'minewise/board';
import type { Position } from 'minewise/core';
import { useMinesweeper } from 'minewise/parts';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTexts } from '../texts/index.ts';
import type { CellValue } from './draft.ts';

interface PositionBoardProps {
  readonly position: Position;
  readonly marks: Marks;
  readonly skin?: Skin;
  readonly onChange: (cell: number, value: CellValue) => void;
}

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const VALUES: readonly CellValue[] = ['hidden', 'flag', ...NUMBERS];

/** What each key types. The cursor then moves on, so that a row is typed like a word. */
const TYPED: Partial<Record<string, CellValue>> = {
  ...Object.fromEntries(NUMBERS.map((number) => [number, number])),
  ...Object.fromEntries([...' ?.hH'].map((key) => [key, 'hidden'])),
  f: 'flag',
  F: 'flag',
};

const KEYMAP = { dig: ['enter'], question: [], chord: [] };

/** A board on which cells are typed, or set to the chosen value by a tap, a click or a drag. */
export function PositionBoard({ position, marks, skin, onChange }: PositionBoardProps): ReactNode {
  const t = useTexts();
  const id = useId();
  const messages = useMinesweeper((state) => state.messages);
  const [chosen, setChosen] = useState<CellValue>(1);
  const [cursor, setCursor] = useState(0);
  const pointed = useRef<number | null>(null);
  const { cells } = position;
  const at = Math.min(cursor, cells.length - 1);

  const type = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const value = TYPED[event.key];
    if (value !== undefined) {
      onChange(at, value);
      setCursor(at + 1);
    } else if (event.key === 'Backspace' || event.key === 'Delete') {
      const cell = event.key === 'Delete' ? at : Math.max(Math.min(cursor, cells.length) - 1, 0);
      onChange(cell, 'hidden');
      setCursor(cell);
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <>
      <div className="mw-choice" role="radiogroup" aria-label={t('cellValue')}>
        <div className="mw-segments page-palette">
          {VALUES.map((value) => (
            <label key={value}>
              <input
                type="radio"
                name={id}
                checked={value === chosen}
                onChange={() => setChosen(value)}
              />
              {value === 'hidden' ? t('coveredCell') : value === 'flag' ? t('flagCell') : value}
            </label>
          ))}
        </div>
      </div>
      <div className="page-position-board">
        <BoardView
          {...{ position, marks, skin, messages }}
          aria-describedby={`${id}help`}
          keymap={KEYMAP}
          cursor={at}
          onCursorChange={setCursor}
          onCellAction={({ type, cell }) =>
            onChange(cell, type !== 'flag' ? chosen : cells[cell] === 'flag' ? 'hidden' : 'flag')
          }
          onCellPoint={(cell) => (pointed.current = cell)}
          // A finger that drags scrolls the board instead.
          onPointerMove={({ pointerType, buttons }) => {
            const cell = pointed.current;
            if (pointerType !== 'mouse' || buttons !== 1 || cell === null) return;
            if (cells[cell] !== chosen) onChange(cell, chosen);
          }}
          onKeyDownCapture={type}
        />
      </div>
      <p id={`${id}help`} className="mw-note">
        {t('pointToEnter')} <span className="page-keyboard-help">{t('typeToEnter')}</span>
      </p>
    </>
  );
}
