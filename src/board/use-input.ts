import {
  useEffect,
  useRef,
  useState,
  type DOMAttributes,
  type KeyboardEvent,
  type RefObject,
} from 'react';
import { travel, type Reach } from '../core/cursor.ts';
import { keepsNumbers, MOVE_TYPES } from '../core/game.ts';
import { activeElementOf, cellElement, cellUnder } from './elements.ts';
import { HOLD_MS, moveFor, type Press } from './gestures.ts';
import { useLatest, useLayoutEffect } from './hooks.ts';
import { BOARD_KEYS, keyName, readCursorKey, readKey, TRANSPOSED } from './keys.ts';
import type { BoardViewProps, CellAction } from './props.ts';
import { usePointer } from './use-pointer.ts';

const VIBRATION_MS = 20;

interface Input {
  readonly interactive: boolean;
  readonly cursor: number | undefined;
  /** The move that a held button or finger will make when it is released. */
  readonly pending: CellAction | undefined;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Turns pointer, keyboard and focus into the cursor and the host's callbacks. */
export function useInput(
  grid: RefObject<HTMLElement | null>,
  props: BoardViewProps,
  onBlocked: (reach: Reach) => void,
): Input {
  const { position, onCellAction, onCursorChange, onCellPoint, tapMode = 'dig' } = props;
  const interactive = Boolean(onCellAction ?? onCursorChange);
  const [ownCursor, setOwnCursor] = useState(props.defaultCursor ?? 0);
  const cursor = props.cursor ?? (ownCursor < position.cells.length ? ownCursor : 0);

  // A click both focuses a cell and asks for it, and the host is told once.
  const asked = useLatest(cursor);
  function moveCursor(cell: number): void {
    if (cell === asked.current) return;
    asked.current = cell;
    if (props.cursor === undefined) setOwnCursor(cell);
    onCursorChange?.(cell);
  }

  const pointed = useRef<number | null>(null);
  function point(cell: number | null): void {
    if (cell === pointed.current) return;
    pointed.current = cell;
    onCellPoint?.(cell);
  }

  const focusCell = (cell: number): void =>
    cellElement(grid.current, cell)?.focus({ preventScroll: true });

  // Focus follows a cursor that a key or the host has moved. A pointer moves focus first, so the
  // board never scrolls under it.
  const { width, height } = position;
  useLayoutEffect(() => {
    const element = cellElement(grid.current, cursor);
    const focused = element && activeElementOf(element);
    if (!element || element === focused || !grid.current?.contains(focused ?? null)) return;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [grid, cursor, width, height]);

  const actionOf = ({ gesture, cell }: Press): CellAction => ({
    type: moveFor(gesture, position.cells[cell], tapMode),
    cell,
  });
  const pointer = usePointer(grid, {
    enabled: interactive,
    holdMs: props.holdDelay ?? HOLD_MS,
    canHold: (cell) => Boolean(onCellAction) && typeof position.cells[cell] !== 'number',
    onCursor(cell) {
      focusCell(cell);
      moveCursor(cell);
    },
    onGesture(press) {
      focusCell(press.cell);
      if (press.gesture === 'hold') navigator.vibrate?.(VIBRATION_MS);
      onCellAction?.(actionOf(press));
    },
  });

  // A held press was aimed at what was then on show, so a new board, an undo or a pause ends it.
  const { cells } = position;
  const acts = Boolean(onCellAction);
  const shown = useRef({ cells, acts });
  const { press, send, follow } = pointer;
  useLayoutEffect(() => {
    const was = shown.current;
    shown.current = { cells, acts };
    if (press && (was.acts !== acts || !keepsNumbers(was.cells, cells))) send({ type: 'cancel' });
  }, [cells, acts, press, send]);

  // A new board or an undo moves the cursor, and the next key must still act where the mouse points.
  useEffect(follow, [cells, follow]);

  function onKeyDown(event: KeyboardEvent): void {
    // A host that takes a key may move the cursor with it.
    if (event.defaultPrevented) send({ type: 'arrowKey' });
    if (event.defaultPrevented || event.altKey || event.metaKey) return;
    const keymap = { ...BOARD_KEYS, ...props.keymap };
    const key = readKey(event.nativeEvent);
    const way = readCursorKey(key, event, keymap);
    if (way) pointer.send({ type: 'arrowKey' });
    if (props.keyboard === false) return;

    const type = MOVE_TYPES.find((move) => keymap[move].map(keyName).includes(key));
    if (type && onCellAction && !event.ctrlKey) {
      event.preventDefault();
      // Like a click, the dig key chords on a number.
      const action = type === 'dig' ? moveFor('tap', position.cells[cursor], 'dig') : type;
      if (!event.repeat) onCellAction({ type: action, cell: cursor });
    } else if (way) {
      event.preventDefault();
      const [direction, reach] = way;
      const to = travel(
        position,
        cursor,
        props.transposed ? TRANSPOSED[direction] : direction,
        reach,
      );
      if (to === cursor) onBlocked(reach);
      moveCursor(to);
    }
  }

  const handlers: DOMAttributes<HTMLElement> = {
    ...pointer.handlers,
    onPointerOver: ({ target }) => point(cellUnder(target) ?? null),
    // A finger that lifts goes on pointing at its cell.
    onPointerLeave: ({ pointerType }) => pointerType === 'touch' || point(null),
    ...(interactive && {
      onKeyDown,
      // A screen reader moves focus by itself, and the cursor goes along.
      onFocus({ target }) {
        const cell = cellUnder(target);
        if (cell === undefined) return;
        moveCursor(cell);
        point(cell);
      },
      onBlur: ({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || point(null),
    }),
  };
  const pending = pointer.press && onCellAction ? actionOf(pointer.press) : undefined;
  return { interactive, cursor: interactive ? cursor : props.cursor, pending, handlers };
}
