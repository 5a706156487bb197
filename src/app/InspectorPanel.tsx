import type { Inspector } from 'minewise';
import { useEffect, useState, type ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import { loadChunk } from './load-chunk.ts';
import type { PageActor } from './machine/machine.ts';

interface InspectorPanelProps {
  readonly actor: PageActor;
  /** Present while Learn is open. */
  readonly learnActor?: AnyActorRef;
  /** Receives the value for the game's `inspect` prop. */
  readonly onInspector: (inspector: Inspector | undefined) => void;
}

/** Loads the inspector, and draws it once it has arrived. */
export function InspectorPanel({ actor, learnActor, onInspector }: InspectorPanelProps): ReactNode {
  const [inspector, setInspector] = useState<typeof import('./inspector/index.tsx')>();
  useEffect(() => {
    loadChunk(import('./inspector/index.tsx')).then(setInspector, () =>
      actor.send({ type: 'chunk.failed' }),
    );
  }, [actor]);

  const onClose = (): void => {
    const address = new URL(location.href);
    address.searchParams.delete('inspect');
    history.replaceState(history.state, '', address);
    actor.send({ type: 'inspector.close' });
  };
  return inspector && <inspector.default {...{ actor, learnActor, onInspector, onClose }} />;
}
