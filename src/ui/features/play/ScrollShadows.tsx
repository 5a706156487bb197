import { useEffect, useRef, type ReactNode, type RefObject } from 'react';

interface ScrollShadowsProps {
  readonly pane: RefObject<HTMLElement | null>;
}

/** Shades each side of the pane beyond which the board goes on. The CSS knows how far that is. */
export function ScrollShadows({ pane }: ScrollShadowsProps): ReactNode {
  const shadows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = pane.current;
    if (!element) return;
    const follow = (): void => {
      shadows.current?.style.setProperty('--mw-x', `${element.scrollLeft}px`);
      shadows.current?.style.setProperty('--mw-y', `${element.scrollTop}px`);
    };
    element.addEventListener('scroll', follow);
    return () => element.removeEventListener('scroll', follow);
  }, [pane]);

  // A pan that reaches the board's edge must not go on to swipe back or reload. Along an axis with
  // nothing to pan, the wheel and swipes belong to the page.
  useEffect(() => {
    const element = pane.current;
    if (!element?.firstElementChild) return;
    const observer = new ResizeObserver(() => {
      element.toggleAttribute('data-pans-x', element.scrollWidth > element.clientWidth);
      element.toggleAttribute('data-pans-y', element.scrollHeight > element.clientHeight);
    });
    observer.observe(element);
    observer.observe(element.firstElementChild);
    return () => observer.disconnect();
  }, [pane]);

  return <div ref={shadows} className="mw-edges" />;
}
