import type { Budget } from './budget.ts';
import type { Clue, Group, Part } from './parts.ts';

/** An order in which to visit a part's groups. A clue is *open* from its first group to its last. */
interface Route {
  readonly groups: Group[];
  /** A forecast of the states that counting along it will meet. */
  readonly cost: number;
  /** The steps that it took to find. */
  readonly effort: number;
}

/** Each open clue multiplies the states by about this much. */
const GROWTH = 1.8;
/** With more clues open at once than this, counting is hopeless. */
export const MAX_OPEN = 30;
const MAX_TRIES = 12;
const STEPS_PER_LOOK = 4;

/** A route that keeps few clues open. Other starts are tried while that is cheap beside the count. */
export function findRoute(part: Part, budget: Budget): Group[] | undefined {
  const { clues, groups } = part;
  if (clues.length <= 2) return groups;
  let best: Route | undefined;
  for (let tries = 0, effort = 0; tries < Math.min(MAX_TRIES, clues.length); tries++) {
    // Golden-ratio steps spread the starts evenly, beginning at the part's far end.
    const start = clues[clues.length - 1 - Math.floor(((tries * 0.618) % 1) * clues.length)];
    const route = walk(part, start, best?.cost ?? Infinity);
    if (!budget.spend(route.effort)) break;
    if (route.groups.length === groups.length) best = route;
    effort += route.effort;
    if (best && best.cost * 4 < effort) break;
  }
  return best?.groups;
}

/** Greedily finishes the open clue that opens the fewest others. Stops short if it gets too dear. */
function walk(part: Part, start: Clue, maxCost: number): Route {
  const groups: Group[] = [];
  const isVisited = part.groups.map(() => false);
  const groupsLeft = part.clues.map((clue) => clue.groups.length);
  const hits = part.clues.map(() => 0);
  let open = [start];
  let cost = 0;
  let looks = 0;

  /** How many more clues would be open after finishing this one. */
  const widening = (clue: Clue): number => {
    let change = 0;
    for (const group of clue.groups) {
      if (isVisited[group.index]) continue;
      for (const { index, groups: all } of group.clues) {
        if (hits[index]++ === 0 && groupsLeft[index] === all.length) change++;
        if (hits[index] === groupsLeft[index]) change--;
      }
      looks += group.clues.length;
    }
    for (const group of clue.groups) for (const { index } of group.clues) hits[index] = 0;
    return change;
  };

  while (open.length > 0 && cost < maxCost) {
    let next = open[0];
    let least = Infinity;
    for (const clue of open) {
      const change = open.length > 1 ? widening(clue) : 0;
      if (change < least) [next, least] = [clue, change];
    }
    for (const group of next.groups) {
      if (isVisited[group.index]) continue;
      isVisited[group.index] = true;
      for (const clue of group.clues) {
        if (groupsLeft[clue.index]-- === clue.groups.length && clue !== start) open.push(clue);
      }
      if (open.length > MAX_OPEN) return { groups, cost, effort: looks * STEPS_PER_LOOK };
      groups.push(group);
      cost += GROWTH ** open.length;
    }
    open = open.filter((clue) => groupsLeft[clue.index] > 0);
  }
  return { groups: cost < maxCost ? groups : [], cost, effort: looks * STEPS_PER_LOOK };
}
