import { useEffect, type RefObject } from 'react';
import { activeElementOf } from '../../board/elements.ts';

/** Long enough for the browser to tell the screen reader of two moves of the focus, not one. */
const STOP_MS = 150;

/**
 * When focus leaves a button that disappears, or that a dialog covers, Orca says nothing
 * of where it went, and on a board keeps the keys for itself. It does notice a second move, so
 * focus first stops on the grid, the dialog or else the root: for a moment, or until the next key.
 */
export function useFocusViaContainer(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    let pressed: Element | undefined;
    let goOn: (() => void) | undefined;

    const onPress = (event: UIEvent): void => {
      goOn?.();
      // A screen reader's click, like a key, has no click count.
      pressed = event.isTrusted && event.detail === 0 ? (event.target as Element) : undefined;
    };
    const stopOnContainer = (): void => {
      const target = activeElementOf(element) as HTMLElement | null;
      const container = target?.closest<HTMLElement>('.mw-grid, .mw-dialog') ?? element;
      if (!target || target === element || !pressed || !element.contains(target)) return;
      const isCovered = container.matches('dialog') && !container.contains(pressed);
      if (pressed.isConnected && !isCovered) return;
      pressed = undefined;
      const wasFocusable = container.hasAttribute('tabindex');
      if (!wasFocusable) container.tabIndex = -1;
      container.focus({ preventScroll: true });
      const timer = setTimeout(() => goOn?.(), STOP_MS);
      goOn = () => {
        goOn = undefined;
        clearTimeout(timer);
        if (activeElementOf(container) === container) target.focus({ preventScroll: true });
        if (!wasFocusable) container.removeAttribute('tabindex');
      };
    };
    const onFocus = (): void => {
      if (pressed) requestAnimationFrame(stopOnContainer);
    };

    element.addEventListener('keydown', onPress, true);
    element.addEventListener('click', onPress, true);
    element.addEventListener('focusin', onFocus);
    return () => {
      goOn?.();
      element.removeEventListener('keydown', onPress, true);
      element.removeEventListener('click', onPress, true);
      element.removeEventListener('focusin', onFocus);
    };
  }, [root]);
}
