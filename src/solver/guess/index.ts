import { MinewiseError } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import { Budget, DEFAULT_BUDGET } from '../odds/budget.ts';
import { SAFE, type Knowledge } from '../odds/knowledge.ts';
import { surveyPosition, type Survey } from '../odds/survey.ts';
import { searchEndgame } from './endgame.ts';
import { lookAhead } from './lookahead.ts';
import { findFreeGuess, findTosses } from './tosses.ts';
import { View } from './view.ts';

/**
 * The cell to dig: one that is proved safe if there is any, else the guess that looks likeliest to
 * win, which need not be the safest. Flags are ignored, so the cell may carry one.
 */
export function bestMove(position: Position): number {
  const budget = new Budget(DEFAULT_BUDGET);
  const [knowledge, found] = surveyPosition(position, budget);
  const site = findSafe(knowledge, found) ?? guess(new View(knowledge, found, budget));
  return knowledge.cellOf(site);
}

function findSafe({ decided, state }: Knowledge, { parts }: Survey): number | undefined {
  return (
    decided.find((site) => state[site] === SAFE) ??
    parts.flatMap(({ groups }) => groups).find(({ chance }) => chance === 0)?.sites[0]
  );
}

function guess(view: View): number {
  const [safest] = view.bySafety([...view.frontier, ...view.inland.slice(0, 1)]);
  if (safest === undefined) throw new MinewiseError('no-move', 'No covered cell can be safe.');
  // The mine total alone may have cleared the inland. Estimates are too rough to plan on.
  if (view.risks[safest] === 0 || !view.found.exact) return safest;

  const perfect = searchEndgame(view);
  if (perfect !== undefined) return perfect;
  const tosses = findTosses(view);
  return findFreeGuess(view, tosses) ?? lookAhead(view, tosses);
}
