import { checkChoice, checkObject } from '../../core/errors.ts';
import { isFlagged, type Position } from '../../core/game.ts';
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

/** The proof of one cell, given the position's odds. */
export function proveCell(position: Position, cell: number, odds: Odds): Proof | null {
  const risk = odds.probabilities[cell];
  if (risk !== 0 && risk !== 1) return null;
  // If the other flags were taken as known, two flags could each be explained by the other.
  const flags = risk === 1 && isFlagged(position.cells[cell]) ? 'none' : 'proved';
  const wanted = (other: number): boolean => other === cell;
  return findProof(position, { near: cell, nearbyLevel: 2, wanted, flags, odds })?.proof ?? null;
}
