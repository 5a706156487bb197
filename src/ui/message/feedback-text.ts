import type { Position } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import type { Messages } from '../../i18n/index.ts';
import type { Feedback } from '../../machine/feedback.ts';
import { nameOf } from '../board/faces.ts';
import type { View } from '../screen.ts';

/** Whether the board itself shows it, so that only a screen reader needs words. */
export const isPlainToSee = ({ kind }: Feedback): boolean =>
  /^(opened|(un)?flagged|(un)?questioned|undone|nothingToOpen|cellIsOpen)$/.test(kind);

export function feedbackText(feedback: Feedback, { board }: View, t: Messages): string {
  switch (feedback.kind) {
    case 'opened':
      return t.opened(feedback.count);
    case 'flagged':
    case 'unflagged':
      return t[feedback.kind](feedback.left);
    case 'flagsDiffer':
      return t.flagsDiffer(feedback.clue, feedback.flags);
    case 'looked':
      return board ? lookAround(board, feedback.cell, t) : '';
    case 'solverFailed':
      if (feedback.code === 'no-move') return t.noMove;
      return /^(contradictory|impossible)/.test(feedback.code) ? t.impossible : t.solverFailed;
    default:
      return t[feedback.kind];
  }
}

function lookAround(board: Position, centre: number, t: Messages): string {
  const rowOf = (cell: number): number => Math.floor(cell / board.width);
  const columnOf = (cell: number): number => cell % board.width;
  return t.list(
    [centre, ...neighbours(board, centre)].map((cell) => {
      const bearing = 4 + 3 * (rowOf(cell) - rowOf(centre)) + columnOf(cell) - columnOf(centre);
      return t.labelled(t.compass[bearing], nameOf(board.cells[cell], t));
    }),
  );
}
