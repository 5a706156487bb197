import { useEffect, useState, type ReactNode } from 'react';
import type { LearnViewProps } from './learn/LearnView.tsx';
import { loadChunk } from './load-chunk.ts';
import type { PageActor } from './machine/machine.ts';
import { useTexts } from './texts/index.ts';

type LearnPanelProps = Omit<LearnViewProps, 'actor' | 'onPlayJunior'> & {
  /** Absent until the page machine has started it. */
  readonly actor?: LearnViewProps['actor'];
  readonly send: PageActor['send'];
};

/** Loads Learn, and draws it once it has arrived. */
export function LearnPanel({ actor, send, ...props }: LearnPanelProps): ReactNode {
  const t = useTexts();
  const [learn, setLearn] = useState<typeof import('./learn/LearnView.tsx')>();
  useEffect(() => {
    loadChunk(import('./learn/LearnView.tsx')).then(setLearn, () => send({ type: 'chunk.failed' }));
  }, [send]);
  const onPlayJunior = (): void => send({ type: 'open', request: { kind: 'junior' } });
  if (!learn || !actor)
    return (
      <p className="page-loading" role="status">
        {t('loading')}
      </p>
    );
  return <learn.default {...props} {...{ actor, onPlayJunior }} />;
}
