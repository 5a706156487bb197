import { Budget } from '../odds/budget.ts';
import type { ComponentTally } from '../odds/tally.ts';
import { listLayouts } from './layouts.ts';
import { Search, type Solution } from './search.ts';
import type { GuessContext } from './context.ts';

/** A search is tried on no more layouts and undecided cells than these. */
const MAX_LAYOUTS = 3000;
const MAX_CELLS = 100;
/** The share of the remaining budget that a search may take. A failure leaves enough to go on. */
const BUDGET_SHARE = 0.8;
const STEPS_PER_LISTED_CELL = 4;

/** The perfect dig, if the rest of the game is small enough to search. */
export function searchEndgame(context: GuessContext): Solution | undefined {
  const { analysis, interior, knowledge } = context;
  if (!knowledge.hasTotal || analysis.logLayouts > Math.log(MAX_LAYOUTS)) return undefined;
  return search(context, analysis.tallies, interior, knowledge.minesLeft);
}

/** The perfect dig in a sealed pocket, if there is one small enough to search. */
export function searchPocket(context: GuessContext): Solution | undefined {
  const pocket = context.analysis.tallies.find((tally) => isPocket(context, tally));
  return pocket && search(context, [pocket], [], pocket.fewest);
}

const cellsOf = ({ diagram }: ComponentTally): number[] =>
  diagram.groups.flatMap(({ cells }) => cells);

/**
 * A component with a fixed number of mines, walled off from all other undecided cells. Nothing
 * elsewhere will ever tell more of it, so it is a game of its own and may as well be played now.
 */
function isPocket(context: GuessContext, tally: ComponentTally): boolean {
  if (tally.ways.length > 1 || tally.ways[0] === 1 || tally.ways[0] > MAX_LAYOUTS) return false;
  const cells = new Set(cellsOf(tally));
  const isWithin = (cell: number): boolean => cells.has(cell) || context.risks[cell] === 1;
  return context
    .bySafety([...cells])
    .every((cell) => context.undecidedAround(cell).every(isWithin));
}

function search(
  context: GuessContext,
  tallies: readonly ComponentTally[],
  interior: readonly number[],
  mines: number,
): Solution | undefined {
  const cells = [...tallies.flatMap(cellsOf), ...interior];
  const allowed = context.budget.left * BUDGET_SHARE;
  const budget = new Budget(allowed);
  if (cells.length > MAX_CELLS) return undefined;
  if (cells.some((cell) => context.knowledge.unseen.has(cell))) return undefined;
  if (!budget.spend(MAX_LAYOUTS * cells.length * STEPS_PER_LISTED_CELL)) return undefined;
  const layouts = listLayouts(tallies, interior, mines);
  const solution = new Search(context, context.bySafety(cells), layouts, budget).solve();
  context.budget.charge(allowed - budget.left);
  return solution;
}
