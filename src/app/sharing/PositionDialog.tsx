import { GameDialog } from 'minewise';
import type { Marks, Skin } from 'minewise/board';
import { impossibleNumbers, LIMITS, PRESETS, type Position } from 'minewise/core';
import { useMinesweeper } from 'minewise/parts';
import { useDeferredValue, useEffect, useId, useMemo, useReducer, useRef, useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { useTexts } from '../texts/index.ts';
import { cellsOf, draftOf, editDraft, sizeIn, wholeNumber } from './draft.ts';
import { PositionBoard } from './PositionBoard.tsx';

interface PositionDialogProps {
  /** What to start from. Without it: the position that is being studied, or a covered board. */
  readonly initial?: Position;
  readonly skin?: Skin;
  readonly onStudy: (position: Position, withHint: boolean) => void;
  /** It hands back what was entered, so that closing the dialog loses nothing. */
  readonly onClose: (position: Position) => void;
}

const FIELDS = ['width', 'height', 'mineCount'] as const;

/** Enters or corrects a position, asks for a missing mine total, and points out impossible numbers. */
export function PositionDialog({
  initial,
  skin,
  onStudy,
  onClose,
}: PositionDialogProps): ReactNode {
  const t = useTexts();
  const faultId = useId();
  const form = useRef<HTMLFormElement>(null);
  const studied = useMinesweeper((state) => state.position);
  const [draft, edit] = useReducer(
    editDraft,
    initial ?? studied ?? { ...PRESETS.beginner, cells: [] },
    draftOf,
  );
  const [isRefused, setRefused] = useState(false);
  const { fields, width, height, rows } = draft;
  const board = useMemo(
    () => ({ width, height, mineCount: 0, cells: cellsOf({ width, height, rows }) }),
    [width, height, rows],
  );
  const checked = useDeferredValue(board);
  const impossible = useMemo(() => impossibleNumbers(checked), [checked]);
  const marks = useMemo(
    (): Marks => Object.fromEntries(impossible.map((cell) => [cell, 'broken'])),
    [impossible],
  );

  const mineCount = wholeNumber(fields.mineCount);
  const covered = board.cells.filter((cell) => typeof cell !== 'number').length;
  const mostMines = Math.min(covered, board.cells.length - 1);
  const fault = findFault();

  function findFault(): { field?: (typeof FIELDS)[number]; text: string } | undefined {
    if (!sizeIn(fields))
      return { field: 'width', text: t('badSize', { side: LIMITS.side, cells: LIMITS.cells }) };
    if (impossible.length > 0) {
      const [row, column] = [
        Math.floor(impossible[0] / checked.width),
        impossible[0] % checked.width,
      ];
      return {
        text: t('impossibleNumbers', { many: impossible.length, row: row + 1, column: column + 1 }),
      };
    }
    if (mineCount === undefined) return { field: 'mineCount', text: t('askMineTotal') };
    if (mineCount > mostMines)
      return { field: 'mineCount', text: t('tooManyMines', { most: mostMines }) };
    return undefined;
  }

  const focus = (field: string | undefined): void =>
    form.current?.querySelector<HTMLElement>(field ? `[name=${field}]` : '[data-cursor]')?.focus();
  const lacksTotal = initial !== undefined && initial.mineCount === undefined;
  useEffect(() => focus(lacksTotal ? 'mineCount' : undefined), [lacksTotal]);

  const study = (withHint: boolean): void => {
    setRefused(Boolean(fault));
    if (fault || mineCount === undefined) focus(fault?.field);
    else onStudy({ ...board, mineCount }, withHint);
  };
  const isQuestion = fault?.text === t('askMineTotal') && !isRefused;

  return (
    <GameDialog
      title={t('position')}
      className="page-dialog page-position"
      onClose={() => onClose({ ...board, mineCount })}
    >
      <form
        ref={form}
        style={{ '--page-columns': width } as CSSProperties}
        onSubmit={(event) => {
          event.preventDefault();
          study(true);
        }}
      >
        <div className="mw-fields">
          {FIELDS.map((name) => (
            <label key={name}>
              {t(`positionField.${name}`)}
              <input
                className="mw-input"
                name={name}
                inputMode="numeric"
                autoComplete="off"
                aria-invalid={fault?.field === name && !isQuestion}
                aria-describedby={fault?.field === name ? faultId : undefined}
                value={fields[name]}
                onChange={({ target }) => edit({ type: 'field', name, text: target.value })}
              />
            </label>
          ))}
        </div>
        <p
          id={faultId}
          role="status"
          className="page-position-fault"
          data-question={isQuestion || undefined}
        >
          {fault?.text}
        </p>
        <PositionBoard
          position={board}
          {...{ marks, skin }}
          onChange={(cell, value) => edit({ type: 'cell', cell, value })}
        />
        <div className="mw-dialog-foot">
          <button type="button" className="page-link" onClick={() => edit({ type: 'clear' })}>
            {t('coverAll')}
          </button>
          <div className="page-buttons">
            <button type="button" className="mw-button" onClick={() => study(false)}>
              {t('showOdds')}
            </button>
            <button className="mw-button" data-primary>
              {t('findMove')}
            </button>
          </div>
        </div>
      </form>
    </GameDialog>
  );
}
