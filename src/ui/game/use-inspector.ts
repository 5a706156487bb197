import { useEffect } from 'react';
import type {
  AnyActorRef,
  AnyMachineSnapshot,
  InspectionEvent,
  Snapshot,
  Subscription,
} from 'xstate';
import { useLatest } from '../../board/hooks.ts';
import { withholdMines } from '../../machine/withhold-mines.ts';
import type { Inspector } from './props.ts';

/** Connects the `inspect` prop to the running machine. */
export function useInspector(actor: AnyActorRef, inspect: Inspector | undefined): void {
  const latest = useLatest(inspect);

  const wanted = Boolean(inspect);
  useEffect(() => {
    let cancelled = !wanted;
    let subscription: Subscription | undefined;
    // Deferred, so that StrictMode's discarded first run does not announce the machine too.
    queueMicrotask(() => {
      if (!cancelled) subscription = subscribe(actor, latest);
    });
    return () => {
      cancelled = true;
      subscription?.unsubscribe();
    };
  }, [actor, wanted, latest]);
}

/** Sends the current inspector the machine's present state, and then everything that it does. */
function subscribe(root: AnyActorRef, inspector: { readonly current?: Inspector }): Subscription {
  function notify(event: InspectionEvent): void {
    const { current } = inspector;
    // XState calls inspectors in mid-transition, where a throw would end the game.
    try {
      const safe = redactEvent(event);
      if (typeof current === 'function') current(safe);
      else current?.next?.(safe);
    } catch (error) {
      console.error('The inspector given to <Minesweeper> failed.', error);
    }
  }

  // XState announces an actor only as it is created, which was before anyone listened.
  const rootId = root.sessionId;
  const children = Object.values<AnyActorRef>(root.getSnapshot().children);
  for (const actorRef of [root, ...children]) {
    const snapshot = actorRef.getSnapshot();
    notify({ type: '@xstate.actor', rootId, actorRef });
    notify({
      type: '@xstate.snapshot',
      rootId,
      actorRef,
      snapshot,
      event: { type: 'xstate.init' },
    });
  }
  return root.system.inspect(notify);
}

/** A real snapshot leads to the children's own, so only its data is copied. */
function redactSnapshot(snapshot: Snapshot<unknown> | undefined): unknown {
  const { status, value, context, input, output, error } = Object(snapshot) as Partial<
    AnyMachineSnapshot & { input: unknown }
  >;
  return withholdMines({ status, value, context, input, output, error });
}

/** What inspectors read from an actor, and no way to reach the actor itself. */
function standIn(actor: AnyActorRef): object {
  const { id, sessionId, logic, _parent } = actor as AnyActorRef & { logic: unknown };
  return {
    id,
    sessionId,
    logic,
    _parent: _parent && standIn(_parent),
    getSnapshot: () => redactSnapshot(actor.getSnapshot()),
    toJSON: () => ({ id, sessionId }),
  };
}

/** The event in XState's own shape, built afresh from the fields that are safe to send. */
function redactEvent(event: InspectionEvent): InspectionEvent {
  return {
    type: event.type,
    rootId: event.rootId,
    actorRef: standIn(event.actorRef as AnyActorRef),
    ...('sourceRef' in event && {
      sourceRef: event.sourceRef && standIn(event.sourceRef as AnyActorRef),
    }),
    ...('event' in event && { event: withholdMines(event.event) }),
    ...('snapshot' in event && { snapshot: redactSnapshot(event.snapshot) }),
    ...('action' in event && { action: withholdMines(event.action) }),
    ...('_transitions' in event && { _transitions: event._transitions }),
  } as InspectionEvent;
}
