import { forwardRef, useMemo, useRef, type CSSProperties } from 'react';
import { checkCellCount, checkGrid } from '../core/size.ts';
import { createTranslate } from '../locales/translate.ts';
import { blockedText } from './labels.ts';
import { finishedNumbers, pressedCells } from './layers.ts';
import { printOdds } from './odds.ts';
import type { BoardViewProps } from './props.ts';
import { Row } from './Row.tsx';
import { useInput } from './use-input.ts';
import { useLiveRegion } from './use-live-region.tsx';

/** From about this many cells with odds, it pays to give each row a layer: see marks.css. */
const MANY_CELLS = 2000;

/**
 * Draws a position. With `onCellAction` it is an ARIA grid that mouse, finger and keyboard can play
 * on; without, a diagram. It knows no rules: the host decides what each action does.
 */
export const BoardView = forwardRef<HTMLDivElement, BoardViewProps>(function BoardView(props, ref) {
  // prettier-ignore
  const {
    position, marks, odds, skin = 'classic', cellSize, dimFinished, transposed, renderCell, messages,
    cursor: hostCursor, defaultCursor, onCursorChange, onCellAction, onCellPoint, tapMode, holdDelay,
    keymap, keyboard, className, style, 'aria-label': label, 'aria-labelledby': labelledBy,
    'aria-describedby': describedBy, ...divProps
  } = props;
  checkGrid(position);
  checkCellCount(position);
  const { width, height, cells } = position;
  const grid = useRef<HTMLDivElement>(null);
  const { lang: tag = 'en' } = divProps;
  const t = useMemo(() => createTranslate({ tag, messages: messages ?? {} }), [tag, messages]);
  const { region, announce } = useLiveRegion();
  const { interactive, cursor, pending, handlers } = useInput(grid, props, (reach) =>
    announce(blockedText(reach, t)),
  );

  const options = useMemo(
    () => ({ width, interactive, transposed, renderCell, t }),
    [width, interactive, transposed, renderCell, t],
  );
  const printedOdds = useMemo(() => (odds ? printOdds(odds) : undefined), [odds]);
  const finished = useMemo(
    () => (dimFinished ? finishedNumbers(position) : undefined),
    [dimFinished, position],
  );
  const pressed = pending && pressedCells(position, pending);
  const layers = useMemo(
    () => ({ cells, marks, odds: printedOdds, finished, pressed }),
    [cells, marks, printedOdds, finished, pressed],
  );

  const sizes = {
    '--mw-columns': transposed ? height : width,
    '--mw-rows': transposed ? width : height,
    '--mw-cell-size': cellSize && `${cellSize}px`,
  } as CSSProperties;
  const cursorRow = Math.floor((cursor ?? -1) / width);

  return (
    <div
      {...divProps}
      ref={ref}
      className={className ? `mw-board ${className}` : 'mw-board'}
      style={{ ...sizes, ...style }}
      data-skin={skin}
    >
      <div
        ref={grid}
        role={interactive ? 'grid' : 'table'}
        className="mw-grid"
        aria-label={
          label ?? t('board', transposed ? { width: height, height: width } : { width, height })
        }
        aria-labelledby={labelledBy}
        aria-describedby={describedBy}
        data-many-odds={odds && cells.length > MANY_CELLS ? '' : undefined}
        data-transposed={transposed ? '' : undefined}
        {...handlers}
      >
        {Array.from({ length: height }, (_, row) => (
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
