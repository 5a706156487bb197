// .mine, JSMinesweeper's picture of a position.
import { isFlagged, type Cell, type Position } from '../../core/game.ts';
import { checkCellCount, checkSize } from '../../core/size.ts';
import { checkBoard } from './board.ts';
import type { Content } from './content.ts';
import { legendOf, Lines, NUMBERS, rowsOf } from './lines.ts';

const HEADER = /^\d+\s*[x×]\s*\d+\s*[x×]\s*\d+$/i;

/** A title or the start of a code block may stand above the header. */
const MAX_LINES_ABOVE = 10;

/**
 * `?`, `m` and `M` give a mine away. A position is what the player could see, so they do not.
 * A bare grid's signs are read too, so that a header is all that such a grid needs.
 */
const LEGEND: Record<string, Cell> = {
  ...NUMBERS,
  ...legendOf('HhIm?.#Uu', 'hidden'),
  ...legendOf('FfMO', 'flag'),
};

/** A position as .mine text. It holds what the player could see in play, and never the layout. */
export function writePosition(position: Position): string {
  const { width, height, mineCount = NaN, cells } = position;
  checkSize({ width, height, mineCount });
  checkCellCount(position);
  const marks = cells.map((cell) =>
    typeof cell === 'number' ? cell : isFlagged(cell) ? 'F' : 'H',
  );
  return [`${width}x${height}x${mineCount}`, ...rowsOf(width, marks), ''].join('\n');
}

export function isMine(text: string): boolean {
  return HEADER.test(fromHeader(text).upcoming ?? '');
}

export function readMine(text: string): Content {
  const lines = fromHeader(text);
  const [width, height, mineCount] = lines.next()?.match(/\d+/g)?.map(Number) ?? [];
  const size = checkBoard({ width, height, mineCount });
  return { position: { ...size, cells: lines.grid(size, LEGEND) } };
}

function fromHeader(text: string): Lines {
  const lines = new Lines(text);
  for (let above = 0; above < MAX_LINES_ABOVE && !HEADER.test(lines.upcoming ?? ''); above++)
    lines.next();
  return lines;
}
