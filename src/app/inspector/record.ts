import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyTransitionDefinition,
  InspectionEvent,
  StateValue,
} from 'xstate';
import { shortName } from './arrows.ts';

/** A line of the list of events. */
export interface Entry {
  readonly id: number;
  readonly name: string;
  readonly detail: string;
  /** The innermost states that it led to. */
  readonly states: string;
  readonly repeats: number;
}

/** What the view knows of the game: all of it learnt from the `inspect` prop. */
export interface Recording {
  readonly machine?: AnyStateMachine;
  /** The paths of the active states, outermost first. */
  readonly active: readonly string[];
  /** The transitions behind the last change of state, and those of the event now under way. */
  readonly taken: readonly AnyTransitionDefinition[];
  readonly taking: readonly AnyTransitionDefinition[];
  /** Newest first. */
  readonly entries: readonly Entry[];
}

export const BLANK: Recording = { active: [], taken: [], taking: [], entries: [] };

const MAX_ENTRIES = 40;

export const isOfGame = ({ actorRef, rootId }: InspectionEvent): boolean =>
  actorRef.sessionId === rootId;

/** The reducer that follows the game's own actor. Its children show as their results arrive. */
export function record(past: Recording, seen: InspectionEvent): Recording {
  if (!isOfGame(seen)) return past;
  switch (seen.type) {
    case '@xstate.actor':
      return { ...BLANK, machine: Reflect.get(seen.actorRef, 'logic') };
    case '@xstate.microstep':
      return { ...past, taking: [...past.taking, ...seen._transitions] };
    case '@xstate.snapshot': {
      const active = pathsOf((seen.snapshot as AnyMachineSnapshot).value);
      const entries = withEntry(past.entries, seen.event, innermost(active).join(', '));
      const moved = active.join() !== past.active.join();
      return { ...past, ...(moved && { active, taken: past.taking }), taking: [], entries };
    }
    default:
      return past;
  }
}

function pathsOf(value: StateValue = {}): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([key, inner]) => [
    key,
    ...pathsOf(inner).map((path) => `${key}.${path}`),
  ]);
}

export const innermost = (paths: readonly string[]): string[] =>
  paths.filter((path) => !paths.some((other) => other.startsWith(`${path}.`)));

function withEntry(entries: readonly Entry[], event: AnyEventObject, states: string): Entry[] {
  const name = shortName(event.type);
  const detail = event.move ?? event.direction ?? event.actorId ?? '';
  const [last, ...earlier] = entries;
  if (last?.name === name && last.detail === detail && last.states === states) {
    return [{ ...last, repeats: last.repeats + 1 }, ...earlier];
  }
  const entry = { id: (last?.id ?? 0) + 1, name, detail, states, repeats: 1 };
  return [entry, ...entries].slice(0, MAX_ENTRIES);
}
