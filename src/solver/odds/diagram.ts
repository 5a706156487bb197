import { filled } from './arrays.ts';
import type { Budget } from './budget.ts';
import type { Group, Component } from './components.ts';
import { findOrder } from './order.ts';
import { firstBit } from './mask.ts';

/**
 * All of a component's solutions, as the paths from node 0 to the last node of a layered graph. An
 * edge puts some mines in its layer's group. Partial solutions that leave the open clues alike
 * share a node, so the size follows the frontier's width and not the number of solutions.
 */
export interface Diagram {
  /** One for each layer. */
  readonly groups: readonly Group[];
  /** Three numbers each: from, to, mines. Empty if there is no solution. */
  readonly edges: readonly number[];
  /** Where each layer's edges start, and then where the last layer's end. */
  readonly layers: readonly number[];
  readonly nodeCount: number;
}

const STEPS_PER_EDGE = 55;
/** A state is three words of ten slots. A slot holds the mines so far at one open clue, 0 to 7. */
const SLOTS_PER_WORD = 10;

/** What a group does to a state: adds `perMine` for each of its mines, and takes off `finished`. */
interface Step {
  readonly perMine: number[];
  readonly finished: number[];
  /** Four numbers for each clue that it touches: word, shift, need, and the room left after it. */
  readonly limits: number[];
}

/** Undefined if the budget runs out. */
export function buildDiagram(component: Component, budget: Budget): Diagram | undefined {
  const groups = findOrder(component, budget);
  if (!groups) return undefined;
  const slots = new Slots(component);
  const edges: number[] = [];
  const layers = [0];
  let states = [0, 0, 0];
  let firstNode = 0;

  for (const group of groups) {
    const { perMine, finished, limits } = slots.visit(group);
    const count = states.length / 3;
    const mostEdges = count * (group.cells.length + 1);
    if (mostEdges * STEPS_PER_EDGE > budget.left) return undefined;
    const table = new StateTable(mostEdges);
    for (let state = 0, at = 0; state < count; state++, at += 3) {
      let least = 0;
      let most = group.cells.length;
      for (let i = 0; i < limits.length; i += 4) {
        const missing = limits[i + 2] - ((states[at + limits[i]] >> limits[i + 1]) & 7);
        least = Math.max(least, missing - limits[i + 3]);
        most = Math.min(most, missing);
      }
      for (let mines = least; mines <= most; mines++) {
        const next = table.add(
          states[at] + mines * perMine[0] - finished[0],
          states[at + 1] + mines * perMine[1] - finished[1],
          states[at + 2] + mines * perMine[2] - finished[2],
        );
        edges.push(firstNode + state, firstNode + count + next, mines);
      }
    }
    budget.charge(((edges.length - layers[layers.length - 1]) / 3) * STEPS_PER_EDGE);
    layers.push(edges.length);
    states = table.words;
    firstNode += count;
  }
  dropDeadEnds(edges, layers, firstNode + 1);
  return { groups, edges, layers, nodeCount: firstNode + 1 };
}

/** Gives each clue a slot of the state for as long as it is open. */
class Slots {
  private readonly roomLeft: number[];
  private readonly slotOf: number[];
  private used = 0;

  constructor({ clues }: Component) {
    this.roomLeft = clues.map((clue) => clue.room);
    this.slotOf = clues.map(() => -1);
  }

  visit({ cells, clues }: Group): Step {
    const { roomLeft, slotOf } = this;
    const step: Step = { perMine: [0, 0, 0], finished: [0, 0, 0], limits: [] };
    let freed = 0;
    for (const { index, need } of clues) {
      if (slotOf[index] < 0) slotOf[index] = firstBit(~this.used);
      this.used |= 1 << slotOf[index];
      const word = Math.floor(slotOf[index] / SLOTS_PER_WORD);
      const shift = (slotOf[index] % SLOTS_PER_WORD) * 3;
      roomLeft[index] -= cells.length;
      step.perMine[word] += 1 << shift;
      step.limits.push(word, shift, need, roomLeft[index]);
      if (roomLeft[index] > 0) continue;
      step.finished[word] += need << shift;
      freed |= 1 << slotOf[index];
    }
    this.used &= ~freed;
    return step;
  }
}

/** Keeps only the edges that lead to the last node. */
function dropDeadEnds(edges: number[], layers: number[], nodeCount: number): void {
  const isLive = filled(nodeCount, 0);
  isLive[nodeCount - 1] = 1;
  for (let edge = edges.length - 3; edge >= 0; edge -= 3) {
    isLive[edges[edge]] |= isLive[edges[edge + 1]];
  }
  if (!isLive.includes(0)) return;
  let kept = 0;
  for (let layer = 1, edge = 0; layer < layers.length; layer++) {
    for (; edge < layers[layer]; edge += 3) {
      if (!isLive[edges[edge + 1]]) continue;
      edges[kept++] = edges[edge];
      edges[kept++] = edges[edge + 1];
      edges[kept++] = edges[edge + 2];
    }
    layers[layer] = kept;
  }
  edges.length = kept;
}

/** Numbers the distinct states of one layer, in a hash table with linear probing. */
class StateTable {
  /** Three words to a state, in the order of their numbers. */
  readonly words: number[] = [];
  /** Where a state's words begin. Unused buckets are holes. */
  private readonly buckets: (number | undefined)[];

  constructor(capacity: number) {
    this.buckets = new Array<number>(2 << (31 - Math.clz32(capacity | 1)));
  }

  /** The state's number, which is new if the state is. */
  add(a: number, b: number, c: number): number {
    const { words, buckets } = this;
    const hash = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0x27d4eb2f), 0x85ebca6b), 0x9e3779b1);
    for (let probe = hash ^ (hash >>> 15); ; probe++) {
      const bucket = probe & (buckets.length - 1);
      const at = (buckets[bucket] ??= words.push(a, b, c) - 3);
      if (words[at] === a && words[at + 1] === b && words[at + 2] === c) return at / 3;
    }
  }
}
