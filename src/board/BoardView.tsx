import { forwardRef, useMemo, useRef } from 'react';
import { isFlagged, type Move, type Position } from '../core/game.ts';
import { neighbours } from '../core/grid.ts';
import { checkCellCount, checkGrid } from '../core/size.ts';
import { blockedText } from './labels.ts';
import { printOdds } from './odds.ts';
import type { BoardViewProps } from './props.ts';
import { Row } from './Row.tsx';
import { sizeAttributes } from './size-attributes.ts';
import { useBoardTexts } from './status.tsx';
import { useInput } from './use-input.ts';
import { useLiveRegion } from './use-live-region.tsx';
import { MANY_CELLS, useOddsInSlices } from './use-odds-in-slices.ts';

/**
 * Draws a position. With `onCellAction` it is an ARIA grid that mouse, finger and keyboard can play
 * on; without, a diagram. It knows no rules: the host decides what each action does.
 */
export const BoardView = forwardRef<HTMLDivElement, BoardViewProps>(function BoardView(props, ref) {
  // prettier-ignore
  const {
    position, marks, odds, skin = 'classic', cellSize, dimFinished, transposed, renderCell, messages,
    cursor: hostCursor, defaultCursor, onCursorChange, onCellAction, onCellPoint, tapMode, holdDelay,
    keymap, keyboard, className, 'aria-label': label, 'aria-labelledby': labelledBy,
    'aria-describedby': describedBy, ...divProps
  } = props;
  checkGrid(position);
  checkCellCount(position);
  const { width, height, cells } = position;
  const grid = useRef<HTMLDivElement>(null);
  const t = useBoardTexts(messages, divProps.lang);
  const { region, announce } = useLiveRegion();
  const { interactive, cursor, pending, handlers } = useInput(grid, props, (reach) =>
    announce(blockedText(reach, t)),
  );

  const [columns, rows] = transposed ? [height, width] : [width, height];
  const options = useMemo(
    () => ({ width, columns, interactive, transposed, renderCell, t }),
    [width, columns, interactive, transposed, renderCell, t],
  );
  const allOdds = useMemo(() => (odds ? printOdds(odds) : undefined), [odds]);
  const printedOdds = useOddsInSlices(allOdds, cells, grid);
  const finished = useMemo(
    () => (dimFinished ? finishedNumbers(position) : undefined),
    [dimFinished, position],
  );
  const pressed = pending && pressedCells(position, pending);
  const layers = useMemo(
    () => ({ cells, marks, odds: printedOdds, finished, pressed }),
    [cells, marks, printedOdds, finished, pressed],
  );

  const cursorRow = transposed ? (cursor ?? -1) % width : Math.floor((cursor ?? -1) / width);

  return (
    <div
      {...divProps}
      ref={ref}
      className={className ? `mw-board ${className}` : 'mw-board'}
      {...sizeAttributes(position, transposed, cellSize)}
      data-skin={skin}
    >
      <div
        ref={grid}
        role={interactive ? 'grid' : 'table'}
        className="mw-grid"
        aria-label={label ?? t('board', { width: columns, height: rows })}
        aria-labelledby={labelledBy}
        aria-describedby={describedBy}
        data-many-odds={printedOdds && cells.length > MANY_CELLS ? '' : undefined}
        data-transposed={transposed ? '' : undefined}
        {...handlers}
      >
        {Array.from({ length: rows }, (_, row) => (
          <Row
            key={row}
            {...{ row, layers, options }}
            cursor={row === cursorRow ? cursor : undefined}
          />
        ))}
      </div>
      {interactive && keyboard !== false && region}
    </div>
  );
});

/** For each cell, whether it is a number that has all its flags and nothing left to open. */
function finishedNumbers(position: Position): boolean[] {
  const { cells } = position;
  return cells.map((value, cell) => {
    if (typeof value !== 'number' || value === 0) return false;
    const closed = neighbours(position, cell).filter((next) => typeof cells[next] !== 'number');
    return closed.length === value && closed.every((next) => isFlagged(cells[next]));
  });
}

/** The covered cells that look pressed while a button or finger is about to make this move. */
function pressedCells(position: Position, { type, cell }: Omit<Move, 'ms'>): Record<number, true> {
  const reached = type === 'chord' ? [cell, ...neighbours(position, cell)] : [cell];
  const covered = reached.filter((next) => position.cells[next] === 'hidden');
  return Object.fromEntries(covered.map((next) => [next, true]));
}
