import { SAFE, type Knowledge } from '../odds/knowledge.ts';
import type { Analysis } from '../odds/analysis.ts';
import type { GuessContext } from './context.ts';

// How the chance of winning varies with the position that a dig leaves. The weights are fitted to
// games of 30×16/99, and only their ratios matter.

/** The worth of having 1, 2, 3, 4, or more safe digs. */
const WORTH_OF_SAFE_DIGS = [0.93, 0.98, 1.01, 1.035, 1.06];
export const MANY_SAFE_DIGS = WORTH_OF_SAFE_DIGS.length;
/** With none, it is the next guess's safety, less this share of the drop to the runner-up. */
const RUNNER_UP = 0.65;

/** No position is worth more, so a hopeless guess is known early. */
export const BEST_WORTH = Math.max(...WORTH_OF_SAFE_DIGS);

/** A quick judgement of a supposed position. */
export interface Evaluation {
  /** Proportional to the chance of winning, among positions that come from the same one. */
  readonly worth: number;
  /** The cells that are proved safe and can show something new. */
  readonly safeDigs: readonly number[];
  /** The two safest other frontier cells that can, safest first. */
  readonly guesses: readonly Dig[];
}

/** A cell to dig, and its chance of holding a mine. */
export interface Dig {
  readonly cell: number;
  readonly risk: number;
}

/** Judges the position that `before.knowledge` now supposes. */
export function evaluate(before: GuessContext, after: Analysis): Evaluation {
  const { safeDigs, guesses } = findNextDigs(before, after);
  const safeCount = safeDigs.length + (after.interiorChance === 0 ? after.interior : 0);
  const worth =
    safeCount > 0
      ? WORTH_OF_SAFE_DIGS[Math.min(safeCount, MANY_SAFE_DIGS) - 1]
      : worthOfGuessing(guesses, after, before.knowledge.hasTotal);
  return { worth, safeDigs, guesses };
}

function findNextDigs({ knowledge, decidedCount }: GuessContext, { components }: Analysis) {
  const { decided, state } = knowledge;
  const safeDigs = decided
    .slice(decidedCount)
    .filter((cell) => state[cell] === SAFE && !isDead(knowledge, cell));
  let guesses: Dig[] = [];
  for (const { groups } of components) {
    for (const { cells, chance: risk } of groups) {
      for (const cell of cells) {
        if (risk >= (guesses[1]?.risk ?? 1) || isDead(knowledge, cell)) continue;
        if (risk === 0) safeDigs.push(cell);
        else guesses = [...guesses, { cell, risk }].sort((a, b) => a.risk - b.risk).slice(0, 2);
      }
    }
  }
  return { safeDigs, guesses };
}

function worthOfGuessing(guesses: readonly Dig[], after: Analysis, hasTotal: boolean): number {
  const risks = guesses.map(({ risk }) => risk);
  for (let i = 0; i < Math.min(after.interior, 2); i++) risks.push(after.interiorChance);
  const [lowest = 1, second = 1] = risks.sort((a, b) => a - b);
  // With nothing left to learn, only one of the layouts can be won.
  if (lowest === 1) return hasTotal ? Math.exp(-after.logLayouts) : 0.5 ** after.components.length;
  return (1 - lowest) * (1 - RUNNER_UP * (Math.min(second, 0.5) - Math.min(lowest, 0.5)));
}

/** Whether a cell can tell nothing: it is out of view, or touches no undecided cell. */
function isDead({ around, unseen }: Knowledge, cell: number): boolean {
  return around[cell] === 0 || unseen.has(cell);
}
