// .mine, JSMinesweeper's picture of a position.
import { isFlagged, type Cell, type Position } from '../../core/game.ts';
import { checkShape } from '../../core/position.ts';
import { checkBoard } from './board.ts';
import type { Content } from './content.ts';
import { legendOf, Lines, NUMBERS, rowsOf } from './lines.ts';

const HEADER = /^\d+\s*[x×]\s*\d+\s*[x×]\s*\d+$/i;

/** A title or the start of a code block may stand above the header. */
const MAX_LINES_ABOVE = 10;

/** `?`, `m` and `M` give a mine away. A position is what the player could see, so they do not. */
const LEGEND: Record<string, Cell> = {
  ...NUMBERS,
  ...legendOf('HhIm?', 'hidden'),
  ...legendOf('FfM', 'flag'),
};

/**
 * A position as .mine text. It holds what the player could see in play, and never the layout. That
 * format lacks two things that Minewise reads: `~` for an unseen cell, and a size without a total.
 */
export function writePosition(position: Position): string {
  checkShape(position);
  const { width, height, mineCount, cells } = position;
  const marks = cells.map((cell) => {
    if (typeof cell === 'number') return cell;
    return cell === 'unseen' ? '~' : isFlagged(cell) ? 'F' : 'H';
  });
  const header = [width, height, mineCount ?? []].flat().join('x');
  return [header, ...rowsOf(width, marks), ''].join('\n');
}

export function isMine(text: string): boolean {
  const lines = fromHeader(text);
  const header = lines.next() ?? '';
  if (!HEADER.test(header)) return false;
  // With other symbols under it, or with rows above it, it is a typed board.
  if (lines.upcoming === undefined) return text.trim() === header;
  for (let rows = Number(header.match(/\d+/g)?.[1]); rows > 0 && lines.upcoming; rows--) {
    if (/[^\s0-8HhIm?FfM]/.test(lines.next() ?? '')) return false;
  }
  return true;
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
