import { useMemo, useRef, type ReactNode } from 'react';
import type { Position } from '../../core/game.ts';
import { takesMoves } from '../situation.ts';
import { useSurroundings } from '../surroundings.ts';
import type { View } from '../view.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { cellElement, cellUnder, reveal } from './elements.ts';
import { leadingClues, marksOf, oddsOf } from './marks.ts';
import { Rows } from './Rows.tsx';
import { usePointer, type TapMode } from './use-pointer.ts';

interface BoardProps {
  readonly view: View;
  readonly board: Position;
  readonly tapMode: TapMode;
}

/** The ARIA grid: one tab stop, with real focus on the cursor's cell. */
export function Board({ view, board, tapMode }: BoardProps): ReactNode {
  const { t, actor, send } = useSurroundings();
  const grid = useRef<HTMLDivElement>(null);
  const { pressed, handlers } = usePointer(board, tapMode, takesMoves(view.screen));
  const { width, height } = board;
  const concealed = view.screen === 'paused';

  const picture = useMemo(() => {
    const cells = concealed ? board.cells.map(() => 'hidden') : board.cells;
    const overlay = concealed ? { marks: new Map(), odds: undefined } : overlayOf(view);
    return { width: board.width, cells, pressed, ...overlay };
  }, [board, concealed, view, pressed]);

  const { hint, hintShown } = view.advice;
  const hinted = hint && (hintShown === 'answer' ? hint.cell : leadingClues(hint).at(-1));
  // Pans to a hint and, at the start and once it has gone, to the cursor.
  useLayoutEffect(() => {
    const element = cellElement(grid.current, hinted ?? actor.getSnapshot().context.cursor);
    if (element) reveal(element);
  }, [actor, hinted]);

  return (
    <div
      ref={grid}
      role="grid"
      className="mw-grid"
      aria-label={t.board(width, height)}
      onFocus={({ target }) => {
        // A screen reader moves focus by itself; the cursor goes along.
        const cell = cellUnder(target);
        const { cursor } = actor.getSnapshot().context;
        if (cell !== undefined && cell !== cursor) send({ type: 'cursor.put', cell });
      }}
      {...handlers}
    >
      <Rows grid={grid} picture={picture} />
    </div>
  );
}

const overlayOf = (view: View) => ({ marks: marksOf(view), odds: oddsOf(view) });
