import { MinewiseError } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import { mineProbabilities } from '../odds/index.ts';

/** The cell to dig: one that is proved safe if there is any, else the best guess. */
export function bestMove(position: Position): number {
  let best = -1;
  let lowest = 1;
  mineProbabilities(position).probabilities.forEach((risk, cell) => {
    if (risk !== null && risk < lowest) [best, lowest] = [cell, risk];
  });
  if (best < 0) throw new MinewiseError('no-move', 'No covered cell can be safe.');
  return best;
}
