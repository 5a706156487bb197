import { useState, type RefObject } from 'react';
import { useLayoutEffect } from '../../../board/hooks.ts';

/** The top of the bar and the bottom of the last line are this many pixels of padding. */
const PADDING = 8;

/**
 * The message has a place of fixed size, which a proof can overflow on a small screen. While some
 * words lie below the `bar` of buttons that sticks to its bottom, this gives a function that scrolls
 * them into view. New `content` starts from the top.
 */
export function useReadOn(
  bar: RefObject<HTMLElement | null>,
  content: unknown,
): (() => void) | undefined {
  const [readOn, setReadOn] = useState<() => void>();

  useLayoutEffect(() => {
    const buttons = bar.current;
    const message = buttons?.previousElementSibling;
    const place = buttons?.closest('.mw-words');
    if (!buttons || !message || !place) return;
    const scroll = (): void => {
      // The first line that is cut off goes to the top.
      const { top } = place.getBoundingClientRect();
      const edge = buttons.getBoundingClientRect().top;
      const lines = [...message.querySelectorAll('.mw-proof-line, .mw-detail')];
      const cut = lines
        .map((line) => line.getBoundingClientRect())
        .find(({ bottom }) => bottom > edge);
      place.scrollTop += cut && cut.top > top + 1 ? cut.top - top : (edge - top) * 0.8;
    };
    const measure = (): void => {
      const hidden = message.getBoundingClientRect().bottom - buttons.getBoundingClientRect().top;
      setReadOn(() => (hidden > PADDING ? scroll : undefined));
    };
    place.scrollTop = 0;
    measure();
    const observer = new ResizeObserver(measure);
    for (const element of [message, place]) observer.observe(element);
    place.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      place.removeEventListener('scroll', measure);
    };
  }, [bar, content]);

  return readOn;
}
