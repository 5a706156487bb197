import { Budget } from '../odds/budget.ts';
import type { PartTally } from '../odds/tally.ts';
import { listLayouts } from './layouts.ts';
import { Search } from './search.ts';
import type { View } from './view.ts';

/** A search is tried on no more layouts and undecided sites than these. */
const MOST_LAYOUTS = 3000;
const MOST_SITES = 100;
const STEPS_PER_LISTED_SITE = 4;

/** The perfect dig, if the whole ending or a sealed pocket is small enough to search. */
export function searchEndgame(view: View): number | undefined {
  const { found, inland, minesLeft } = view;
  if (found.logLayouts <= Math.log(MOST_LAYOUTS)) {
    const site = search(view, found.tallies, inland, minesLeft);
    if (site !== undefined) return site;
  }
  const pocket = found.tallies.find((tally) => isPocket(view, tally));
  return pocket && search(view, [pocket], [], pocket.fewest);
}

const sitesOf = ({ diagram }: PartTally): number[] => diagram.groups.flatMap(({ sites }) => sites);

/**
 * A part with a fixed number of mines, walled off from all other doubt. Nothing elsewhere will ever
 * tell more of it, so it is a game of its own and may as well be played now.
 */
function isPocket(view: View, tally: PartTally): boolean {
  if (tally.ways.length > 1 || tally.ways[0] === 1 || tally.ways[0] > MOST_LAYOUTS) return false;
  const sites = new Set(sitesOf(tally));
  const isWithin = (site: number): boolean => sites.has(site) || view.risks[site] === 1;
  return view.bySafety([...sites]).every((site) => view.undecidedAround(site).every(isWithin));
}

/** Takes at most half of what is left of the budget, so that a failure leaves enough to go on. */
function search(
  view: View,
  tallies: readonly PartTally[],
  inland: readonly number[],
  mines: number,
): number | undefined {
  const sites = [...tallies.flatMap(sitesOf), ...inland];
  const allowed = view.budget.left / 2;
  const budget = new Budget(allowed);
  if (sites.length > MOST_SITES) return undefined;
  if (!budget.spend(MOST_LAYOUTS * sites.length * STEPS_PER_LISTED_SITE)) return undefined;
  const layouts = listLayouts(tallies, inland, mines);
  const site = new Search(view, view.bySafety(sites), layouts, budget).bestSite();
  view.budget.charge(allowed - budget.left);
  return site;
}
