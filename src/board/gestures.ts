// What mouse, finger and pen mean on a board. It is pure: use-pointer.ts feeds it the DOM's events.
import type { Move } from '../core/game.ts';

/** How long a long press takes, unless it is set. */
export const HOLD_MS = 400;
/** A finger that moves further than this is panning. */
const SLOP_PX = 10;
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
  /** `both` is the middle button, or the left and right together. */
  | {
      readonly type: 'mouse.down';
      readonly button: 'left' | 'right' | 'both';
      readonly cell: number;
      readonly isOpen?: boolean;
    }
  | { readonly type: 'mouse.move'; readonly cell: number }
  | ({ readonly type: 'touch.down'; readonly cell: number; readonly at: number } & Point)
  | ({ readonly type: 'touch.move' } & Point)
  /** The finger has been down for the hold delay. */
  | { readonly type: 'touch.hold' }
  /** The browser has taken a touch over, to scroll with it. */
  | { readonly type: 'touch.pan' }
  | { readonly type: 'scroll'; readonly at: number }
  | { readonly type: 'release' }
  /** The mouse has left the board, or a second finger has landed anywhere. */
  | { readonly type: 'cancel' }
  | { readonly type: 'arrowKey' };

export interface Press {
  readonly gesture: Gesture;
  readonly cell: number;
  /** Where the finger landed. A mouse press has no such point. */
  readonly touch?: Point;
}

interface PointerState {
  /** The press that will act when it is released. */
  readonly press: Press | null;
  /** Whether the cursor follows the mouse: from a click until the next arrow key. */
  readonly following: boolean;
  /** When the last pan last moved the board. Null once a touch has found it at rest. */
  readonly glidedAt: number | null;
}

export const AT_REST: PointerState = { press: null, following: false, glidedAt: null };

/** The next state, and the press that acts now, if any. */
export function transition(state: PointerState, input: PointerInput): [PointerState, Press?] {
  const { press, glidedAt } = state;
  const released = { ...state, press: null };
  const panning = { ...released, glidedAt: glidedAt ?? -Infinity };

  switch (input.type) {
    case 'mouse.down': {
      // As in Windows, the right button acts as it goes down, and the others as they come up.
      const { button, cell } = input;
      const clicked = { ...released, following: true };
      const flag = { gesture: 'flag', cell } as const;
      // On an open cell it may be the start of a chord, which counts as one click and not two.
      if (button === 'right') return input.isOpen ? [{ ...clicked, press: flag }] : [clicked, flag];
      return [{ ...clicked, press: { gesture: button === 'both' ? 'chord' : 'tap', cell } }];
    }
    case 'mouse.move':
      if (!press || press.touch || press.gesture === 'flag' || press.cell === input.cell)
        return [state];
      return [{ ...state, press: { ...press, cell: input.cell } }];
    case 'touch.down': {
      const { cell, at, x, y } = input;
      const onlyStopsGlide = glidedAt !== null && at - glidedAt < GLIDE_MS;
      if (onlyStopsGlide) return [released];
      return [{ ...AT_REST, press: { gesture: 'tap', cell, touch: { x, y } } }];
    }
    case 'touch.move': {
      const from = press?.touch;
      const dragged = from && Math.hypot(input.x - from.x, input.y - from.y) > SLOP_PX;
      return [dragged ? panning : state];
    }
    case 'touch.hold':
      return press?.touch ? [released, { ...press, gesture: 'hold' }] : [state];
    case 'touch.pan':
      return [panning];
    case 'scroll':
      return [glidedAt === null ? state : { ...state, glidedAt: input.at }];
    case 'release':
      return press ? [released, press] : [state];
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
