import { useEffect, useRef, type RefObject } from 'react';
import { useLayoutEffect } from '../use-layout-effect.ts';
import type { Zoom } from './use-zoom.ts';

/** A point on the board, as shares of its size, and where on the screen it should stay. */
interface Anchor {
  readonly across: number;
  readonly down: number;
  readonly x: number;
  readonly y: number;
}

interface PinchProps {
  readonly pane: RefObject<HTMLElement | null>;
  readonly zoom: Zoom;
}

/** Zooms by pinch, and keeps in place the spot that is zoomed on: the fingers', else the cursor's. */
export function Pinch({ pane, zoom: { scale, by } }: PinchProps): null {
  const anchor = useRef<Anchor | null>(null);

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
      if (anchor.current) by(span / lastSpan);
      anchor.current = { ...(anchor.current ?? anchorAt({ x, y }, board)), x, y };
      lastSpan = span;
    };
    // React's own touch listeners are passive, and could not stop the page from zooming.
    const listening = new AbortController();
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
      element.addEventListener(type, follow, { passive: false, signal: listening.signal });
    }
    return () => listening.abort();
  }, [pane, by]);

  const drawnAt = useRef(1);
  useLayoutEffect(() => {
    const element = pane.current;
    if (drawnAt.current === scale || !element?.firstElementChild) return;
    drawnAt.current = scale;
    const board = element.firstElementChild.getBoundingClientRect();
    const { across, down, x, y } = anchor.current ?? cursorAnchor(element, board);
    element.scrollBy(board.x + across * board.width - x, board.y + down * board.height - y);
  }, [pane, scale]);
  return null;
}

/** The cursor, held at the middle of the pane. */
function cursorAnchor(pane: HTMLElement, board: DOMRect): Anchor {
  const middle = ({ x, y, width, height }: DOMRect) => ({ x: x + width / 2, y: y + height / 2 });
  const cursor = pane.querySelector('[data-cursor]')?.getBoundingClientRect() ?? board;
  return { ...anchorAt(middle(cursor), board), ...middle(pane.getBoundingClientRect()) };
}

function anchorAt({ x, y }: { x: number; y: number }, board: DOMRect): Anchor {
  return { across: (x - board.x) / board.width, down: (y - board.y) / board.height, x, y };
}
