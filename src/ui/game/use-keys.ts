import { useEffect, useRef, type KeyboardEvent, type RefObject } from 'react';
import { readCursorKey, readKey } from '../../board/keys.ts';
import type { Direction, Reach } from '../../core/cursor.ts';
import type { Control } from './controls.ts';
import { now } from '../kit/ids.ts';
import type { Keymap } from './keymap.ts';

type MoveCursor = (direction: Direction, reach: Reach) => void;
type Handler = (event: KeyboardEvent<HTMLElement>) => void;

/** The elements whose keys the game leaves alone. */
export const TEXT_FIELDS = 'input:not([type=range]), textarea, select, [contenteditable]';

/** A Space that follows the last one this quickly is still meant as a dig. */
const DOUBLE_PRESS_MS = 500;

const pressesButtons = (key: string): boolean => key === 'space' || key === 'enter';

const claimed = new WeakSet<Event>();

/** Whether the game itself prevented this key's default, which is then no veto of the host's. */
export const isClaimed = (event: Event): boolean => claimed.has(event);

/**
 * Keeps Esc from closing a host's dialog when the game has a use for it. Radix and its like listen
 * on the document in the capture phase, and spare only an event whose default is prevented. So the
 * default is prevented on the window, ahead of them.
 */
function useClaimEscape(root: RefObject<HTMLElement | null>, screenUsesEscape: boolean): void {
  useEffect(() => {
    const element = root.current;
    const view = element?.ownerDocument.defaultView;
    if (!element || !view) return;
    const claim = (event: globalThis.KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.altKey || event.metaKey || event.ctrlKey) return;
      const path = event.composedPath();
      if (event.isComposing || !path.includes(element)) return;
      const target = path[0] as Element;
      const used = screenUsesEscape && !target.matches(TEXT_FIELDS);
      if (!used && !target.closest('.mw-dialog')) return;
      event.preventDefault();
      claimed.add(event);
    };
    view.addEventListener('keydown', claim, true);
    return () => view.removeEventListener('keydown', claim, true);
  }, [root, screenUsesEscape]);
}

/** Maps keys to the screen's controls and, when a board is showing, to cursor moves. */
export function useKeys(
  root: RefObject<HTMLElement | null>,
  controls: readonly Control[],
  keymap: Keymap,
  moveCursor: MoveCursor | false,
): { onKeyDown: Handler; onKeyUp: Handler } {
  useClaimEscape(
    root,
    controls.some(({ keys }) => keys.includes('escape')),
  );
  const spaceWentDownOn = useRef<EventTarget | null>(null);
  const lastSpaceAt = useRef(-Infinity);

  const onKeyDown: Handler = (event) => {
    const key = readKey(event.nativeEvent);
    const target = event.target as HTMLElement;
    const isDoublePress = key === 'space' && now() - lastSpaceAt.current < DOUBLE_PRESS_MS;
    if (key === 'space') lastSpaceAt.current = now();
    if (key === 'space' && !event.repeat) spaceWentDownOn.current = target;
    if (event.defaultPrevented || event.altKey || event.metaKey) return;
    if (target.matches(TEXT_FIELDS)) return;
    if (pressesButtons(key) && target.matches('button, a, summary')) {
      // The browser presses the button, but a key still held from the last screen must not.
      if (event.repeat) event.preventDefault();
      return;
    }
    if (target.closest('.mw-dialog')) return;

    const control = event.ctrlKey ? undefined : controls.find(({ keys }) => keys.includes(key));
    const way = target.matches('input') ? undefined : readCursorKey(key, event, keymap);
    if (control) {
      event.preventDefault();
      // Some dialogs, such as MUI's, close on any Esc that bubbles up to them.
      if (key === 'escape') event.stopPropagation();
      if (!event.repeat && !(isDoublePress && control.name === 'newBoard')) control.run();
    } else if (way && moveCursor) {
      event.preventDefault();
      // From a button, focus comes along, so that Space digs where the cursor has gone.
      if (target.role !== 'gridcell')
        event.currentTarget.querySelector<HTMLElement>('.mw-pane [data-cursor]')?.focus();
      moveCursor(...way);
    } else if (key === 'space' && target.matches('[role=gridcell], [data-minewise]')) {
      // A dig that ended the game may still be held, and would scroll the page.
      event.preventDefault();
    }
  };

  // Space presses a button as it comes up, in some browsers even if it went down elsewhere.
  const onKeyUp: Handler = (event) => {
    if (event.key === ' ' && event.target !== spaceWentDownOn.current) event.preventDefault();
  };

  return { onKeyDown, onKeyUp };
}
