import type { AnyActorRef, AnyMachineSnapshot, InspectionEvent, Snapshot } from 'xstate';

/** A seed lays the mines, a host's `origin` may name the seed, and a hint may name a mine. */
const SECRETS = new Set(['seed', 'origin', 'hint']);

/**
 * A plain copy that tells nothing of the layout. Every list becomes its length, so that mines
 * cannot slip out under a new name, and the cost does not grow with the board.
 */
function redact(value: unknown): unknown {
  if (Array.isArray(value)) return `(list of ${value.length})`;
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object' || value === null) return value;
  // An action may hold an actor, and an error's message may quote anything.
  if ('sessionId' in value) return { id: Reflect.get(value, 'id') };
  if (value instanceof Error) return { name: value.name, code: Reflect.get(value, 'code') };
  const fields = Object.entries(value).map(([name, field]) => [
    name,
    SECRETS.has(name) && field !== null && field !== undefined ? '(withheld)' : redact(field),
  ]);
  return Object.fromEntries(fields);
}

/** A real snapshot leads to the children's own, so only its data is copied. */
function redactSnapshot(snapshot: Snapshot<unknown> | undefined): unknown {
  const { status, value, context, input, output, error } = Object(snapshot) as Partial<
    AnyMachineSnapshot & { input: unknown }
  >;
  return redact({ status, value, context, input, output, error });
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
export function redactEvent(event: InspectionEvent): InspectionEvent {
  return {
    type: event.type,
    rootId: event.rootId,
    actorRef: standIn(event.actorRef as AnyActorRef),
    ...('sourceRef' in event && {
      sourceRef: event.sourceRef && standIn(event.sourceRef as AnyActorRef),
    }),
    ...('event' in event && { event: redact(event.event) }),
    ...('snapshot' in event && { snapshot: redactSnapshot(event.snapshot) }),
    ...('action' in event && { action: redact(event.action) }),
    ...('_transitions' in event && { _transitions: event._transitions }),
  } as InspectionEvent;
}
