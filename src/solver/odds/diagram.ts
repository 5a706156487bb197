import type { Budget } from './budget.ts';
import type { Group, Part } from './parts.ts';
import { findRoute } from './route.ts';
import { StateTable } from './state-table.ts';

/**
 * All of a part's solutions, as the paths from node 0 to the last node of a layered graph. An edge
 * puts some mines in its layer's group. Partial solutions that leave the open clues alike share a
 * node, so the size follows the frontier's width and not the number of solutions.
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

const STEPS_PER_EDGE = 24;
/** A state is three words of ten slots. A slot holds the mines so far at one open clue, 0 to 7. */
const SLOTS_PER_WORD = 10;

const table = new StateTable();

/** Undefined if the budget does not reach. */
export function buildDiagram(part: Part, budget: Budget): Diagram | undefined {
  const groups = findRoute(part, budget);
  if (!groups) return undefined;
  const roomLeft = part.clues.map((clue) => clue.room);
  const slotOf = part.clues.map(() => -1);
  const edges: number[] = [];
  const layers = [0];
  let usedSlots = 0;
  let firstNode = 0;
  table.start();

  for (const { sites, clues } of groups) {
    // A state's successor is the state, plus `perMine` for each mine, less the finished clues.
    const perMine = [0, 0, 0];
    const finished = [0, 0, 0];
    const limits: number[] = [];
    let freed = 0;
    for (const { index, need } of clues) {
      if (slotOf[index] < 0) slotOf[index] = 31 - Math.clz32(~usedSlots & (usedSlots + 1));
      usedSlots |= 1 << slotOf[index];
      const word = Math.floor(slotOf[index] / SLOTS_PER_WORD);
      const shift = (slotOf[index] % SLOTS_PER_WORD) * 3;
      roomLeft[index] -= sites.length;
      perMine[word] += 1 << shift;
      limits.push(word, shift, need, roomLeft[index]);
      if (roomLeft[index] > 0) continue;
      finished[word] += need << shift;
      freed |= 1 << slotOf[index];
    }
    usedSlots &= ~freed;

    const count = table.count;
    if (count * (sites.length + 1) * STEPS_PER_EDGE > budget.left) return undefined;
    const states = table.nextLayer(count * (sites.length + 1));
    for (let state = 0, at = 0; state < count; state++, at += 3) {
      let least = 0;
      let most = sites.length;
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
    budget.spend(((edges.length - layers[layers.length - 1]) / 3) * STEPS_PER_EDGE);
    layers.push(edges.length);
    firstNode += count;
  }
  return dropDeadEnds({ groups, edges, layers, nodeCount: firstNode + 1 });
}

/** Keeps the edges that lead to the last node. */
function dropDeadEnds({ groups, edges, layers, nodeCount }: Diagram): Diagram {
  const isLive = new Array<boolean>(nodeCount).fill(false);
  isLive[nodeCount - 1] = true;
  for (let edge = edges.length - 3; edge >= 0; edge -= 3) {
    if (isLive[edges[edge + 1]]) isLive[edges[edge]] = true;
  }
  const kept: number[] = [];
  const keptLayers = [0];
  for (let layer = 1; layer < layers.length; layer++) {
    for (let edge = layers[layer - 1]; edge < layers[layer]; edge += 3) {
      if (isLive[edges[edge + 1]]) kept.push(edges[edge], edges[edge + 1], edges[edge + 2]);
    }
    keptLayers.push(kept.length);
  }
  return { groups, edges: kept, layers: keptLayers, nodeCount };
}
