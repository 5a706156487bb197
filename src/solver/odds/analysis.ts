import { MinewiseError } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import { checkShape } from '../../core/position.ts';
import { Budget } from './budget.ts';
import { ClauseSearch } from './clause-search.ts';
import { combine, combineByDensity } from './combine.ts';
import { buildDiagram } from './diagram.ts';
import { estimate } from './estimate.ts';
import { Knowledge } from './knowledge.ts';
import { findComponents, type Component } from './components.ts';
import { tallyComponent, type ComponentTally } from './tally.ts';

/** The odds of the undecided cells. Those on the frontier are in the components' groups. */
export interface Analysis {
  /** Every component was counted. */
  readonly exact: boolean;
  /** The logarithm of the number of layouts, if exact. */
  readonly logLayouts: number;
  readonly components: readonly Component[];
  readonly tallies: readonly ComponentTally[];
  readonly uncounted: readonly Component[];
  /** How many undecided cells touch no clue, and the chance of a mine at each. */
  readonly interior: number;
  readonly interiorChance: number;
}

/** Why there is no layout: the clues around a cell disagree, or else the mine total is wrong. */
interface Impossible {
  readonly falseClue?: number;
}

/** The cost of finding and handling a group, apart from its edges. */
const STEPS_PER_GROUP = 150;
/** The work allowed for finding one layout of a position whose layouts could not be counted. */
const LAYOUT_BUDGET = 100_000_000;

/**
 * Counts each component, smallest first so that one large one cannot use up the budget, and
 * combines them. If the budget runs out, every chance is NaN.
 */
export function analyze(knowledge: Knowledge, budget: Budget): Analysis | Impossible {
  const { falseClue, hasTotal, minesLeft } = knowledge;
  if (falseClue !== undefined) return { falseClue };
  const components = findComponents(knowledge).sort((a, b) => a.groups.length - b.groups.length);
  const tallies: ComponentTally[] = [];
  const uncounted: Component[] = [];
  let interior = knowledge.undecidedCount;
  for (const component of components) {
    for (const group of component.groups) interior -= group.cells.length;
    const diagram = buildDiagram(component, budget);
    if (diagram?.edges.length === 0) return { falseClue: component.clues[0].cell };
    const tally = diagram && tallyComponent(diagram, budget);
    if (tally) tallies.push(tally);
    else uncounted.push(component);
    budget.charge((component.groups.length + 2) * STEPS_PER_GROUP);
  }

  if (uncounted.length > 0) {
    if (hasTotal && !mayHold(uncounted, tallies, interior, minesLeft)) return {};
    return {
      exact: false,
      logLayouts: NaN,
      components,
      tallies,
      uncounted,
      interior,
      interiorChance: NaN,
    };
  }
  const combination = hasTotal
    ? combine(tallies, interior, minesLeft, budget)
    : combineByDensity(tallies, interior, -minesLeft);
  if (!combination) return {};
  const { logLayouts, chances, interiorChance } = combination;
  tallies.forEach((tally, index) => tally.setChances(chances[index]));
  return { exact: true, logLayouts, components, tallies, uncounted, interior, interiorChance };
}

/** Whether the total is within bounds. Clues that share no cell bound the uncounted components. */
function mayHold(
  uncounted: Component[],
  tallies: ComponentTally[],
  interior: number,
  mines: number,
): boolean {
  let fewest = 0;
  let most = interior;
  for (const tally of tallies) {
    fewest += tally.fewest;
    most += tally.fewest + tally.ways.length - 1;
  }
  for (const component of uncounted) {
    const free = new Set(component.groups);
    for (const { groups, need } of component.clues) {
      if (!groups.every((group) => free.has(group))) continue;
      for (const group of groups) free.delete(group);
      fewest += need;
      most += need;
    }
    for (const group of free) most += group.cells.length;
  }
  return fewest <= mines && mines <= most;
}

/**
 * Like `analyze`, but where the budget runs out the chances are estimated. An estimate would hide a
 * contradiction, so it is given only once a layout that fits has been found.
 */
export function analyzeOrEstimate(knowledge: Knowledge, budget: Budget): Analysis | Impossible {
  const result = analyze(knowledge, budget);
  if (!('exact' in result) || result.exact) return result;
  const { uncounted, tallies, interior } = result;
  const mines = knowledge.hasTotal ? knowledge.minesLeft : undefined;
  const interiorChance = estimate(uncounted, tallies, interior, mines);
  return whyImpossible(result, mines) ?? { ...result, interiorChance };
}

/** Looks for one layout, guided by the estimates. Undefined if there is one. */
function whyImpossible(
  { components, interior }: Analysis,
  mines: number | undefined,
): Impossible | undefined {
  const groups = components.flatMap((component) => component.groups);
  const groupOf = groups.flatMap((group) => group.cells.map(() => group));
  const idOf = new Map(groups.flatMap(({ cells }) => cells).map((cell, id) => [cell, id]));
  const search = new ClauseSearch(groupOf.map(({ chance }) => chance));
  const budget = new Budget(LAYOUT_BUDGET);
  const hasLayout = (): boolean => {
    const found = search.solve(budget);
    if (found !== undefined) return found;
    const message = 'These numbers are too tangled to tell whether any layout fits them.';
    throw new MinewiseError('too-complex', message);
  };

  for (const { groups, need } of components.flatMap(({ clues }) => clues)) {
    const ids = groups.flatMap(({ cells }) => cells.map((cell) => idOf.get(cell) as number));
    search.require(ids, need, need);
  }
  if (!hasLayout()) return { falseClue: groupOf[search.lastConflict].clues[0].cell };
  if (mines === undefined) return undefined;
  search.require([...groupOf.keys()], mines - interior, mines);
  return hasLayout() ? undefined : {};
}

/** Checks and analyzes a caller's position, estimating if it must. Throws if no layout fits. */
export function analyzePosition(position: Position, budget: Budget): [Knowledge, Analysis] {
  checkShape(position);
  const knowledge = new Knowledge(position);
  const result = analyzeOrEstimate(knowledge, budget);
  if ('exact' in result) return [knowledge, result];
  if (result.falseClue === undefined) {
    const message = `No layout fits these numbers with a mine total of ${position.mineCount}.`;
    throw new MinewiseError('impossible-mine-total', message);
  }
  const cell = knowledge.cellOf(result.falseClue);
  const place = `row ${Math.floor(cell / position.width) + 1}, column ${(cell % position.width) + 1}`;
  throw new MinewiseError(
    'contradictory-position',
    `No layout fits the ${position.cells[cell]} at ${place} and the numbers linked to it.`,
  );
}
