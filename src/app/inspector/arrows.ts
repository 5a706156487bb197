import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** All the transitions from one state, or from inside it, to a sibling or inside that. */
export interface Arrow {
  readonly from: AnyStateNode;
  readonly to: AnyStateNode;
  readonly transitions: readonly AnyTransitionDefinition[];
}

export const childrenOf = (state: AnyStateNode): AnyStateNode[] => Object.values(state.states);

export const pathOf = (state: AnyStateNode): string => state.path.join('.');

const ownTransitions = (state: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...state.transitions.values()].flat(),
  ...(state.always ?? []),
];

const allTransitions = (state: AnyStateNode): AnyTransitionDefinition[] => [
  ...ownTransitions(state),
  ...childrenOf(state).flatMap(allTransitions),
];

const isWithin = (inner: AnyStateNode | undefined, outer: AnyStateNode): boolean =>
  inner !== undefined && (inner === outer || isWithin(inner.parent, outer));

const leadsInto = (transition: AnyTransitionDefinition, state: AnyStateNode): boolean =>
  transition.target?.some((target) => isWithin(target, state)) ?? false;

/** The arrows among a state's children. A transition that has no target is in none of them. */
export function arrowsInside(parent: AnyStateNode): Arrow[] {
  const children = childrenOf(parent);
  return children.flatMap((from) =>
    children
      .filter((to) => to !== from)
      .map((to) => ({
        from,
        to,
        transitions: allTransitions(from).filter((transition) => leadsInto(transition, to)),
      }))
      .filter(({ transitions }) => transitions.length > 0),
  );
}

/**
 * The ways into a state that would clutter the picture as arrows: those that its parent takes from
 * any child, and the state's own loops.
 */
export function notesOn(state: AnyStateNode): string[] {
  const fromAny = state.parent ? ownTransitions(state.parent) : [];
  const shortcuts = fromAny.filter((transition) => leadsInto(transition, state));
  const loops = ownTransitions(state).filter(({ target }) => target?.includes(state));
  // Three or more events of one family are written as one: `hint.…`.
  const triggers = shortcuts.map(triggerOf);
  const shorten = (trigger: string): string => {
    const family = trigger.replace(/\..*/, '.');
    return new Set(triggers.filter((other) => other.startsWith(family))).size > 2
      ? `${family}…`
      : trigger;
  };
  const notes = [
    ...triggers.map((trigger) => `* ${shorten(trigger)}`),
    ...loops.map((transition) => `↻ ${triggerOf(transition)}`),
  ];
  return [...new Set(notes)];
}

/** An arrow's label. A guard is named only where it chooses between this and another way. */
export function linesOf({ transitions }: Arrow): string[] {
  return [...new Set(transitions.map(triggerOf))].flatMap((trigger) => {
    const ways = transitions.filter((transition) => triggerOf(transition) === trigger);
    const isChoice = ways.every(
      ({ source, eventType, guard }) =>
        guard && source.transitions.get(eventType)?.some((other) => !ways.includes(other)),
    );
    return [trigger, ...(isChoice ? ways.map((way) => `[${guardOf(way)}]`) : [])];
  });
}

/** Each of an arrow's transitions in full: its event, guard and exact target. */
export const detailsOf = ({ transitions }: Arrow): string[] =>
  transitions.map((transition) => {
    const guard = transition.eventType && transition.guard ? ` [${guardOf(transition)}]` : '';
    const targets = transition.target?.map(pathOf).join(', ');
    return `${pathOf(transition.source)} → ${targets}: ${triggerOf(transition)}${guard}`;
  });

function triggerOf(transition: AnyTransitionDefinition): string {
  if (transition.eventType) return shortName(transition.eventType);
  return transition.guard ? `when ${guardOf(transition)}` : 'always';
}

function guardOf({ guard = '' }: AnyTransitionDefinition): string {
  if (typeof guard === 'string') return guard;
  return typeof guard === 'function' ? guard.name : guard.type;
}

/** XState's own events, without the ids that make them unique. */
export const shortName = (eventType: string): string =>
  eventType
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1')
    .replace(/^xstate\.(done|error|init).*/, '$1');
