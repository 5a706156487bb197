/* eslint-disable jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll the panes */
import { withholdMines } from 'minewise/machine';
import type { ReactNode } from 'react';
import type { Recording } from './recording.ts';
import type { InspectorTexts } from './texts.ts';

interface DetailsProps {
  readonly recording: Recording;
  readonly t: InspectorTexts;
}

/** The last events, newest first, each with the state that it led to; and the present context. */
export function Details({ recording: { entries, context }, t }: DetailsProps): ReactNode {
  return (
    <div className="inspector-details">
      <section className="inspector-events" aria-label={t('events')} tabIndex={0}>
        <h3>{t('events')}</h3>
        <ol lang="en">
          {entries.map(({ id, name, detail, repeats, states }) => (
            <li key={id}>
              <span>
                <b>{name}</b> {detail} {repeats > 1 && `×${repeats}`}
              </span>
              <span>{states}</span>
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
