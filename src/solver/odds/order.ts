import { filled } from './arrays.ts';
import type { Budget } from './budget.ts';
import type { Clue, Group, Component } from './components.ts';

/** Each open clue multiplies the states by about this much. */
const GROWTH = 1.8;
/** With more clues open at once than this, counting is hopeless. */
const MAX_OPEN = 30;
const STATES = Array.from({ length: MAX_OPEN + 1 }, (_, open) => GROWTH ** open);
/** An order with so few states to a group is not worth improving. */
const FEW_STATES = 16;
const MAX_TRIES = 12;
const STEPS_PER_LOOK = 4;

/**
 * An order for a component's groups that keeps few clues open. A clue is *open* from its first
 * group to its last. Greedy walks are tried from several starts, for as long as that is cheap
 * beside the count that will follow. Undefined if none is narrow enough.
 */
export function findOrder(component: Component, budget: Budget): readonly Group[] | undefined {
  const { clues, groups } = component;
  let best = groups;
  let cost = forecast(component, groups);
  let effort = groups.length * FEW_STATES;
  for (let tries = 0; tries < MAX_TRIES && cost > effort; tries++) {
    // Golden-ratio steps spread the starts evenly, beginning at the component's far end.
    const start = clues[clues.length - 1 - Math.floor(((tries * 0.618) % 1) * clues.length)];
    const walk = new Walk(component, start);
    if (!budget.spend(walk.looks * STEPS_PER_LOOK)) break;
    effort += walk.looks;
    const walkCost = forecast(component, walk.order);
    if (walkCost < cost) [best, cost] = [walk.order, walkCost];
  }
  return cost < Infinity ? best : undefined;
}

/** About how many states counting in an order will meet. */
function forecast({ clues, groups }: Component, order: readonly Group[]): number {
  if (order.length < groups.length) return Infinity;
  const visits = filled(clues.length, 0);
  let open = 0;
  let cost = 0;
  for (const group of order) {
    let finished = 0;
    for (const clue of group.clues) {
      if (visits[clue.index]++ === 0) open++;
      if (visits[clue.index] === clue.groups.length) finished++;
    }
    if (open > MAX_OPEN) return Infinity;
    open -= finished;
    cost += STATES[open];
  }
  return cost;
}

/** Always finishes the open clue that opens the fewest others. Stops short if too many are open. */
class Walk {
  readonly order: Group[] = [];
  looks = 0;
  private readonly isVisited: boolean[];
  private readonly groupsLeft: number[];
  private readonly hits: number[];

  constructor({ clues, groups }: Component, start: Clue) {
    this.isVisited = new Array<boolean>(groups.length).fill(false);
    this.groupsLeft = clues.map((clue) => clue.groups.length);
    this.hits = new Array<number>(clues.length).fill(0);
    const { isVisited, groupsLeft } = this;
    let open = [start];
    while (open.length > 0 && open.length <= MAX_OPEN) {
      for (const group of this.narrowest(open).groups) {
        if (isVisited[group.index]) continue;
        isVisited[group.index] = true;
        this.order.push(group);
        for (const clue of group.clues) {
          if (groupsLeft[clue.index]-- === clue.groups.length && clue !== start) open.push(clue);
        }
      }
      open = open.filter((clue) => groupsLeft[clue.index] > 0);
    }
  }

  private narrowest(open: readonly Clue[]): Clue {
    let best = open[0];
    let least = Infinity;
    for (const clue of open) {
      const change = this.widening(clue);
      if (change < least) [best, least] = [clue, change];
    }
    return best;
  }

  /** How many more clues would be open after finishing this one. */
  private widening(clue: Clue): number {
    const { isVisited, groupsLeft, hits } = this;
    let change = 0;
    for (const group of clue.groups) {
      if (isVisited[group.index]) continue;
      for (const { index, groups } of group.clues) {
        if (hits[index]++ === 0 && groupsLeft[index] === groups.length) change++;
        if (hits[index] === groupsLeft[index]) change--;
      }
      this.looks += group.clues.length;
    }
    for (const group of clue.groups) for (const { index } of group.clues) hits[index] = 0;
    return change;
  }
}
