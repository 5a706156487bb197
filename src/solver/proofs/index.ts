import { checkChoice, checkObject } from '../../core/errors.ts';
import { isFlagged, type Position } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import { checkCell } from '../../core/size.ts';
import type { ExplainOptions, Odds } from '../answers.ts';
import { mineProbabilities } from '../odds/index.ts';
import { findProof, type Found } from './find-proof.ts';
import type { Proof } from './proof.ts';

/** The simplest new step, or the proof of `options.cell`. Null if nothing is there to prove. */
export function explain(position: Position, options: ExplainOptions = {}): Proof | null {
  const odds = mineProbabilities(position);
  checkOptions(position, options);
  if (options.cell !== undefined) return proveCell(position, options.cell, odds);
  return proveNext(position, options, odds)?.proof ?? null;
}

export function checkOptions(position: Position, options: ExplainOptions): void {
  checkObject('invalid-options', 'options', options);
  const { near, cell, safeOnly = false } = options;
  if (near !== undefined) checkCell(position, near, 'near');
  if (cell !== undefined) checkCell(position, cell);
  checkChoice('invalid-options', 'safeOnly', safeOnly, [true, false]);
}

/** The simplest new step, given the position's odds, and with the `assumed` flags taken as mines. */
export function proveNext(
  position: Position,
  { near, safeOnly }: ExplainOptions,
  odds: Odds,
  assumed?: readonly number[],
): Found | null {
  const wanted = safeOnly ? (_: number, mine: boolean) => !mine : undefined;
  return findProof(position, { near, odds, wanted, assumed });
}

/**
 * The simplest proof that one of these flags is on a safe cell. A number with a flag too many does not
 * say which is wrong, so the proof starts from none of the flags that share a number with these.
 */
export function proveWrongFlag(
  position: Position,
  wrong: readonly number[],
  odds: Odds,
  near?: number,
): Found | null {
  const around = (cell: number): number[] => neighbours(position, cell);
  const numbers = wrong.flatMap(around).filter((cell) => typeof position.cells[cell] === 'number');
  const doubted = new Set(numbers.flatMap(around));
  const cells = position.cells.map((shown, cell) =>
    doubted.has(cell) && isFlagged(shown) ? 'hidden' : shown,
  );
  return findProof({ ...position, cells }, { near, odds, wanted: (cell) => wrong.includes(cell) });
}

/** The proof of one cell, given the position's odds. */
export function proveCell(position: Position, cell: number, odds: Odds): Proof | null {
  const risk = odds.probabilities[cell];
  if (risk !== 0 && risk !== 1) return null;
  const hasFlag = isFlagged(position.cells[cell]);
  if (hasFlag && risk === 0) return proveWrongFlag(position, [cell], odds, cell)?.proof ?? null;
  // If the other flags were taken as known, two flags could each be explained by the other.
  const flags = hasFlag ? 'none' : 'proved';
  const wanted = (other: number): boolean => other === cell;
  return findProof(position, { near: cell, nearbyLevel: 2, wanted, flags, odds })?.proof ?? null;
}
