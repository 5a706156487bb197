import type { ReactNode } from 'react';

const STROKES = {
  help: 'M9 9.3a3 3 0 1 1 4.4 2.6c-.9.5-1.4 1.1-1.4 2.1M12 17.5v.01',
  menu: 'M5 7h14M5 12h14M5 17h14',
  close: 'M6 6l12 12M18 6L6 18',
  zoomIn: 'M6 12h12M12 6v12',
  zoomOut: 'M6 12h12',
  previousMove: 'M14 6l-6 6 6 6',
  nextMove: 'M10 6l6 6-6 6',
};

export type IconName = keyof typeof STROKES;

/** A line drawing that stands for a button's label. */
export function Icon({
  name,
  label,
}: {
  readonly name: IconName;
  readonly label: string;
}): ReactNode {
  return (
    <svg className="mw-icon" viewBox="0 0 24 24" role="img" aria-label={label}>
      <title>{label}</title>
      <path d={STROKES[name]} />
    </svg>
  );
}
