import { useEffect, type RefObject } from 'react';

/** The longest gap, and the furthest distance, between the two halves of a double click or tap. */
const DOUBLE_PRESS = { ms: 400, mousePx: 10, touchPx: 36 };

const CONTROLS = 'button, a, label, input, select, summary, [role=grid], dialog';
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const;

const controlOf = (element: Element | null): Element | null => element?.closest(CONTROLS) ?? null;

/**
 * Drops the second half of a double click or tap when the first half has put something else under
 * the pointer: Yes where Quit was, or a cell where Resume was. The whole board counts as one
 * control, so play on it is never delayed.
 */
export function useDoublePressGuard(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    let last: { control: Element | null; x: number; y: number; at: number } | undefined;
    let dropping = false;

    const landsOnSomethingNew = ({ clientX, clientY, pointerType, timeStamp }: PointerEvent) => {
      if (!last || timeStamp - last.at > DOUBLE_PRESS.ms) return false;
      const reach = pointerType === 'mouse' ? DOUBLE_PRESS.mousePx : DOUBLE_PRESS.touchPx;
      if (Math.hypot(clientX - last.x, clientY - last.y) > reach) return false;
      const page = element.getRootNode() as Document | ShadowRoot;
      return controlOf(page.elementFromPoint(last.x, last.y)) !== last.control;
    };

    const guard = (event: MouseEvent): void => {
      // A click from a key, a screen reader or a script is no half of a double click.
      if (!event.isTrusted || (event.type === 'click' && event.detail === 0)) return;
      if (event.type === 'pointerdown') dropping = landsOnSomethingNew(event as PointerEvent);
      if (dropping) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.type === 'pointerup') {
        const { clientX: x, clientY: y, timeStamp: at } = event;
        last = { control: controlOf(event.target as Element), x, y, at };
      }
    };
    for (const type of PRESS_EVENTS) element.addEventListener(type, guard, true);
    return () => PRESS_EVENTS.forEach((type) => element.removeEventListener(type, guard, true));
  }, [root]);
}
