import { MinewiseError, type Position } from 'minewise/core';
import { mineProbabilities } from '../../solver/odds/index.ts';

/** Why no layout fits a position. */
export type Fault = 'numbers' | 'totalTooLow' | 'totalTooHigh';

/** A job of the page's worker. */
export function findFault(position: Position): Fault | undefined {
  const { mineCount, ...withoutTotal } = position;
  const odds = oddsOf(withoutTotal);
  if (!odds) return 'numbers';
  if (mineCount === undefined || oddsOf(position)) return undefined;
  // The mean over all layouts lies between the least and the most mines that fit.
  const mean = odds.reduce<number>((sum, risk) => sum + (risk ?? 0), 0);
  return mineCount < mean ? 'totalTooLow' : 'totalTooHigh';
}

function oddsOf(position: Position): readonly (number | null)[] | undefined {
  try {
    return mineProbabilities(position).probabilities;
  } catch (error) {
    if (error instanceof MinewiseError) return undefined;
    throw error;
  }
}
