import { MinewiseError } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import { checkPosition } from '../position.ts';
import type { Budget } from './budget.ts';
import { combine } from './combine.ts';
import { buildDiagram } from './diagram.ts';
import { estimate } from './estimate.ts';
import { Knowledge } from './knowledge.ts';
import { findParts, type Part } from './parts.ts';
import { tallyPart, type PartTally } from './tally.ts';

/** The odds of the undecided sites. Those on the frontier are in the parts' groups. */
export interface Survey {
  /** Every part was counted. */
  readonly exact: boolean;
  /** The logarithm of the number of layouts, if exact. */
  readonly logLayouts: number;
  readonly parts: readonly Part[];
  readonly tallies: readonly PartTally[];
  readonly uncounted: readonly Part[];
  /** How many undecided sites touch no clue, and the chance of a mine at each. */
  readonly inland: number;
  readonly inlandChance: number;
}

/** Why there is no layout: the clues around a site disagree, or else the mine total is wrong. */
export interface Impossible {
  readonly falseClue?: number;
}

/** The cost of finding and handling a group, apart from its edges. */
const STEPS_PER_GROUP = 150;

/**
 * Counts each part, smallest first so that one tangle cannot starve the rest, and combines them.
 * If the budget does not reach, every chance is NaN.
 */
export function survey(knowledge: Knowledge, budget: Budget): Survey | Impossible {
  const { falseClue, minesLeft } = knowledge;
  if (falseClue !== undefined) return { falseClue };
  const parts = findParts(knowledge).sort((a, b) => a.groups.length - b.groups.length);
  const tallies: PartTally[] = [];
  const uncounted: Part[] = [];
  let inland = knowledge.undecidedCount;
  for (const part of parts) {
    for (const group of part.groups) inland -= group.sites.length;
    const diagram = buildDiagram(part, budget);
    if (diagram?.edges.length === 0) return { falseClue: part.clues[0].site };
    const tally = diagram && tallyPart(diagram, budget);
    if (tally) tallies.push(tally);
    else uncounted.push(part);
    budget.charge((part.groups.length + 2) * STEPS_PER_GROUP);
  }

  if (uncounted.length > 0) {
    if (!mayHold(uncounted, tallies, inland, minesLeft)) return {};
    return { exact: false, logLayouts: NaN, parts, tallies, uncounted, inland, inlandChance: NaN };
  }
  const combination = combine(tallies, inland, minesLeft, budget);
  if (!combination) return {};
  const { logLayouts, chances, inlandChance } = combination;
  tallies.forEach((tally, index) => tally.spread(chances[index]));
  return { exact: true, logLayouts, parts, tallies, uncounted, inland, inlandChance };
}

/** Whether the total is within bounds. Clues that share no site bound the uncounted parts. */
function mayHold(uncounted: Part[], tallies: PartTally[], inland: number, mines: number): boolean {
  let fewest = 0;
  let most = inland;
  for (const tally of tallies) {
    fewest += tally.fewest;
    most += tally.fewest + tally.ways.length - 1;
  }
  for (const part of uncounted) {
    const free = new Set(part.groups);
    for (const { groups, need } of part.clues) {
      if (!groups.every((group) => free.has(group))) continue;
      for (const group of groups) free.delete(group);
      fewest += need;
      most += need;
    }
    for (const group of free) most += group.sites.length;
  }
  return fewest <= mines && mines <= most;
}

/** Checks and surveys a caller's position, estimating if it must. Throws if no layout fits. */
export function surveyPosition(position: Position, budget: Budget): [Knowledge, Survey] {
  checkPosition(position);
  const knowledge = new Knowledge(position);
  const result = survey(knowledge, budget);
  if ('exact' in result) {
    if (result.exact) return [knowledge, result];
    return [knowledge, { ...result, inlandChance: estimate(result, knowledge.minesLeft) }];
  }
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
