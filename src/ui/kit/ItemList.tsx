import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A column of buttons. The first takes focus, and the arrows go round them as Tab does. */
export function ItemList({ children }: { readonly children: ReactNode }): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] =>
    [...(list.current?.querySelectorAll('button') ?? [])].filter((item) => item.offsetWidth > 0);
  useEffect(() => {
    items()[0]?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const all = items();
    all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
  }

  return (
    <div ref={list} role="presentation" className="mw-items" onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}
