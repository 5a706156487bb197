import type { Marks } from '../../../board/marks.ts';
import { neighbours } from '../../../core/grid.ts';
import { firstCellOf } from '../../../core/play.ts';
import type { Advice } from '../../../machine/context.ts';
import { keyMomentOf } from '../../../machine/timeline.ts';
import type { Slide } from '../../../solver/walkthrough/slides.ts';
import type { DisplayState } from '../../game/selectors.ts';

const highlight = (cells: readonly number[]): Marks =>
  Object.fromEntries(cells.map((cell) => [cell, { highlighted: true }]));

/** The marks to draw, by cell. */
export function marksOf(display: DisplayState): Marks {
  const { advice, game, board, screen } = display;
  const { hint, asked } = advice;
  const start = screen === 'ready' && game ? firstCellOf(game) : undefined;
  if (start !== undefined) return { [start]: 'start' };
  if (typeof asked === 'number' && board) {
    if (typeof board.cells[asked] === 'number') return highlight(neighbours(board, asked));
    if (hint?.kind === 'guess') return highlight([asked]);
  }
  if (hint) return slideOf(advice)?.marks ?? { [hint.cell]: hint.kind };
  const moment = keyMomentOf(display);
  if (!moment || !game) return {};
  return highlight([moment.kind === 'provedMine' ? moment.cell : game.moves[moment.move].cell]);
}

/** The cells that a hint needs to have in view. */
export function hintedCells({ advice }: DisplayState): readonly number[] {
  return advice.hint ? (slideOf(advice)?.cells ?? [advice.hint.cell]) : [];
}

/** The slide of the hint's proof that is on the board. */
function slideOf({ hintShown, walkthrough, slide }: Advice): Slide | undefined {
  if (hintShown === 'none') return undefined;
  return hintShown === 'clues' ? walkthrough?.look : walkthrough?.slides[slide];
}
