import type { Inspector, Locale } from 'minewise';
import { useEffect, useReducer, useState, type MouseEvent, type ReactNode } from 'react';
import type { InspectionEvent } from 'xstate';
import { ChartPane } from './ChartPane.tsx';
import { EventList } from './EventList.tsx';
import './inspector.css';
import { BLANK, innermost, record, type Recording } from './record.ts';
import { createStatelyLink } from './stately.ts';
import { describe, TEXTS, type Texts } from './texts.ts';

export interface InspectorViewProps {
  readonly locale: Locale;
  /** Receives the value for the game's `inspect` prop. Its identity must be stable. */
  readonly onInspector: (inspector: Inspector | undefined) => void;
  readonly onClose: () => void;
}

/** The running game's statechart and last events, to be drawn right after the game. */
export default function InspectorView(props: InspectorViewProps): ReactNode {
  const { locale, onInspector, onClose } = props;
  const t = TEXTS[locale];
  const [recording, note] = useReducer(record, BLANK);
  const [stately] = useState(createStatelyLink);
  const [blocked, setBlocked] = useState(false);

  useEffect(() => {
    onInspector({
      next(event: InspectionEvent) {
        note(event);
        stately.next(event);
      },
    });
    return () => onInspector(undefined);
  }, [onInspector, stately]);
  useEffect(() => stately.close, [stately]);

  const { machine, active, taken, entries } = recording;
  return (
    <section
      className="inspector"
      data-part="inspector"
      lang={t.lang}
      aria-label={t.title}
      onMouseDownCapture={leaveFocusInGame}
    >
      <div className="inspector-head">
        <h2>{t.title}</h2>
        <button type="button" title={t.statelyNote} onClick={() => setBlocked(!stately.open())}>
          {t.stately} <span aria-hidden>↗</span>
        </button>
        <button type="button" className="inspector-close" aria-label={t.close} onClick={onClose}>
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d="M6 6l12 12M18 6L6 18" />
          </svg>
        </button>
      </div>
      {blocked && <p role="alert">{t.blocked}</p>}
      <Present recording={recording} t={t} />
      {machine && <ChartPane {...{ machine, active, taken, t }} />}
      <p className="inspector-legend">{t.legend}</p>
      <EventList title={t.events} entries={entries} />
    </section>
  );
}

/** Where the game is now, in the machine's own words. */
function Present({
  recording,
  t,
}: {
  readonly recording: Recording;
  readonly t: Texts;
}): ReactNode {
  const { machine, active } = recording;
  const paths = innermost(active);
  // A top state is explained only when nothing inside it says more.
  const lineage = active.filter((path) => `${paths[0]}.`.startsWith(`${path}.`));
  const meanings = lineage
    .slice(lineage.length > 1 ? 1 : 0)
    .map((path) => machine && describe(machine.getStateNodeById(`${machine.id}.${path}`), t));
  return (
    <p className="inspector-present">
      <code lang="en">{paths.join(', ')}</code> {meanings.join(t.space)}
    </p>
  );
}

/** A click on the chart must not take the keyboard from the game that it shows. */
function leaveFocusInGame(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('.inspector-chart')) {
    event.preventDefault();
  }
}
