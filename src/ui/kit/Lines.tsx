import type { ReactNode } from 'react';

/** What a message says. */
export interface MessageText {
  readonly title: string;
  readonly detail?: string;
  readonly question?: string;
}

interface LinesProps extends Omit<MessageText, 'title'> {
  readonly title: ReactNode;
}

/**
 * A browser that translates the page replaces its text nodes, and React then loses track of any that
 * have siblings. So each text that changes is the only child of its element.
 */
export function Lines({ title, detail, question }: LinesProps): ReactNode {
  return (
    <div>
      <p className="mw-title">{title}</p>{' '}
      <p className="mw-detail">
        <span>{detail}</span> {question && <strong className="mw-question">{question}</strong>}
      </p>
    </div>
  );
}
