import { MinewiseError } from '../../core/errors.ts';
import type { Position } from '../../core/game.ts';
import type { GuessReason } from '../answers.ts';
import { analyzePosition, type Analysis } from '../odds/analysis.ts';
import { Budget, DEFAULT_BUDGET } from '../odds/budget.ts';
import { SAFE, type Knowledge } from '../odds/knowledge.ts';
import { GuessContext, ROUNDING } from './context.ts';
import { searchEndgame, searchPocket } from './endgame.ts';
import { findFreeGuess } from './fifty-fifty.ts';
import { lookAhead } from './lookahead.ts';

/** The best dig, and why it is chosen over the safest. */
export interface Choice {
  readonly cell: number;
  /** `safest`: no cell has a lower risk. This includes a cell that is proved safe. */
  readonly reason: 'safest' | GuessReason['kind'];
  /** Where the rest of the game was searched: the chance that perfect play wins after any guess. */
  readonly winChance?: (cell: number) => number;
}

/**
 * The cell to dig: one that is proved safe if there is any, else the guess that looks likeliest to
 * win, which need not be the safest. Flags are ignored, so the cell may carry one.
 */
export function bestMove(position: Position): number {
  return chooseMove(position).cell;
}

/** The cell of `bestMove`, with the reason for it. */
export function chooseMove(position: Position): Choice {
  const budget = new Budget(DEFAULT_BUDGET);
  const [knowledge, analysis] = analyzePosition(position, budget);
  const safe = findSafe(knowledge, analysis);
  if (safe !== undefined) return { cell: knowledge.cellOf(safe), reason: 'safest' };

  const context = new GuessContext(knowledge, analysis, budget);
  const { risks, frontier, interior } = context;
  const [safest] = context.bySafety([...frontier, ...interior]);
  if (safest === undefined) throw new MinewiseError('no-move', 'No covered cell can be safe.');
  // The mine total alone may have cleared the interior. Estimates are too rough to plan on.
  if (risks[safest] === 0 || !analysis.exact) {
    return { cell: knowledge.cellOf(safest), reason: 'safest' };
  }
  const { cell, reason, winChance } = guess(context);
  const isRiskier = risks[cell] > risks[safest] + ROUNDING;
  return {
    cell: knowledge.cellOf(cell),
    reason: isRiskier ? reason : 'safest',
    winChance: winChance && ((other) => winChance(knowledge.paddedIndexOf(other))),
  };
}

function findSafe(
  { decided, state, unseen }: Knowledge,
  { components }: Analysis,
): number | undefined {
  return (
    decided.find((cell) => state[cell] === SAFE && !unseen.has(cell)) ??
    components
      .flatMap(({ groups }) => groups)
      .flatMap(({ chance, cells }) => (chance === 0 ? cells : []))
      .find((cell) => !unseen.has(cell))
  );
}

function guess(context: GuessContext): Choice {
  const perfect = searchEndgame(context);
  if (perfect) return { ...perfect, reason: 'endgame' };
  const inPocket = searchPocket(context);
  if (inPocket) return { cell: inPocket.cell, reason: 'unavoidable' };
  const free = findFreeGuess(context);
  if (free !== undefined) return { cell: free, reason: 'unavoidable' };
  return { cell: lookAhead(context), reason: 'progress' };
}
