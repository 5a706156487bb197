import { useCallback, useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { Grid } from '../../core/grid.ts';

const MOST = 4;

export interface Zoom {
  /** 1 fits the board to its room, as far as the smallest cell size allows. */
  readonly scale: number;
  readonly by: (factor: number) => void;
}

/** The zoom, which starts over for a board of another size. */
export function useZoom(board: Grid | null): Zoom {
  const size = `${board?.width}×${board?.height}`;
  const [zoom, setZoom] = useState({ size, scale: 1 });
  const by = useCallback(
    (factor: number) =>
      setZoom((last) => {
        const scale = (last.size === size ? last.scale : 1) * factor;
        return { size, scale: Math.min(Math.max(scale, 1), MOST) };
      }),
    [size],
  );
  return { scale: zoom.size === size ? zoom.scale : 1, by };
}

/** Zooms by pinch, and keeps in place the spot that is zoomed on: the fingers', else the cursor's. */
export function usePinch(pane: RefObject<HTMLElement | null>, { scale, by }: Zoom): void {
  /** A point on the board, as shares of its size, and where on the screen it should stay. */
  const anchor = useRef<{ across: number; down: number; x: number; y: number } | null>(null);

  useEffect(() => {
    const element = pane.current;
    if (!element) return;
    let lastSpan = 0;
    const follow = (event: TouchEvent): void => {
      const board = element.firstElementChild?.getBoundingClientRect();
      if (event.touches.length !== 2 || !board) {
        anchor.current = null;
        return;
      }
      if (event.cancelable) event.preventDefault();
      const [a, b] = Array.from(event.touches);
      const [x, y] = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
      const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      const start = { across: (x - board.x) / board.width, down: (y - board.y) / board.height };
      if (anchor.current) by(span / lastSpan);
      anchor.current = { ...(anchor.current ?? start), x, y };
      lastSpan = span;
    };
    // React's own touch listeners are passive, and could not stop the page from zooming.
    const listening = new AbortController();
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
      element.addEventListener(type, follow, { passive: false, signal: listening.signal });
    }
    return () => listening.abort();
  }, [pane, by]);

  const drawnAt = useRef(scale);
  useLayoutEffect(() => {
    const element = pane.current;
    if (drawnAt.current === scale || !element?.firstElementChild) return;
    drawnAt.current = scale;
    const board = element.firstElementChild.getBoundingClientRect();
    const held = anchor.current;
    if (held) {
      const { across, down, x, y } = held;
      return element.scrollBy(
        board.x + across * board.width - x,
        board.y + down * board.height - y,
      );
    }
    const cursor = element.querySelector('[data-cursor]')?.getBoundingClientRect() ?? board;
    const { x, y, width, height } = element.getBoundingClientRect();
    const half = cursor.width / 2;
    element.scrollBy(cursor.x + half - x - width / 2, cursor.y + half - y - height / 2);
  }, [pane, scale]);
}
