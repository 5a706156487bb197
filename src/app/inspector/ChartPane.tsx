import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { AnyStateMachine } from 'xstate';
import './chart.css';
import { Chart } from './Chart.tsx';
import { layOutSheets } from './layout.ts';
import type { Moment } from './recording.ts';
import type { InspectorTexts } from './texts.ts';

interface ChartPaneProps extends Pick<Moment, 'active' | 'taken'> {
  readonly machine: AnyStateMachine;
  readonly t: InspectorTexts;
}

const MARGIN = 4;

/** The lifecycle, which stays in view, over the insides of its states, which scroll to the active one. */
export function ChartPane({ machine, active, taken, t }: ChartPaneProps): ReactNode {
  const [lifecycle, ...sheets] = useMemo(() => layOutSheets(machine.root), [machine]);
  const pane = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // An observer also reports the size that it starts with. In a small window the whole pane scrolls.
    const sizes = new ResizeObserver((entries) =>
      entries.forEach(({ target }) => revealActive(target)),
    );
    for (const scroller of [pane.current, pane.current?.lastElementChild]) {
      if (scroller) sizes.observe(scroller);
    }
    return () => sizes.disconnect();
  }, [active]);

  return (
    <>
      {/* A small window has no room for the lifecycle's chart, and gets its states in a line. */}
      <p className="inspector-lifecycle" lang="en" aria-hidden>
        {Object.keys(machine.states).map((name) => (
          <span key={name} data-lit={active.includes(name) || undefined}>
            {name}
          </span>
        ))}
      </p>
      {/* eslint-disable jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll them */}
      <div
        ref={pane}
        className="inspector-chart"
        role="group"
        aria-label={t('chartLabel')}
        tabIndex={0}
      >
        <Chart box={lifecycle} {...{ active, taken, t }} />
        <div className="inspector-sheets" role="group" aria-label={t('states')} tabIndex={0}>
          {sheets.map((box) => (
            <Chart key={box.state.id} {...{ box, active, taken, t }} />
          ))}
        </div>
      </div>
      {/* eslint-enable jsx-a11y/no-noninteractive-tabindex */}
    </>
  );
}

/** Brings the active state into sight. `scrollIntoView` would move the page too. */
function revealActive(pane: Element): void {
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
