import {
  StateMachine,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  type InspectionEvent,
  type StateValue,
} from 'xstate';
import { shortName } from './arrows.ts';

/** Where a machine stood. */
export interface Moment {
  readonly context?: unknown;
  /** The paths of the active states, outermost first. */
  readonly active: readonly string[];
  /** The transitions behind the last change of state. */
  readonly taken: readonly AnyTransitionDefinition[];
}

/** A line of the list of events, with where the machine stood after it. */
export interface Entry extends Moment {
  readonly id: number;
  readonly name: string;
  readonly detail: string;
  /** The innermost states that it entered. */
  readonly states: string;
  readonly repeats: number;
}

/** What is known of one running machine, all of it learnt from inspection events. */
export interface Recording extends Moment {
  readonly machine: AnyStateMachine;
  /** The transitions of the event now under way. */
  readonly taking: readonly AnyTransitionDefinition[];
  /** Newest first. */
  readonly entries: readonly Entry[];
}

/** By the machine's id. */
type Recordings = Readonly<Record<string, Recording>>;

const MAX_ENTRIES = 100;

/** The reducer that follows every machine. Other actors show only as their results arrive. */
export function record(all: Recordings, seen: InspectionEvent): Recordings {
  const machine: unknown = Reflect.get(seen.actorRef, 'logic');
  if (!(machine instanceof StateMachine)) return all;
  const past = all[machine.id] ?? { machine, active: [], taken: [], taking: [], entries: [] };
  if (seen.type === '@xstate.microstep') {
    return { ...all, [machine.id]: { ...past, taking: [...past.taking, ...seen._transitions] } };
  }
  if (seen.type !== '@xstate.snapshot') return all;
  const { value, context } = seen.snapshot as AnyMachineSnapshot;
  const active = pathsOf(value);
  const hasMoved = active.join() !== past.active.join();
  const moment = hasMoved
    ? { context, active, taken: past.taking }
    : { context, active: past.active, taken: past.taken };
  const entries = withEntry(past.entries, seen.event, moment);
  return { ...all, [machine.id]: { machine, ...moment, taking: [], entries } };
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

function withEntry(entries: readonly Entry[], event: AnyEventObject, moment: Moment): Entry[] {
  const [last, ...earlier] = entries;
  const entered = innermost(moment.active).filter((path) => !last?.active.includes(path));
  const states = entered.join(', ');
  const name = shortName(event.type);
  const detail = event.move ?? event.direction ?? event.actorId ?? '';
  if (last?.name === name && last.detail === detail && entered.length === 0 && !last.states) {
    return [{ ...last, ...moment, repeats: last.repeats + 1 }, ...earlier];
  }
  const entry = { id: (last?.id ?? 0) + 1, name, detail, states, repeats: 1, ...moment };
  return [entry, ...entries].slice(0, MAX_ENTRIES);
}
