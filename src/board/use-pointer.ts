import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type DOMAttributes,
  type MouseEvent as ReactMouseEvent,
  type RefObject,
} from 'react';
import { activeElementOf, cellUnder, justMisses } from './elements.ts';
import { AT_REST, transition, type PointerInput, type Press } from './gestures.ts';
import { useLatest } from './hooks.ts';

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
  /** If the cursor follows the mouse, puts it on the cell that is under the mouse now. */
  readonly follow: () => void;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Connects the gesture model to the DOM. */
export function usePointer(grid: RefObject<HTMLElement | null>, options: PointerOptions): Pointer {
  const latest = useLatest(options);
  const state = useRef(AT_REST);
  const releasedAt = useRef(-Infinity);
  /** Where the mouse is, while it is over the board. */
  const mouse = useRef<{ x: number; y: number } | null>(null);
  /** Safari follows a touch with mouse events even when told not to, and they must not act again. */
  const isTouching = useRef(false);
  const [press, setPress] = useState<Press | null>(null);

  const send = useCallback(
    (input: PointerInput) => {
      const [next, acting] = transition(state.current, input);
      state.current = next;
      setPress(next.press);
      if (acting) latest.current.onGesture(acting);
    },
    [latest],
  );

  const follow = useCallback(() => {
    const element = grid.current;
    if (!element || !mouse.current || !state.current.following) return;
    if (!element.contains(activeElementOf(element))) return;
    const page = element.getRootNode() as Document | ShadowRoot;
    const under = page.elementFromPoint(mouse.current.x, mouse.current.y);
    const cell = under && element.contains(under) ? cellUnder(under) : undefined;
    if (cell !== undefined) latest.current.onCursor(cell);
  }, [grid, latest]);

  useEffect(() => {
    if (!press?.touch || !latest.current.canHold(press.cell)) return;
    const timer = setTimeout(send, latest.current.holdMs, { type: 'touch.hold' });
    return () => clearTimeout(timer);
  }, [press, send, latest]);

  // A press can begin, end or be disturbed outside the board.
  const { enabled } = options;
  useEffect(() => {
    const element = grid.current;
    if (!element || !enabled) return;
    const isOutside = (event: Event): boolean => !event.composedPath().includes(element);
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => unknown,
      target: EventTarget | null = element.ownerDocument.defaultView,
    ): void =>
      target?.addEventListener(type, listener as EventListener, {
        capture: true,
        signal: listening.signal,
      });

    on('pointerdown', (event) => {
      isTouching.current = isTouch(event);
      if (state.current.press?.touch) send({ type: 'cancel' });
    });
    on('pointercancel', () => send({ type: 'touch.pan' }));
    on('resize', () => state.current.press?.touch && send({ type: 'cancel' }));
    on('contextmenu', (event) => justMisses(element, event) && event.preventDefault());
    on('mousedown', (event) => {
      if (isTouching.current || !isOutside(event) || !justMisses(element, event)) return;
      // Sliding in from here is a click, and must not select the text around the board.
      event.preventDefault();
      send({ type: 'mouse.down', button: buttonOf(event) });
    });
    on('mouseup', (event) => isOutside(event) && !isTouching.current && send({ type: 'cancel' }));
    // A scroll inside a shadow root does not reach the window.
    for (const root of new Set([element.ownerDocument, element.getRootNode()])) {
      const onScroll = ({ target, timeStamp: at }: Event): void => {
        if (!(target as Node).contains(element)) return;
        send({ type: 'scroll', at });
        follow();
      };
      on('scroll', onScroll, root);
    }
    return () => listening.abort();
  }, [grid, enabled, send, follow]);

  const release = ({ timeStamp: at }: ReactMouseEvent): void => {
    releasedAt.current = at;
    send({ type: 'release', at });
  };

  // The mouse is read from mouse events: pointer events report only the first button to go down.
  const handlers: DOMAttributes<HTMLElement> = {
    onMouseDown(event) {
      const cell = cellUnder(event.target);
      if (cell === undefined || event.button > RIGHT) return;
      // The browser would drag any text that is selected or, for the middle button, start to scroll.
      event.preventDefault();
      if (isTouching.current) return;
      getSelection()?.removeAllRanges();
      mouse.current = { x: event.clientX, y: event.clientY };
      options.onCursor(cell);
      send({ type: 'mouse.down', button: buttonOf(event), cell, isOpen: !options.canHold(cell) });
    },
    onMouseMove({ target, currentTarget, clientX: x, clientY: y }) {
      const cell = cellUnder(target);
      if (cell === undefined || isTouching.current) return;
      mouse.current = { x, y };
      send({ type: 'mouse.move', cell });
      const hasFocus = currentTarget.contains(activeElementOf(currentTarget));
      if (state.current.following && hasFocus) options.onCursor(cell);
    },
    onMouseUp(event) {
      if (isTouching.current) return;
      const cell = cellUnder(event.target);
      if (cell !== undefined) send({ type: 'mouse.move', cell });
      release(event);
    },
    onMouseLeave() {
      mouse.current = null;
      send({ type: 'mouse.leave' });
    },

    onPointerDown(event) {
      if (!isTouch(event)) return;
      event.preventDefault();
      const { clientX: x, clientY: y, timeStamp: at } = event;
      const cell = cellUnder(event.target);
      if (cell !== undefined && event.isPrimary) send({ type: 'touch.down', cell, x, y, at });
    },
    onPointerMove({ clientX: x, clientY: y, pointerType }) {
      if (pointerType === 'mouse') isTouching.current = false;
      else send({ type: 'touch.move', x, y });
    },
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
  return { press, send, follow, handlers: enabled ? handlers : {} };
}

/** A pen's tip is a finger. Its side button arrives as the right mouse button. */
const isTouch = ({ pointerType, button }: Pick<PointerEvent, 'pointerType' | 'button'>): boolean =>
  /touch|pen/.test(pointerType) && button <= LEFT;

type Buttons = Pick<MouseEvent, 'button' | 'buttons' | 'ctrlKey' | 'shiftKey'>;

function buttonOf({ button, buttons, ctrlKey, shiftKey }: Buttons): 'left' | 'right' | 'both' {
  const both = (buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT;
  if (both || button === MIDDLE || (button === LEFT && shiftKey)) return 'both';
  // Ctrl with a click is the right button on a Mac.
  return button === RIGHT || ctrlKey ? 'right' : 'left';
}
