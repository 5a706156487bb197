import { sizeOf } from '../odds/window.ts';
import { BEST_WORTH, worthOf } from './prospects.ts';
import type { Toss } from './tosses.ts';
import type { View } from './view.ts';

const MOST_CANDIDATES = 24;
const MOST_INLAND = 10;
/** Less than this is rounding. */
const NOTHING = 1e-9;

/**
 * The guess with the best expected worth one move on: for each number that it could show, one
 * count of the position that would follow. The safest go first, so the budget cuts off the worst.
 */
export function lookAhead(view: View, tosses: readonly Toss[]): number {
  // Surviving a dig in a toss or its walls also removes the threat of that toss.
  const relief = new Map<number, number>();
  for (const { sites, walls, loss } of tosses) {
    for (const site of [...sites, ...walls]) relief.set(site, (relief.get(site) ?? 1) * (1 + loss));
  }
  const candidates = view
    .bySafety([...view.frontier, ...promisingInland(view)])
    .map((site) => ({ site, factor: relief.get(site) ?? 1, safety: 1 - view.risks[site] }))
    .sort((a, b) => b.safety * b.factor - a.safety * a.factor);

  let best = candidates[0].site;
  let bestScore = 0;
  for (const { site, factor } of candidates.slice(0, MOST_CANDIDATES)) {
    const worth = expectedWorth(view, site, bestScore / factor);
    if (worth === undefined) break;
    if (worth * factor > bestScore + NOTHING) [best, bestScore] = [site, worth * factor];
  }
  return best;
}

/** 0 for a dig that can tell nothing, or that cannot beat `toBeat`. Undefined past the budget. */
function expectedWorth(view: View, site: number, toBeat: number): number | undefined {
  const most = sizeOf(view.knowledge.around[site]);
  let unseen = 1 - view.risks[site];
  let worth = 0;
  let outcomes = 0;
  for (let shows = 0; shows <= most && unseen > NOTHING; shows++) {
    if (worth + unseen * BEST_WORTH <= toBeat) return 0;
    const reached = view.imagine({ safe: [site], shows }, (chance, after) => {
      outcomes++;
      unseen -= chance;
      worth += chance * worthOf(view, after);
    });
    if (!reached) return undefined;
  }
  return outcomes > 1 ? worth : 0;
}

/** Inland sites are equally safe. Those with the fewest inland neighbours tell the most. */
function promisingInland(view: View): number[] {
  const ranked: { site: number; unknowns: number }[] = [];
  const remoteKinds = new Set<number>();
  for (const site of view.inland) {
    const around = view.undecidedAround(site);
    const unknowns = around.filter((next) => view.isInland[next]).length;
    // Far from the frontier, one corner or edge is as good as the next.
    if (unknowns === around.length) {
      if (remoteKinds.has(unknowns)) continue;
      remoteKinds.add(unknowns);
    }
    ranked.push({ site, unknowns });
  }
  ranked.sort((a, b) => a.unknowns - b.unknowns);
  return ranked.slice(0, MOST_INLAND).map(({ site }) => site);
}
