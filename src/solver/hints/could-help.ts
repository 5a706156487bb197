import type { Position } from '../../core/game.ts';
import { isCut } from '../../core/position.ts';
import type { Hint } from '../answers.ts';
import { GuessContext } from '../guess/context.ts';
import { analyzePosition } from '../odds/analysis.ts';
import { Budget, DEFAULT_BUDGET } from '../odds/budget.ts';

/**
 * What a position lacks that could make one of its cells certain. It errs towards naming something,
 * so that no answer means that the guess cannot be avoided by looking again.
 */
export function whatCouldHelp(position: Position): Hint['couldHelp'] {
  if (position.mineCount !== undefined && !position.cells.includes('unseen')) return undefined;
  const budget = new Budget(DEFAULT_BUDGET);
  const [knowledge, analysis] = analyzePosition(position, budget);
  const context = new GuessContext(knowledge, analysis, budget);
  const { unseen, hasTotal } = knowledge;
  const isOpenQuestion = (cell: number): boolean => context.bySafety([cell]).length > 0;

  // An unseen cell may be a number that speaks of a cell in view, or a cell that shares its clues.
  const touchesView = [...unseen].some(
    (cell) => context.risks[cell] < 1 && context.undecidedAround(cell).some(isOpenQuestion),
  );
  const sharesClues = analysis.components.some(({ groups }) => {
    const cells = groups.flatMap((group) => group.cells);
    return cells.some((cell) => unseen.has(cell)) && cells.some(isOpenQuestion);
  });
  if (touchesView || sharesClues) return 'moreBoard';

  // A total tells nothing of cells that hold the same number of mines in every layout.
  const countMatters =
    !analysis.exact ||
    context.interior.some(isOpenQuestion) ||
    analysis.tallies.some(
      ({ ways, diagram }) =>
        ways.length > 1 && diagram.groups.some(({ cells }) => cells.some(isOpenQuestion)),
    );
  if (!countMatters) return undefined;
  return hasTotal || isCut(position) ? 'moreBoard' : 'total';
}
