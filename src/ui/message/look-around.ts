import { nameOf } from '../../board/labels.ts';
import type { Position } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import type { Texts } from '../texts.ts';

const COMPASS = [
  ['aboveLeft', 'above', 'aboveRight'],
  ['left', 'here', 'right'],
  ['belowLeft', 'below', 'belowRight'],
] as const;

/** What some cells at or around `centre` show, each with its bearing. By default, all of them. */
export function lookAround(
  board: Position,
  centre: number,
  t: Texts,
  cells: readonly number[] = [centre, ...neighbours(board, centre)],
): string {
  const rowOf = (cell: number): number => Math.floor(cell / board.width);
  const columnOf = (cell: number): number => cell % board.width;
  return t.list(
    cells.map((cell) => {
      const [y, x] = [rowOf(cell) - rowOf(centre) + 1, columnOf(cell) - columnOf(centre) + 1];
      const bearing = t.transposed ? COMPASS[x][y] : COMPASS[y][x];
      return t('labelled', { label: t(`compass.${bearing}`), value: nameOf(board.cells[cell], t) });
    }),
  );
}
