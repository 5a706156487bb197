import { BoardView, type Marks, type Skin } from 'minewise/board';
import type { CutSides, Position } from 'minewise/core';
import { useMinesweeper } from 'minewise/parts';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { readKey } from '../../board/keys.ts';
import { editor } from '../../locales/en.json?editor';
import type { CellValue } from '../storage/draft.ts';
import { useTexts } from '../texts/index.ts';

interface DraftBoardProps {
  readonly board: Position;
  readonly cut: CutSides;
  readonly marks: Marks;
  readonly skin?: Skin;
  readonly describedBy: string;
  /** What a click or a tap enters. Without it, they only move the cursor, and Enter confirms. */
  readonly brush?: CellValue;
  /** Typing a cell moves the cursor to the next. */
  readonly typesOn: boolean;
  /** A cell was pressed with no brush. */
  readonly onSelect: () => void;
  readonly cursor: number;
  readonly onCursorChange: (cell: number) => void;
  readonly onEnter: (cell: number, value: CellValue) => void;
  readonly onCutChange: (cut: CutSides) => void;
  readonly onUnknownKey: (key: string) => void;
}

const keysFor = (keys: readonly string[], value: CellValue) => keys.map((key) => [key, value]);

/** What each key types, by its name from `readKey`. */
const TYPED: Partial<Record<string, CellValue>> = Object.fromEntries([
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((number) => [number, number]),
  ...keysFor([...'_-'], 0),
  ...keysFor(['space', ...'?.#hx'], 'hidden'),
  ...keysFor([...'f!*'], 'flag'),
  ...keysFor(['~'], 'unseen'),
]);

const NO_KEYS = { dig: [], flag: [], question: [], chord: [] };

/** The board on which cells are typed or tapped, between four buttons that say where it ends. */
export function DraftBoard(props: DraftBoardProps): ReactNode {
  const { board, cut, marks, skin, brush, typesOn, cursor, onCursorChange, onEnter } = props;
  const t = useTexts(editor);
  const messages = useMinesweeper((state) => state.messages);
  const pointed = useRef<number | null>(null);
  /** The cell after the one that was last typed. It is one too many once the board is full. */
  const typedTo = useRef<number>(undefined);
  const { width, cells } = board;
  const last = cells.length - 1;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const key = readKey(event.nativeEvent);
    const value = TYPED[key];
    const justTyped =
      Math.min(typedTo.current ?? -1, last) === cursor ? typedTo.current : undefined;
    const moveTo = (cell: number): void => onCursorChange(Math.min(cell, last));
    if (value !== undefined) {
      onEnter(cursor, value);
      if (typesOn) moveTo((typedTo.current = cursor + 1));
    } else if (key === 'enter' && !typesOn) {
      event.currentTarget.closest('form')?.requestSubmit();
    } else if (key === 'enter') {
      // A row that was typed to its end has led to the next already.
      const next = cursor - (cursor % width) + width;
      if (next <= last && (justTyped === undefined || cursor % width > 0)) moveTo(next);
      typedTo.current = undefined;
    } else if (key === 'backspace' || key === 'delete') {
      const goesBack = key === 'backspace' && typesOn;
      const cell = goesBack ? Math.max((justTyped ?? cursor) - 1, 0) : cursor;
      typedTo.current = undefined;
      onEnter(cell, 'hidden');
      moveTo(cell);
    } else if ([...event.key].length === 1) {
      props.onUnknownKey(event.key);
    } else {
      return;
    }
    event.preventDefault();
  }

  const side = (name: keyof CutSides): ReactNode => (
    <button
      type="button"
      className="page-side"
      data-side={name}
      data-cut={cut[name] ? '' : undefined}
      aria-label={t('labelled', {
        label: t(`side.${name}`),
        value: t(cut[name] ? 'sideCut' : 'sideEdge'),
      })}
      onClick={() => props.onCutChange({ ...cut, [name]: !cut[name] })}
    >
      {t(cut[name] ? 'sideCut' : 'sideEdge')}
    </button>
  );

  return (
    <div className="page-sides">
      <div className="page-draft-board">
        <BoardView
          position={board}
          {...{ marks, skin, messages, cursor, onCursorChange }}
          aria-describedby={props.describedBy}
          keymap={NO_KEYS}
          onCellAction={({ type, cell }) => {
            if (type === 'flag') onEnter(cell, cells[cell] === 'flag' ? 'hidden' : 'flag');
            else if (brush !== undefined) onEnter(cell, brush);
            else props.onSelect();
          }}
          onCellPoint={(cell) => (pointed.current = cell)}
          // A finger that drags scrolls the board instead.
          onPointerMove={({ pointerType, buttons }) => {
            const cell = pointed.current;
            if (pointerType !== 'mouse' || buttons !== 1 || cell === null) return;
            if (brush !== undefined && cells[cell] !== brush) onEnter(cell, brush);
          }}
          onKeyDownCapture={onKeyDown}
        />
      </div>
      {side('top')}
      {side('right')}
      {side('bottom')}
      {side('left')}
    </div>
  );
}
