import { LIMITS } from '../../core/size.ts';
import { filled, zeros } from './arrays.ts';
import { CHOOSE } from './binomial.ts';
import type { Budget } from './budget.ts';
import type { Diagram } from './diagram.ts';

/** Solutions by their number of mines: `ways[i]` of them have `fewest + i`. */
export interface Tally {
  readonly fewest: number;
  readonly ways: readonly number[];
}

// A possible mine number counts for at least MIN_CHANCE, and is shared among at most MAX_WAYS
// solutions. Their quotient is still a normal double, so nothing possible underflows to 0.
const MIN_CHANCE = 1e-30;
const MAX_WAYS = 1e270;
const STEPS_PER_TERM = 4;

/** `mined / (mined + clear)`, which is 0 or 1 only if one of the two is exactly 0. */
export function mineChance(mined: number, clear: number): number {
  if (mined === 0 || clear === 0) return mined === 0 ? 0 : 1;
  return Math.min(Math.max(mined / (mined + clear), Number.MIN_VALUE), 1 - Number.EPSILON);
}

/** Counts a component. Undefined if the budget runs out or the count is too large for a double. */
export function tallyComponent(diagram: Diagram, budget: Budget): ComponentTally | undefined {
  const { edges, nodeCount } = diagram;
  const fewest = filled(nodeCount, LIMITS.cells);
  const most = filled(nodeCount, -1);
  fewest[0] = most[0] = 0;
  let terms = 0;
  for (let edge = 0; edge < edges.length; edge += 3) {
    const from = edges[edge];
    const to = edges[edge + 1];
    fewest[to] = Math.min(fewest[to], fewest[from] + edges[edge + 2]);
    most[to] = Math.max(most[to], most[from] + edges[edge + 2]);
    terms += most[from] - fewest[from] + 1;
  }
  if (!budget.spend(terms * STEPS_PER_TERM)) return undefined;
  const tally = new ComponentTally(diagram, fewest, most);
  return tally.ways.every((count) => count <= MAX_WAYS) ? tally : undefined;
}

/**
 * The forward–backward algorithm on a diagram, with a polynomial in the mines so far at each node.
 * It costs the edges times the spread of mine numbers.
 */
export class ComponentTally implements Tally {
  readonly fewest: number;
  readonly ways: readonly number[];
  readonly diagram: Diagram;
  /** The fewest and the most mines on a path to each node. */
  private readonly low: readonly number[];
  private readonly high: readonly number[];
  /** The paths that reach a node with k mines number `before[origin[node] + k]`. */
  private readonly before: Terms;
  private readonly origin: readonly number[];

  constructor(diagram: Diagram, low: readonly number[], high: readonly number[]) {
    const { groups, edges, layers, nodeCount } = diagram;
    const origin = filled(nodeCount, 0);
    let size = 0;
    for (let node = 0; node < nodeCount; node++) {
      origin[node] = size - low[node];
      size += Math.max(high[node] - low[node] + 1, 0);
    }
    const before = blankTerms(size);
    before[0] = 1;
    for (let layer = 0; layer < groups.length; layer++) {
      const choose = CHOOSE[groups[layer].cells.length];
      for (let edge = layers[layer]; edge < layers[layer + 1]; edge += 3) {
        const from = edges[edge];
        const source = origin[from];
        const target = origin[edges[edge + 1]] + edges[edge + 2];
        const factor = choose[edges[edge + 2]];
        for (let k = low[from], last = high[from]; k <= last; k++) {
          before[target + k] += before[source + k] * factor;
        }
      }
    }
    this.fewest = low[nodeCount - 1];
    const ways = before.slice(origin[nodeCount - 1] + this.fewest);
    this.ways = Array.isArray(ways) ? ways : [...ways];
    this.diagram = diagram;
    this.low = low;
    this.high = high;
    this.before = before;
    this.origin = origin;
  }

  /** Sets each group's chance, given the chance that the component holds each number of mines. */
  setChances(chances: readonly number[]): void {
    const { ways, low, high, before, origin } = this;
    const { groups, edges, layers } = this.diagram;
    const after = blankTerms(before.length);
    for (let i = 0, end = before.length - ways.length; i < ways.length; i++) {
      if (chances[i] > 0) after[end + i] = Math.max(chances[i], MIN_CHANCE) / ways[i];
    }
    for (let layer = groups.length - 1; layer >= 0; layer--) {
      const cells = groups[layer].cells.length;
      let mined = 0;
      let clear = 0;
      for (let edge = layers[layer]; edge < layers[layer + 1]; edge += 3) {
        const from = edges[edge];
        const mines = edges[edge + 2];
        const source = origin[from];
        const target = origin[edges[edge + 1]] + mines;
        const factor = CHOOSE[cells][mines];
        let through = 0;
        for (let k = low[from], last = high[from]; k <= last; k++) {
          const onward = after[target + k] * factor;
          after[source + k] += onward;
          through += before[source + k] * onward;
        }
        mined += through * mines;
        clear += through * (cells - mines);
      }
      groups[layer].chance = mineChance(mined, clear);
    }
  }
}

type Terms = number[] | Float64Array;

/** A short plain array is far quicker to make than a typed one, and a long one far slower. */
const blankTerms = (length: number): Terms =>
  length < 2000 ? zeros(length) : new Float64Array(length);
