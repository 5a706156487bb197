// What mouse, finger and pen mean on a board. It is pure: use-pointer.ts feeds it the DOM's events.
import type { Move } from '../core/game.ts';

/** How long a long press takes, unless it is set. */
export const HOLD_MS = 400;
/** A finger that moves further than this is panning. */
const SLOP_PX = 10;
/** A finger that moves further than this is not holding still, and its long press begins again. */
const STILL_PX = 3;
/** A finger that has not held still makes a tap only if it lifts this soon. Later, it was panning. */
const TAP_MS = 300;
/** A board that scrolled this recently is still gliding. */
const GLIDE_MS = 120;

/** `tap` is a left click too, `hold` a long press, `flag` a right click. */
export type Gesture = 'tap' | 'hold' | 'flag' | 'chord';

/** What a tap or a left click does on a covered cell. */
export type TapMode = 'dig' | 'flag' | 'question';

interface Point {
  readonly x: number;
  readonly y: number;
}

export type PointerInput =
  /** `both` is the middle button, or the left and right together. Just beside the board there is no cell. */
  | {
      readonly type: 'mouse.down';
      readonly button: 'left' | 'right' | 'both';
      readonly cell?: number;
      readonly isOpen?: boolean;
    }
  | { readonly type: 'mouse.move'; readonly cell: number }
  | { readonly type: 'mouse.leave' }
  | ({ readonly type: 'touch.down'; readonly cell: number; readonly at: number } & Point)
  | ({ readonly type: 'touch.move' } & Point)
  /** The finger has held still for the hold delay. */
  | { readonly type: 'touch.hold' }
  /** The browser has taken a touch over, to scroll with it. */
  | { readonly type: 'touch.pan' }
  | { readonly type: 'scroll'; readonly at: number }
  | { readonly type: 'release'; readonly at?: number }
  /** A second finger has landed anywhere, the phone has turned, or the board has been replaced. */
  | { readonly type: 'cancel' }
  /** A key has moved the cursor. */
  | { readonly type: 'arrowKey' };

export interface Press {
  readonly gesture: Gesture;
  readonly cell: number;
  /** Where and when the finger landed. A mouse press has none. */
  readonly touch?: Point & { readonly at: number };
  /** Where the finger has moved to since, if it has not held still. */
  readonly drift?: Point;
}

interface PointerState {
  /** The press that will act when it is released. */
  readonly press: Press | null;
  /** What a mouse button that is held outside the board will do if it comes back. */
  readonly outside: Gesture | null;
  /** Whether the cursor follows the mouse: from a click until the next arrow key. */
  readonly following: boolean;
  /** When the last pan last moved the board. Null once a touch has found it at rest. */
  readonly glidedAt: number | null;
}

export const AT_REST: PointerState = {
  press: null,
  outside: null,
  following: false,
  glidedAt: null,
};

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The next state, and the press that acts now, if any. */
export function transition(state: PointerState, input: PointerInput): [PointerState, Press?] {
  const { press, outside, glidedAt } = state;
  const released = { ...state, press: null, outside: null };
  const panning = { ...released, glidedAt: glidedAt ?? -Infinity };

  switch (input.type) {
    case 'mouse.down': {
      // As in Windows, the right button acts as it goes down, and the others as they come up.
      const { button, cell } = input;
      const gesture = button === 'both' ? 'chord' : 'tap';
      if (cell === undefined)
        return [{ ...released, outside: button === 'right' ? null : gesture }];
      const clicked = { ...released, following: true };
      if (button !== 'right') return [{ ...clicked, press: { gesture, cell } }];
      // On an open cell it may be the start of a chord, which counts as one click and not two.
      const flag = { gesture: 'flag', cell } as const;
      return input.isOpen ? [{ ...clicked, press: flag }] : [clicked, flag];
    }
    case 'mouse.move': {
      const { cell } = input;
      if (outside) return [{ ...released, following: true, press: { gesture: outside, cell } }];
      if (!press || press.touch || press.gesture === 'flag' || press.cell === cell) return [state];
      return [{ ...state, press: { ...press, cell } }];
    }
    case 'mouse.leave':
      if (!press || press.touch) return [state];
      return [{ ...released, outside: press.gesture === 'flag' ? null : press.gesture }];
    case 'touch.down': {
      const { cell, at, x, y } = input;
      const onlyStopsGlide = glidedAt !== null && at - glidedAt < GLIDE_MS;
      if (onlyStopsGlide) return [released];
      return [{ ...AT_REST, press: { gesture: 'tap', cell, touch: { x, y, at } } }];
    }
    case 'touch.move': {
      if (!press?.touch) return [state];
      if (distance(input, press.touch) > SLOP_PX) return [panning];
      if (distance(input, press.drift ?? press.touch) <= STILL_PX) return [state];
      return [{ ...state, press: { ...press, drift: { x: input.x, y: input.y } } }];
    }
    case 'touch.hold':
      return press?.touch ? [released, { ...press, gesture: 'hold' }] : [state];
    case 'touch.pan':
      return [panning];
    case 'scroll':
      return [glidedAt === null ? state : { ...state, glidedAt: input.at }];
    case 'release': {
      const wasPanning = press?.touch && press.drift && (input.at ?? 0) - press.touch.at > TAP_MS;
      return press && !wasPanning ? [released, press] : [released];
    }
    case 'cancel':
      return [released];
    case 'arrowKey':
      return [{ ...state, following: false }];
  }
}

/** The move that a gesture asks for on a cell that shows `value`. A hold is the opposite of a tap. */
export function moveFor(gesture: Gesture, value: number | string, tapMode: TapMode): Move['type'] {
  if (gesture === 'flag' || gesture === 'chord') return gesture;
  if (typeof value === 'number') return 'chord';
  if (gesture === 'tap') return tapMode;
  return tapMode === 'flag' ? 'dig' : 'flag';
}
