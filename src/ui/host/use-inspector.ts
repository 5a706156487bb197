import { useEffect } from 'react';
import type { InspectionEvent, Observer } from 'xstate';
import type { Inspector } from '../props.ts';
import type { GameActor } from './use-game.ts';

/** Connects the `inspect` prop to the running machine. */
export function useInspector(actor: GameActor, inspect: Inspector | undefined): void {
  useEffect(() => {
    if (!inspect) return;
    return actor.system.inspect(inspect as Observer<InspectionEvent>).unsubscribe;
  }, [actor, inspect]);
}
