import type { ReactNode } from 'react';

const STROKES = {
  help: 'M9 9.3a3 3 0 1 1 4.4 2.6c-.9.5-1.4 1.1-1.4 2.1M12 17.5v.01',
  menu: 'M5 7h14M5 12h14M5 17h14',
  newBoard: 'M18.5 13a6.6 6.6 0 1 1-1.9-5.7L19 9.6M19 5v4.6h-4.6',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  star: 'M12 4l2.4 5.2 5.6.7-4.1 3.9 1.1 5.6-5-2.8-5 2.8 1.1-5.6L4 9.9l5.6-.7z',
  close: 'M6 6l12 12M18 6L6 18',
  zoomIn: 'M6 12h12M12 6v12',
  zoomOut: 'M6 12h12',
  previousMove: 'M14 6l-6 6 6 6',
  nextMove: 'M10 6l6 6-6 6',
};

export type IconName = keyof typeof STROKES;

/** A line drawing that stands for a button's label or, without a label, is decoration. */
export function Icon({
  name,
  label,
}: {
  readonly name: IconName;
  readonly label?: string;
}): ReactNode {
  return (
    <svg
      className="mw-icon"
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label || undefined}
    >
      {label && <title>{label}</title>}
      <path d={STROKES[name]} />
    </svg>
  );
}
