import type { Position } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';

/** An open cell's claim: exactly `mines` of the `covered` cells are mines. */
export interface Clue {
  readonly cell: number;
  readonly mines: number;
  readonly covered: readonly number[];
}

/** Whether the clue needs a mine in every covered cell that it touches. */
export const isFull = ({ mines, covered }: Clue): boolean => mines === covered.length;

/** The covered cells that any of the clues touch, each once. */
export const coveredBy = (clues: readonly Clue[]): number[] => [
  ...new Set(clues.flatMap(({ covered }) => covered)),
];

/** The open cells that touch a covered one, in reading order. */
export function cluesOf(position: Position): Clue[] {
  const { cells } = position;
  const coveredAround = new Array<number[]>(cells.length);
  cells.forEach((shown, cell) => {
    if (typeof shown === 'number') return;
    for (const next of neighbours(position, cell)) {
      if (typeof cells[next] === 'number') (coveredAround[next] ??= []).push(cell);
    }
  });
  const clues: Clue[] = [];
  coveredAround.forEach((covered, cell) =>
    clues.push({ cell, mines: cells[cell] as number, covered }),
  );
  return clues;
}

/** For each covered cell, the clues that touch it. */
export function cluesByCell(clues: readonly Clue[]): Map<number, Clue[]> {
  const touching = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.covered) {
      const list = touching.get(cell);
      if (list) list.push(clue);
      else touching.set(cell, [clue]);
    }
  }
  return touching;
}

/** Up to `limit` clues that shared cells link to `cell`, the nearest first. */
export function cluesLinkedTo(
  cell: number,
  touching: Map<number, Clue[]>,
  limit = Infinity,
): Clue[] {
  const linked = new Set(touching.get(cell));
  for (const clue of linked) {
    if (linked.size >= limit) break;
    for (const shared of clue.covered) touching.get(shared)?.forEach((next) => linked.add(next));
  }
  return [...linked].slice(0, limit);
}
