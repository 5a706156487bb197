import type { Diagram } from '../odds/diagram.ts';
import type { PartTally } from '../odds/tally.ts';

/** Every way to lay `mines` over some counted parts and inland sites, each as its mined sites. */
export function listLayouts(
  tallies: readonly PartTally[],
  inland: readonly number[],
  mines: number,
): number[][] {
  // `fits[i]` holds the mine numbers that the parts from i on, with the inland, can take.
  const fits = [new Set(Array.from({ length: inland.length + 1 }, (_, count) => count))];
  for (const { fewest, ways } of tallies.toReversed()) {
    const sums = new Set<number>();
    ways.forEach((count, i) => count > 0 && fits[0].forEach((rest) => sums.add(rest + fewest + i)));
    fits.unshift(sums);
  }
  const solvers = tallies.map(({ diagram }) => solutionsOf(diagram));
  const layouts: number[][] = [];
  const extend = (part: number, laid: number[]): void => {
    const left = mines - laid.length;
    if (part === tallies.length) {
      for (const sites of subsets(inland, left)) layouts.push(laid.concat(sites));
      return;
    }
    const { fewest, ways } = tallies[part];
    for (let count = fewest; count < fewest + ways.length; count++) {
      if (!fits[part + 1].has(left - count)) continue;
      for (const sites of solvers[part](count)) extend(part + 1, laid.concat(sites));
    }
  };
  extend(0, []);
  return layouts;
}

/** Lists a part's solutions with a given number of mines, walking its diagram back from the end. */
function solutionsOf({ groups, edges, layers, nodeCount }: Diagram): (mines: number) => number[][] {
  const known = new Map<number, number[][]>();
  const reaching = (layer: number, node: number, mines: number): number[][] => {
    if (layer < 0 || mines < 0) return mines === 0 ? [[]] : [];
    let solutions = known.get(mines * nodeCount + node);
    if (solutions) return solutions;
    known.set(mines * nodeCount + node, (solutions = []));
    for (let edge = layers[layer]; edge < layers[layer + 1]; edge += 3) {
      if (edges[edge + 1] !== node) continue;
      const here = subsets(groups[layer].sites, edges[edge + 2]);
      for (const laid of reaching(layer - 1, edges[edge], mines - edges[edge + 2])) {
        for (const sites of here) solutions.push(laid.concat(sites));
      }
    }
    return solutions;
  };
  return (mines) => reaching(groups.length - 1, nodeCount - 1, mines);
}

function subsets(sites: readonly number[], size: number): number[][] {
  const found: number[][] = [];
  const chosen = new Array<number>(size);
  const choose = (taken: number, from: number): void => {
    if (taken === size) found.push(chosen.slice());
    for (let next = from; taken < size && next + size - taken <= sites.length; next++) {
      chosen[taken] = sites[next];
      choose(taken + 1, next + 1);
    }
  };
  choose(0, 0);
  return found;
}
