import { checkInteger, checkObject } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import { checkCell } from '../../core/size.ts';
import type { Odds } from '../answers.ts';
import { Budget, DEFAULT_BUDGET } from './budget.ts';
import { CLUE, Knowledge, MINE, SAFE, UNDECIDED } from './knowledge.ts';
import { analyze, analyzeOrEstimate, analyzePosition, type Analysis } from './analysis.ts';
import { ASSUMED_DENSITY } from './combine.ts';

/** Limits on the work of `mineProbabilities`. */
export interface OddsOptions {
  /** The steps of counting allowed before the odds are estimated: 20 million unless given. */
  readonly budget?: number;
}

/** Memory grows with the budget; this keeps it within what a tab may have. */
const MAX_BUDGET = 5 * DEFAULT_BUDGET;

/** Each covered cell's chance of holding a mine, over all layouts that fit. Flags are ignored. */
export function mineProbabilities(position: Position, options: OddsOptions = {}): Odds {
  checkObject('invalid-options', 'options', options);
  const { budget = DEFAULT_BUDGET } = options;
  checkInteger('invalid-options', 'budget', budget, 0, MAX_BUDGET);
  const [knowledge, analysis] = analyzePosition(position, new Budget(budget));
  const { exact } = analysis;
  const probabilities = chancesByCell(position, knowledge, analysis);
  for (const index of knowledge.unseen) probabilities[knowledge.cellOf(index)] = null;
  if (knowledge.hasTotal) return { exact, probabilities };
  return { exact, probabilities, assumedDensity: ASSUMED_DENSITY };
}

/**
 * The chances of all covered cells, unseen ones too, if `mines` are mines. Undefined if they cannot
 * all be.
 */
export function chancesIfMines(
  position: Position,
  mines: readonly number[],
): Odds['probabilities'] | undefined {
  const knowledge = new Knowledge(position);
  return knowledge.suppose({ mines: mines.map((cell) => knowledge.paddedIndexOf(cell)) }, () => {
    const result = analyzeOrEstimate(knowledge, new Budget(DEFAULT_BUDGET));
    return 'exact' in result ? chancesByCell(position, knowledge, result) : undefined;
  });
}

/** The chance that none of the cells is a mine. Exactly 0 or 1 only for a certainty. */
export function chanceAllSafe(position: Position, cells: readonly number[]): number {
  const budget = new Budget(DEFAULT_BUDGET);
  const [knowledge, before] = analyzePosition(position, budget);
  for (const cell of cells) checkCell(position, cell);
  const chances = chancesByCell(position, knowledge, before);
  const risky = [...new Set(cells)].filter((cell) => chances[cell]);
  if (risky.length === 0) return 1;
  if (risky.some((cell) => chances[cell] === 1)) return 0;

  const safe = risky.map((cell) => knowledge.paddedIndexOf(cell));
  const after = knowledge.suppose({ safe }, () => analyze(knowledge, budget));
  if (!after || !('exact' in after)) return 0;
  const chance =
    before.exact && after.exact
      ? Math.exp(after.logLayouts - before.logLayouts)
      : risky.reduce((product, cell) => product * (1 - (chances[cell] ?? 0)), 1);
  return Math.min(Math.max(chance, Number.EPSILON), 1 - Number.EPSILON);
}

function chancesByCell(
  { width, cells }: Position,
  knowledge: Knowledge,
  analysis: Analysis,
): (number | null)[] {
  const { state } = knowledge;
  // A table in place of tests: open and covered cells alternate too randomly for branch prediction.
  const byState: (number | null)[] = [];
  byState[CLUE] = null;
  byState[SAFE] = 0;
  byState[MINE] = 1;
  byState[UNDECIDED] = analysis.interiorChance;
  const chances = new Array<number | null>(cells.length);
  for (let row = 0; row < chances.length; row += width) {
    const padding = knowledge.paddedIndexOf(row) - row;
    for (let cell = row; cell < row + width; cell++) chances[cell] = byState[state[cell + padding]];
  }
  for (const { groups } of analysis.components) {
    for (const group of groups) {
      for (const index of group.cells) chances[knowledge.cellOf(index)] = group.chance;
    }
  }
  return chances;
}
