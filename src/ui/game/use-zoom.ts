import { useCallback, useRef, useState, type RefObject } from 'react';
import { useLayoutEffect } from '../../board/hooks.ts';

const LARGEST_SCALE = 4;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point on the board, as shares of its size, and where on the screen it should stay. */
export interface Anchor extends Point {
  readonly across: number;
  readonly down: number;
}

export interface Zoom {
  /** 1 is the cell size of the settings. Below 1, a board that would pan shrinks until all of it shows. */
  readonly scale: number;
  /** Without an anchor, the cursor stays in place if it is in view, and otherwise the middle does. */
  readonly by: (factor: number, anchor?: Anchor) => void;
}

/** The zoom of the board inside `root`. It starts over when `resetKey` changes. */
export function useZoom(root: RefObject<HTMLElement | null>, resetKey: string): Zoom {
  const [zoom, setZoom] = useState({ resetKey, scale: 1 });
  if (zoom.resetKey !== resetKey) setZoom({ resetKey, scale: 1 });
  const held = useRef<Anchor | null>(null);

  const by = useCallback(
    (factor: number, anchor?: Anchor) => {
      const pane = root.current?.querySelector('.mw-pane');
      if (!pane) return;
      held.current = anchor ?? anchorAt(pane, pointOfInterest(pane));
      const least = smallestScale(pane);
      setZoom((last) => ({
        ...last,
        scale: Math.min(Math.max(last.scale * factor, least), LARGEST_SCALE),
      }));
    },
    [root],
  );

  useLayoutEffect(() => {
    const pane = root.current?.querySelector('.mw-pane');
    const board = pane?.firstElementChild?.getBoundingClientRect();
    if (!pane || !board || !held.current) return;
    const { across, down, x, y } = held.current;
    held.current = null;
    pane.scrollLeft += board.x + across * board.width - x;
    pane.scrollTop += board.y + down * board.height - y;
  }, [root, zoom]);

  return { scale: zoom.scale, by };
}

export function anchorAt(pane: Element, { x, y }: Point): Anchor {
  const board = (pane.firstElementChild ?? pane).getBoundingClientRect();
  return { across: (x - board.x) / board.width, down: (y - board.y) / board.height, x, y };
}

const middleOf = ({ x, y, width, height }: DOMRect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

function pointOfInterest(pane: Element): Point {
  const view = pane.getBoundingClientRect();
  const cursor = middleOf((pane.querySelector('[data-cursor]') ?? pane).getBoundingClientRect());
  const { x, y } = cursor;
  const inView = x > view.left && x < view.right && y > view.top && y < view.bottom;
  return inView ? cursor : middleOf(view);
}

/** The scale at which the whole board shows, from two lengths that board.css works out. */
function smallestScale(pane: Element): number {
  const style = getComputedStyle(pane);
  const px = (name: string): number => parseFloat(style.getPropertyValue(name));
  return Math.min(px('--mw-whole-cell') / px('--mw-unzoomed-cell') || 1, 1);
}
