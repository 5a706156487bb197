import { checkChoice, checkObject, MinewiseError } from '../../core/errors.ts';
import { isFlagged, type Position } from '../../core/game.ts';
import { checkCell } from '../../core/size.ts';
import type { Hint, Odds } from '../answers.ts';
import { bestMove } from '../guess/index.ts';
import { mineProbabilities } from '../odds/index.ts';
import { simplestDeduction } from './simplest.ts';

/** What kind of hint is wanted. */
export interface HintOptions {
  /** Among equally simple deductions, take the nearest to this cell. */
  readonly near?: number;
  /** Never name a mine: for players who do not flag. */
  readonly safeOnly?: boolean;
}

/** The simplest next step and its proof; or the best guess, when nothing is proved. */
export function findHint(position: Position, options: HintOptions = {}): Hint {
  const odds = mineProbabilities(position);
  checkObject('invalid-options', 'options', options);
  const { near, safeOnly = false } = options;
  if (near !== undefined) checkCell(position, near, 'near');
  checkChoice('invalid-options', 'safeOnly', safeOnly, [true, false]);

  const flagged = (cell: number): boolean => isFlagged(position.cells[cell]);
  const hasWrongFlag = odds.probabilities.some((risk, cell) => risk === 0 && flagged(cell));
  const deduction = simplestDeduction(position, odds, near, (kind, cell) => {
    if (hasWrongFlag) return kind === 'safe' && flagged(cell);
    return kind === 'safe' || !(safeOnly || flagged(cell));
  });
  const blank = { clues: [], keyClues: [], provedMines: [], shared: [], sharedMines: 0 };
  if (!deduction) return { ...bestGuess(position, odds), ...blank, wrongFlag: false };
  const safe = deduction.kind === 'safe';
  const wrongFlag = safe && flagged(deduction.cell);
  return { ...blank, ...deduction, risk: safe ? 0 : 1, exact: true, wrongFlag };
}

function bestGuess(
  position: Position,
  { probabilities, exact }: Odds,
): Pick<Hint, 'kind' | 'cell' | 'risk' | 'exact' | 'reason'> {
  if (probabilities.every((risk) => risk === null || risk === 1)) {
    throw new MinewiseError('no-move', 'There is no move left: every covered cell is a mine.');
  }
  const cell = bestMove(position);
  return { kind: 'guess', cell, risk: probabilities[cell] as number, exact, reason: 'noProof' };
}
