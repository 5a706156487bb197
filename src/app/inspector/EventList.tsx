import type { ReactNode } from 'react';
import type { Entry } from './record.ts';

interface EventListProps {
  readonly title: string;
  readonly entries: readonly Entry[];
}

/** The last events, newest first, each with the state that it led to. */
export function EventList({ title, entries }: EventListProps): ReactNode {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it
    <section className="inspector-events" aria-label={title} tabIndex={0}>
      <h3>{title}</h3>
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
  );
}
