import { useEffect, useState, type RefObject } from 'react';

type Printed = readonly (string | undefined)[];

/** A board with more cells than this would freeze the page if it drew all its odds at once. */
export const MANY_CELLS = 2000;
const CELLS_PER_FRAME = 200;

/** The odds to draw now. On a large board they arrive a slice a frame, the rows in view first. */
export function useOddsInSlices(
  odds: Printed | undefined,
  grid: RefObject<HTMLElement | null>,
): Printed | undefined {
  const wanted = odds && odds.length > MANY_CELLS ? odds : undefined;
  const [drawn, setDrawn] = useState(wanted);
  if (drawn && drawn.length !== wanted?.length) setDrawn(undefined);

  useEffect(() => {
    if (!wanted || drawn === wanted) return;
    const frame = requestAnimationFrame(() => {
      const first = Math.floor(shareAboveView(grid.current) * wanted.length);
      setDrawn(withNextSlice(drawn ?? wanted.map(() => undefined), wanted, first));
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted, drawn, grid]);

  return wanted ? drawn : odds;
}

/** How much of the grid has scrolled out of the top of its board's parent, or of the window. */
function shareAboveView(grid: HTMLElement | null): number {
  const view = grid?.closest('.mw-board')?.parentElement?.getBoundingClientRect();
  if (!grid || !view) return 0;
  const { top, height } = grid.getBoundingClientRect();
  return Math.min(Math.max((Math.max(view.top, 0) - top) / height || 0, 0), 1);
}

function withNextSlice(drawn: Printed, wanted: Printed, first: number): Printed {
  const next = [...drawn];
  let changes = 0;
  for (let step = 0; step < wanted.length; step++) {
    const cell = (first + step) % wanted.length;
    if (next[cell] === wanted[cell]) continue;
    if (++changes > CELLS_PER_FRAME) return next;
    next[cell] = wanted[cell];
  }
  return wanted;
}
