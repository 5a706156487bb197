import { useSelector } from '@xstate/react';
import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Position } from '../../core/game.ts';
import { focusedNear } from '../host/use-focus.ts';
import type { GameActor } from '../host/use-game.ts';
import { takesMoves, type View } from '../screen.ts';
import { useSurroundings } from '../surroundings.ts';
import { cellElement, cellUnder, reveal } from './elements.ts';
import { leadingClues, marksOf, oddsOf } from './marks.ts';
import { Row } from './Row.tsx';
import { usePointer, type TapMode } from './use-pointer.ts';

interface BoardProps {
  readonly actor: GameActor;
  readonly view: View;
  readonly board: Position;
  readonly tapMode: TapMode;
}

/** The ARIA grid: one tab stop, with real focus on the cursor's cell. */
export function Board({ actor, view, board, tapMode }: BoardProps): ReactNode {
  const { t, send } = useSurroundings();
  const cursor = useSelector(actor, ({ context }) => context.cursor);
  const grid = useRef<HTMLDivElement>(null);
  const { pressed, handlers } = usePointer(board, tapMode, takesMoves(view));
  const { width, height } = board;
  const concealed = view.screen === 'paused';

  const picture = useMemo(() => {
    const cells = concealed ? board.cells.map(() => 'hidden') : board.cells;
    const overlay = concealed ? { marks: new Map(), odds: undefined } : overlayOf(view);
    return { width: board.width, cells, pressed, ...overlay };
  }, [board, concealed, view, pressed]);

  useLayoutEffect(() => {
    const element = cellElement(grid.current, cursor);
    if (!element) return;
    if (grid.current?.contains(focusedNear(element))) element.focus({ preventScroll: true });
    reveal(element);
  }, [cursor, width, height]);

  const { hint, hintShown } = view.advice;
  const hinted = hint && (hintShown === 'answer' ? hint.cell : leadingClues(hint).at(-1));
  useLayoutEffect(() => {
    const element = cellElement(grid.current, hinted ?? -1);
    if (element) reveal(element);
  }, [hinted]);

  const cursorRow = Math.floor(cursor / width);
  return (
    <div
      ref={grid}
      role="grid"
      className="mw-grid"
      aria-label={t.board(width, height)}
      onFocus={({ target }) => {
        // A screen reader moves focus by itself; the cursor goes along.
        const cell = cellUnder(target);
        if (cell !== undefined && cell !== cursor) send({ type: 'cursor.put', cell });
      }}
      {...handlers}
    >
      {Array.from({ length: height }, (_, row) => (
        <Row
          key={row}
          row={row}
          picture={picture}
          cursor={row === cursorRow ? cursor % width : -1}
          t={t}
        />
      ))}
    </div>
  );
}

const overlayOf = (view: View) => ({ marks: marksOf(view), odds: oddsOf(view) });
