/* eslint-disable jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll the panes */
import { withholdMines } from 'minewise/machine';
import type { ReactNode } from 'react';
import type { Entry } from './recording.ts';
import type { InspectorTexts } from './texts.ts';

interface DetailsProps {
  readonly entries: readonly Entry[];
  readonly context: unknown;
  /** The event whose moment is on show, unless that is the present. */
  readonly chosen: Entry | undefined;
  readonly onChoose: (entry: Entry | undefined) => void;
  readonly t: InspectorTexts;
}

/** The last events, newest first, each with the states that it entered; and the context. */
export function Details({ entries, context, chosen, onChoose, t }: DetailsProps): ReactNode {
  return (
    <div className="inspector-details">
      <section className="inspector-events" aria-label={t('events')} tabIndex={0}>
        <h3>{t('events')}</h3>
        <ol lang="en">
          {entries.map((entry) => (
            <li key={entry.id}>
              <button
                type="button"
                aria-pressed={entry.id === chosen?.id}
                onClick={() => onChoose(entry.id === chosen?.id ? undefined : entry)}
              >
                <span>
                  <b>{entry.name}</b> {entry.detail} {entry.repeats > 1 && `×${entry.repeats}`}
                </span>
                <span title={entry.states}>{entry.states}</span>
              </button>
            </li>
          ))}
        </ol>
      </section>
      <section className="inspector-context" aria-label={t('context')} tabIndex={0}>
        <h3>{t('context')}</h3>
        <pre lang="en">{outline(withholdMines(context)).join('\n')}</pre>
      </section>
    </div>
  );
}

/** One line for each field, indented by its depth. Empty fields are left out. */
function outline(value: unknown): string[] {
  return Object.entries(value ?? {}).flatMap(([name, field]: [string, unknown]) => {
    if (field === null || field === undefined) return [];
    if (typeof field !== 'object') return [`${name}: ${String(field)}`];
    return [name, ...outline(field).map((line) => `  ${line}`)];
  });
}
