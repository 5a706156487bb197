import type { Position } from '../../core/game.ts';
import { mineProbabilities } from '../odds/index.ts';
import { cluesOf } from '../proofs/frontier.ts';
import { proveCell } from '../proofs/index.ts';
import type { Proof } from '../proofs/proof.ts';
import type { Puzzle } from './puzzle.ts';

/** A board of at most so many cells is shown whole. */
const SMALL_BOARD = 100;
/** The rows and columns to keep around the proof, in the order in which they are tried. */
const MARGINS = [2, 3, 4, 6];

/** A part of a board as a puzzle. */
interface Crop extends Required<Puzzle> {
  /** For each of its cells, the cell of the whole board. */
  readonly sources: readonly number[];
}

/**
 * The part of a board around `proof`, the proof of its cell, with every number as it stands. Where
 * the board goes on there is a line of unseen cells. If no part keeps the cell's technique, the
 * board stays whole.
 */
export function cropAround(puzzle: Required<Puzzle>, proof: Proof): Crop {
  const { position, cell } = puzzle;
  const { width, height } = position;
  const clues = proof.steps.flatMap(cluesOf);
  const needed = [cell, ...clues.filter((clue) => clue !== 'total')];
  const xs = needed.map((at) => at % width);
  const ys = needed.map((at) => Math.floor(at / width));
  const staysWhole = width * height <= SMALL_BOARD || clues.includes('total');

  for (const margin of staysWhole ? [] : MARGINS) {
    const part = crop(puzzle, spanOf(xs, margin, width), spanOf(ys, margin, height));
    const again = proveCell(part.position, part.cell, mineProbabilities(part.position));
    if (again?.technique === proof.technique) return part;
  }
  return crop(puzzle, [0, width - 1], [0, height - 1]);
}

/** The first and last row or column in view. */
type Span = readonly [number, number];

/** A last line before the wall is kept, since an unseen one would take as much room. */
function spanOf(lines: readonly number[], margin: number, count: number): Span {
  const [first, last] = [Math.min(...lines) - margin, Math.max(...lines) + margin];
  return [first <= 1 ? 0 : first, last >= count - 2 ? count - 1 : last];
}

function crop({ position, mines, cell }: Required<Puzzle>, across: Span, down: Span): Crop {
  const linesOf = ([first, last]: Span, count: number): number[] =>
    [...Array(count).keys()].slice(Math.max(first - 1, 0), last + 2);
  const [columns, rows] = [linesOf(across, position.width), linesOf(down, position.height)];
  const isIn = (line: number, [first, last]: Span): boolean => line >= first && line <= last;
  const sources = rows.flatMap((y) => columns.map((x) => y * position.width + x));
  const cells = rows.flatMap((y) =>
    columns.map((x) =>
      isIn(x, across) && isIn(y, down) ? position.cells[y * position.width + x] : 'unseen',
    ),
  );
  const total = !cells.includes('unseen') && { mineCount: position.mineCount };
  const isMine = new Set(mines);
  return {
    position: withProvedFlags({ width: columns.length, height: rows.length, ...total, cells }),
    mines: [...sources.keys()].filter((at) => isMine.has(sources[at])),
    cell: sources.indexOf(cell),
    sources,
  };
}

/** A puzzle's flags can all be relied on, so any that cannot be proved is taken off. */
function withProvedFlags(position: Position): Position {
  const { probabilities } = mineProbabilities(position);
  const cells = position.cells.map((shown, cell) =>
    shown === 'flag' && probabilities[cell] !== 1 ? 'hidden' : shown,
  );
  return { ...position, cells };
}
