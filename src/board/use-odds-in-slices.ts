import { useEffect, useState, type RefObject } from 'react';

type Printed = readonly (string | undefined)[];

/** A board with more cells than this would freeze the page if it drew all its odds at once. */
export const MANY_CELLS = 2000;
const CELLS_PER_FRAME = 200;

const NONE: Printed = [];

/**
 * The odds to draw now. On a large board they come and go a slice a frame, the rows in view first.
 * But odds that are withdrawn as the cells change, for a new board or a pause, go at once.
 */
export function useOddsInSlices(
  odds: Printed | undefined,
  cells: readonly unknown[],
  grid: RefObject<HTMLElement | null>,
): Printed | undefined {
  const isLarge = cells.length > MANY_CELLS;
  const wanted = isLarge && odds ? odds : NONE;
  const [{ drawn, drawnOn }, setSlices] = useState({ drawn: wanted, drawnOn: cells });
  const isStale = odds ? drawnOn.length !== cells.length : drawnOn !== cells;
  if (drawn !== NONE && isStale) setSlices({ drawn: NONE, drawnOn: cells });

  useEffect(() => {
    if (drawn === wanted) return;
    const frame = requestAnimationFrame(() => {
      const first = Math.floor(shareAboveView(grid.current) * cells.length);
      setSlices({ drawn: withNextSlice(drawn, wanted, first, cells.length), drawnOn: cells });
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted, drawn, cells, grid]);

  if (!isLarge) return odds;
  return drawn === NONE ? undefined : drawn;
}

/** How much of the grid has scrolled out of the top of its board's parent, or of the window. */
function shareAboveView(grid: HTMLElement | null): number {
  const view = grid?.closest('.mw-board')?.parentElement?.getBoundingClientRect();
  if (!grid || !view) return 0;
  const { top, height } = grid.getBoundingClientRect();
  return Math.min(Math.max((Math.max(view.top, 0) - top) / height || 0, 0), 1);
}

function withNextSlice(drawn: Printed, wanted: Printed, first: number, length: number): Printed {
  const next = Array.from({ length }, (_, cell) => drawn[cell]);
  let changes = 0;
  for (let step = 0; step < length; step++) {
    const cell = (first + step) % length;
    if (next[cell] === wanted[cell]) continue;
    if (++changes > CELLS_PER_FRAME) return next;
    next[cell] = wanted[cell];
  }
  return wanted;
}
