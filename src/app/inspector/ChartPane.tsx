import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { AnyStateMachine } from 'xstate';
import './chart.css';
import { Chart } from './Chart.tsx';
import { layOutSheets } from './layout.ts';
import type { Recording } from './recording.ts';
import type { InspectorTexts } from './texts.ts';

interface ChartPaneProps extends Pick<Recording, 'active' | 'taken'> {
  readonly machine: AnyStateMachine;
  readonly t: InspectorTexts;
}

const MARGIN = 4;

/** The chart in a pane that scrolls to follow the game. */
export function ChartPane({ machine, active, taken, t }: ChartPaneProps): ReactNode {
  const sheets = useMemo(() => layOutSheets(machine.root), [machine]);
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // An observer also reports the size that it starts with.
    const sizes = new ResizeObserver(([{ target }]) => revealActive(target as HTMLElement));
    if (pane.current) sizes.observe(pane.current);
    return () => sizes.disconnect();
  }, [active]);

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it
    <div
      ref={pane}
      className="inspector-chart"
      role="img"
      aria-label={t('chartLabel')}
      tabIndex={0}
    >
      {sheets.map((box) => (
        <Chart key={box.state.id} {...{ box, active, taken, t }} />
      ))}
    </div>
  );
}

/** Brings the active state into sight. `scrollIntoView` would move the page too. */
function revealActive(pane: HTMLElement): void {
  const sheet = [...pane.querySelectorAll('svg:has([data-active])')].at(-1);
  if (!sheet) return;
  // The whole sheet if there is room, else the outermost active state that fits.
  const frames = [sheet, ...sheet.querySelectorAll('[data-active] > rect')].map((frame) =>
    frame.getBoundingClientRect(),
  );
  const view = pane.getBoundingClientRect();
  const needed = (edge: 'left' | 'top', extent: 'width' | 'height', room: number): number => {
    const frame = frames.find((one) => one[extent] <= room) ?? frames[frames.length - 1];
    const start = frame[edge] - view[edge];
    // A part of a sheet is centred, so that its neighbours show.
    const slack = (room - frame[extent]) / 2;
    const margin = frame === frames[0] ? Math.min(MARGIN, slack) : slack;
    return Math.min(start - margin, Math.max(start + frame[extent] + margin - room, 0));
  };
  pane.scrollBy({
    left: needed('left', 'width', pane.clientWidth),
    top: needed('top', 'height', pane.clientHeight),
  });
}
