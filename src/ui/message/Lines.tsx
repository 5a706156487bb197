import type { ReactNode } from 'react';
import type { Words } from './words.ts';

export function Lines({ title, detail, question }: Words): ReactNode {
  return (
    <>
      <p className="mw-title">{title}</p>{' '}
      <p className="mw-detail">
        {detail} {question && <strong className="mw-question">{question}</strong>}
      </p>
    </>
  );
}
