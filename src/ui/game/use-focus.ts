import { useCallback, useEffect, useRef, type FocusEvent, type RefObject } from 'react';
import { activeElementOf } from '../../board/elements.ts';
import { useLayoutEffect } from '../../board/hooks.ts';

interface FocusControl {
  /** Focuses the screen's main element: the one marked for it, else the cursor's cell, else the root. */
  readonly focus: (options?: FocusOptions) => void;
  readonly onFocus: () => void;
  readonly onBlur: (event: FocusEvent) => void;
}

/** Whether an element inside the root is one of the host's children rather than of a part. */
function isHostsElement(element: Element): boolean {
  if (element.closest('.mw-extra')) return true;
  const owner = element.closest("[class^='mw-'], [data-minewise]");
  return owner !== element && Boolean(owner?.matches('[data-minewise]'));
}

/** Keeps focus inside the game when the screen changes. It never takes focus from the host. */
export function useFocus(
  root: RefObject<HTMLElement | null>,
  screen: string,
  autoFocus = false,
): FocusControl {
  const held = useRef(false);

  const focus = useCallback(
    (options?: FocusOptions) => {
      const find = (query: string) => root.current?.querySelector<HTMLElement>(query);
      if (find('dialog[open]')) return;
      // A board that the player has panned stays where it is.
      const pane = find('.mw-pane');
      const place = { scrollLeft: pane?.scrollLeft, scrollTop: pane?.scrollTop };
      (find('[data-takes-focus]') ?? find('.mw-pane [data-cursor]') ?? root.current)?.focus(
        options,
      );
      if (pane) Object.assign(pane, place);
    },
    [root],
  );

  useEffect(() => {
    if (autoFocus) focus();
  }, [autoFocus, focus]);

  // The focused element may have gone with this render. A new screen focuses its main element too.
  const shown = useRef(screen);
  useLayoutEffect(() => {
    const focused = root.current && activeElementOf(root.current);
    const inHostsPart = focused && isHostsElement(focused);
    const dropped = !root.current?.contains(focused ?? null);
    if (held.current && (dropped || (shown.current !== screen && !inHostsPart))) focus();
    shown.current = screen;
  });

  return {
    focus,
    onFocus: () => {
      held.current = true;
    },
    // When the whole window loses focus, its focused element stays the same.
    onBlur: ({ target }) => {
      held.current = activeElementOf(target) === target;
    },
  };
}
