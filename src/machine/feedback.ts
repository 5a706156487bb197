import { minesLeft, type Game, type Move } from '../core/game.ts';
import { neighbours } from '../core/grid.ts';

/** What a request did, or why it did nothing. The interface puts it into words. */
export type Feedback =
  | { readonly kind: 'opened'; readonly count: number }
  | { readonly kind: 'flagged' | 'unflagged'; readonly left: number }
  | { readonly kind: 'questioned' | 'unquestioned' | 'undone' }
  | { readonly kind: 'looked'; readonly cell: number }
  | { readonly kind: 'flagsDiffer'; readonly flags: number; readonly clue: number }
  | { readonly kind: 'cellIsFlagged' | 'cellIsOpen' | 'notANumber' | 'nothingToOpen' }
  | { readonly kind: 'nothingToUndo' | 'digFirst' }
  | { readonly kind: 'solverFailed'; readonly code: string };

export function describeMove(before: Game, after: Game, move: Move): Feedback {
  if (after === before) return explainRefusal(before, move);
  const shown = after.cells[move.cell];
  if (move.type === 'question') return { kind: shown === 'hidden' ? 'unquestioned' : 'questioned' };
  if (move.type === 'flag') {
    return { kind: shown === 'hidden' ? 'unflagged' : 'flagged', left: minesLeft(after) };
  }
  return { kind: 'opened', count: countChanged(before, after) };
}

function explainRefusal(game: Game, { type, cell }: Move): Feedback {
  if (type === 'dig') return { kind: 'cellIsFlagged' };
  if (type !== 'chord') return { kind: 'cellIsOpen' };
  const clue = game.cells[cell];
  if (typeof clue !== 'number') return { kind: 'notANumber' };
  const flags = neighbours(game, cell).filter((next) => game.cells[next] === 'flag').length;
  return flags === clue ? { kind: 'nothingToOpen' } : { kind: 'flagsDiffer', flags, clue };
}

function countChanged({ cells: before }: Game, { cells: after }: Game): number {
  let count = 0;
  for (let cell = 0; cell < after.length; cell++) if (after[cell] !== before[cell]) count++;
  return count;
}
