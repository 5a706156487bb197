import { checkObject, MinewiseError, quote } from './errors.ts';
import type { Cell, Position } from './game.ts';
import { checkShape } from './position.ts';
import { checkGrid, type Size } from './size.ts';

const SYMBOLS: Readonly<Record<string, Cell | 'unseen'>> = {
  '?': 'hidden',
  F: 'flag',
  Q: 'question',
  '*': 'mine',
  '!': 'exploded',
  X: 'wrongFlag',
  '~': 'unseen',
};

const refusal = (message: string): MinewiseError => new MinewiseError('invalid-position', message);

/**
 * Reads a position from rows of text: `0` to `8` open, `?` covered, `F` flag, `Q`
 * question mark, `*` mine, `!` exploded mine, `X` wrong flag, `~` out of view. Spaces and blank
 * lines are ignored. `mineCount`, if it is known, is all the board's mines, flagged or not.
 */
export function parsePosition(text: string, options: Pick<Size, 'mineCount'>): Position & Size;
export function parsePosition(text: string, options?: Pick<Position, 'mineCount'>): Position;
export function parsePosition(text: string, options: Pick<Position, 'mineCount'> = {}): Position {
  if (typeof text !== 'string') throw refusal(`A position must be text, not ${quote(text)}.`);
  checkObject('invalid-position', 'The second argument, { mineCount },', options);
  const rows = text
    .split(/[\r\n]/)
    .map((line) => [...line.replace(/\s/g, '')])
    .filter((row) => row.length > 0);
  if (rows.length === 0) throw refusal('The position has no rows.');
  const size = { width: rows[0].length, height: rows.length };
  checkGrid(size);

  const cells = rows.flatMap((row, y) => {
    if (row.length !== size.width) {
      throw refusal(`Row ${y + 1} has ${row.length} cells, but row 1 has ${size.width}.`);
    }
    return row.map((symbol, x) => {
      const cell = /[0-8]/.test(symbol) ? Number(symbol) : SYMBOLS[symbol.toUpperCase()];
      if (cell !== undefined) return cell;
      const allowed = `0 to 8 or one of ${Object.keys(SYMBOLS).join(' ')}`;
      throw refusal(`Row ${y + 1}, column ${x + 1} must be ${allowed}, not ${quote(symbol)}.`);
    });
  });
  const { mineCount } = options;
  const position = { ...size, ...(mineCount !== undefined && { mineCount }), cells };
  checkShape(position);
  return position;
}
