import { useEffect, type RefObject } from 'react';
import { anchorAt, type Anchor, type Zoom } from '../../game/use-zoom.ts';

const TOUCH_EVENTS = ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const;

/** Zooms by pinch, and keeps the spot between the fingers under them. */
export function usePinch(pane: RefObject<HTMLElement | null>, zoomBy: Zoom['by']): void {
  useEffect(() => {
    const element = pane.current;
    // Listeners that can cancel a touch make every frame a little slower, so a desktop has none.
    if (!element || !navigator.maxTouchPoints) return;
    let pinch: { anchor: Anchor; span: number } | null = null;
    const follow = (event: TouchEvent): void => {
      if (event.touches.length !== 2) {
        pinch = null;
        return;
      }
      if (event.cancelable) event.preventDefault();
      const [a, b] = Array.from(event.touches);
      const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
      const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      const anchor = { ...(pinch?.anchor ?? anchorAt(element, middle)), ...middle };
      if (pinch) zoomBy(span / pinch.span, anchor);
      pinch = { anchor, span };
    };
    // React's own touch listeners are passive, and could not stop the page from zooming.
    for (const type of TOUCH_EVENTS) element.addEventListener(type, follow, { passive: false });
    return () => TOUCH_EVENTS.forEach((type) => element.removeEventListener(type, follow));
  }, [pane, zoomBy]);
}
