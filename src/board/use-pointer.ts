import { useCallback, useEffect, useRef, useState } from 'react';
import type { DOMAttributes, MouseEvent, RefObject } from 'react';
import { activeElementOf, cellUnder, justMisses } from './elements.ts';
import { AT_REST, transition, type PointerInput, type Press } from './gestures.ts';
import { useLayoutEffect } from './use-layout-effect.ts';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LEFT_AND_RIGHT = 0b11;
/** A click that comes this soon after a release belongs to that release. */
const CLICK_MS = 50;

interface PointerOptions {
  readonly enabled: boolean;
  readonly holdMs: number;
  /** Whether a long press on this cell differs from a tap. */
  readonly canHold: (cell: number) => boolean;
  readonly onGesture: (press: Press) => void;
  /** The pointer asks for the cursor on this cell. */
  readonly onCursor: (cell: number) => void;
}

interface Pointer {
  readonly press: Press | null;
  readonly send: (input: PointerInput) => void;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Connects the gesture model to the DOM. */
export function usePointer(grid: RefObject<HTMLElement | null>, options: PointerOptions): Pointer {
  const latest = useRef(options);
  useLayoutEffect(() => {
    latest.current = options;
  });
  const state = useRef(AT_REST);
  const releasedAt = useRef(-Infinity);
  const [press, setPress] = useState<Press | null>(null);

  const send = useCallback((input: PointerInput) => {
    const [next, acting] = transition(state.current, input);
    state.current = next;
    setPress(next.press);
    if (acting) latest.current.onGesture(acting);
  }, []);

  useEffect(() => {
    if (!press?.touch || !latest.current.canHold(press.cell)) return;
    const timer = setTimeout(send, latest.current.holdMs, { type: 'touch.hold' });
    return () => clearTimeout(timer);
  }, [press, send]);

  // A second finger, a pan, a scroll and a right click that misses can each be outside the board.
  const { enabled } = options;
  useEffect(() => {
    const element = grid.current;
    if (!element || !enabled) return;
    const listeners = Object.entries({
      pointerdown: () => state.current.press?.touch && send({ type: 'cancel' }),
      pointercancel: () => send({ type: 'touch.pan' }),
      contextmenu: (event: Event) => justMisses(element, event) && event.preventDefault(),
      scroll: ({ target, timeStamp: at }: Event) =>
        (target as Node).contains(element) && send({ type: 'scroll', at }),
    });
    const roots = [element.ownerDocument, element.getRootNode()];
    const forAll = (method: 'addEventListener' | 'removeEventListener'): void => {
      for (const root of roots)
        for (const [type, listener] of listeners) root[method](type, listener, true);
    };
    forAll('addEventListener');
    return () => forAll('removeEventListener');
  }, [grid, enabled, send]);

  const release = ({ timeStamp }: MouseEvent): void => {
    releasedAt.current = timeStamp;
    send({ type: 'release' });
  };

  // The mouse is read from mouse events: pointer events report only the first button to go down.
  const handlers: DOMAttributes<HTMLElement> = {
    onMouseDown(event) {
      const cell = cellUnder(event.target);
      if (cell === undefined || event.button > RIGHT) return;
      // The middle button would start the browser's own scrolling.
      if (event.button === MIDDLE) event.preventDefault();
      options.onCursor(cell);
      send({ type: 'mouse.down', button: buttonOf(event), cell, isOpen: !options.canHold(cell) });
    },
    onMouseMove({ target, currentTarget }) {
      const cell = cellUnder(target);
      if (cell === undefined) return;
      send({ type: 'mouse.move', cell });
      const hasFocus = currentTarget.contains(activeElementOf(currentTarget));
      if (state.current.following && hasFocus) options.onCursor(cell);
    },
    onMouseUp(event) {
      const cell = cellUnder(event.target);
      if (cell !== undefined) send({ type: 'mouse.move', cell });
      release(event);
    },
    onMouseLeave: () => state.current.press?.touch ?? send({ type: 'cancel' }),
    onPointerDown(event) {
      // A pen's tip is a finger. Its side button arrives as the right mouse button.
      if (!/touch|pen/.test(event.pointerType) || event.button > LEFT) return;
      // Keeps the browser from following the touch with mouse events.
      event.preventDefault();
      const { clientX: x, clientY: y, timeStamp: at } = event;
      const cell = cellUnder(event.target);
      if (cell !== undefined && event.isPrimary) send({ type: 'touch.down', cell, x, y, at });
    },
    onPointerMove: ({ clientX: x, clientY: y }) => send({ type: 'touch.move', x, y }),
    onPointerUp(event) {
      // A quick flick can end before the browser has reported any move, or that it is panning.
      send({ type: 'touch.move', x: event.clientX, y: event.clientY });
      if (state.current.press?.touch) release(event);
    },
    onContextMenu: (event) => event.preventDefault(),
    // Assistive technology clicks without pressing a button first.
    onClick({ target, detail, timeStamp }) {
      const cell = cellUnder(target);
      const withoutPress = detail === 0 && timeStamp - releasedAt.current > CLICK_MS;
      if (cell !== undefined && withoutPress) options.onGesture({ gesture: 'tap', cell });
    },
  };
  return { press, send, handlers: enabled ? handlers : {} };
}

function buttonOf({ button, buttons, ctrlKey, shiftKey }: MouseEvent): 'left' | 'right' | 'both' {
  const both = (buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT;
  if (both || button === MIDDLE || (button === LEFT && shiftKey)) return 'both';
  // Ctrl with a click is the right button on a Mac.
  return button === RIGHT || ctrlKey ? 'right' : 'left';
}
