import { useRef, type RefObject } from 'react';
import { activeElementOf, cellElement } from '../../../board/elements.ts';
import { useLayoutEffect } from '../../../board/hooks.ts';

/** The most cells of a hint that are brought into view. */
const MOST_CELLS = 20;

/** Keeps a hint's cells in view and, when there is no hint, the cursor: also as a phone turns. */
export function usePanning(
  board: RefObject<HTMLElement | null>,
  cursor: number,
  hinted: readonly number[],
  /** Changes when the box turns, or the board in it. */
  view: string,
): void {
  const last = useRef({ wanted: '', view });
  // A string, so that an equal list does not count as a change.
  const wanted = hinted.slice(0, MOST_CELLS).join();
  useLayoutEffect(() => {
    const hasTurned = last.current.view !== view;
    const hintChanged = hasTurned || last.current.wanted !== wanted;
    last.current = { wanted, view };
    const grid = board.current?.firstElementChild ?? null;
    // If they do not all fit, the first cells are the ones that stay in view.
    const cells = hintChanged && wanted ? wanted.split(',').map(Number).reverse() : [cursor];
    for (const element of cells.map((cell) => cellElement(grid, cell))) {
      if (!element) continue;
      // BoardView keeps the focused cell in view as the cursor moves.
      if (hasTurned || activeElementOf(element) !== element)
        panTo(element, cells.length > 1 ? 1.5 : 3);
      else if (hintChanged) panTo(element, wanted ? 1.5 : 0);
    }
  }, [board, cursor, wanted, view]);
}

/** Scrolls the pane, and not the host's page, until the cell shows with `around` cells around it. */
function panTo(element: HTMLElement, around: number): void {
  const pane = element.closest('.mw-pane');
  if (!pane) return;
  const cell = element.getBoundingClientRect();
  const { left, top } = pane.getBoundingClientRect();
  const overshoot = (start: number, room: number): number => {
    const margin = Math.min(around * cell.width, (room - cell.width) / 2);
    return Math.min(start - margin, 0) + Math.max(start + cell.width + margin - room, 0);
  };
  pane.scrollLeft += overshoot(cell.left - left - pane.clientLeft, pane.clientWidth);
  pane.scrollTop += overshoot(cell.top - top - pane.clientTop, pane.clientHeight);
}
