// The ways in which a typed board's lines can be cut into cells. A space or a blank line may be
// empty cells, or only spacing.
import type { Grid } from '../../core/grid.ts';
import { LIMITS } from '../../core/size.ts';
import type { Post } from './post.ts';
import { BLANK } from './symbols.ts';

/** Rows of symbols. They may differ in length. */
export type Table = readonly (readonly string[])[];

const DELIMITERS = ['|', ';', ',', '\t'];

const isSpace = (symbol: string): boolean => /^\s$/.test(symbol);
const isFilled = (row: Table[number]): boolean => row.some((symbol) => symbol !== BLANK);
const indentOf = (table: Table): number =>
  table.filter(isFilled).reduce(
    (least, row) =>
      Math.min(
        least,
        row.findIndex((symbol) => symbol !== BLANK),
      ),
    Infinity,
  );

export const widthOf = (table: Table): number =>
  table.reduce((most, row) => Math.max(most, row.length), 0);

/** `full` takes every blank for a cell, and `bare` only those that stand between delimiters. */
export function cutLines({ lines }: Post): { full: Table; bare: Table } {
  const rows = lines.map(({ symbols }) => symbols);
  for (const delimiter of DELIMITERS) {
    const full = byDelimiter(rows, delimiter);
    if (full) return { full, bare: full.filter((_, y) => lines[y].kind === 'row') };
  }
  const spaced = rows.map((row) => row.map((symbol) => (isSpace(symbol) ? BLANK : symbol)));
  const bare = spaced.filter(isFilled).map((row) => row.filter((symbol) => symbol !== BLANK));
  const parity = indentOf(spaced) % 2;
  const isApart = spaced.every((row) => row.every((s, x) => x % 2 === parity || s === BLANK));
  return {
    full: isApart ? spaced.map((row) => row.filter((_, x) => x % 2 === parity)) : spaced,
    bare,
  };
}

function byDelimiter(rows: Table, delimiter: string): Table | undefined {
  if (!rows.some((row) => row.includes(delimiter))) return undefined;
  const fields = rows.map((row) => {
    const cells: string[][] = [[]];
    for (const symbol of row) {
      if (symbol === delimiter) cells.push([]);
      else if (!isSpace(symbol) && symbol !== '"') cells[cells.length - 1].push(symbol);
    }
    return cells;
  });
  if (fields.some((row) => row.some((field) => field.length > 1))) return undefined;
  const table = fields.map((row) => row.map(([symbol = BLANK]) => symbol));
  const hasBorders = (row: Table[number]): boolean => row[0] === BLANK && row.at(-1) === BLANK;
  const isBoxed = delimiter === '|' && table.every(hasBorders);
  return isBoxed ? table.map((row) => row.slice(1, -1)) : table;
}

/** Rectangles to try, those that keep the most cells first. */
export function candidateTables(full: Table, bare: Table, size: Grid | undefined): Table[] {
  const [first, last] = [full.findIndex(isFilled), full.findLastIndex(isFilled)];
  // An outer line with nothing on it is a row only where the stated height needs one.
  const needed = Math.min(first, Math.max((size?.height ?? 0) - (last + 1 - first), 0));
  const isRow = (row: Table[number], y: number): boolean =>
    (y >= first - needed && y <= last) || row.length > 1;
  const trimmed = (row: Table[number]): Table[number] =>
    row.slice(0, row.findLastIndex((symbol) => symbol !== BLANK) + 1);

  const indent = indentOf(full);
  const tables = [full.filter(isRow), full.slice(first - needed, last + 1), full.filter(isFilled)]
    .flatMap((table) => [table, table.map((row) => row.slice(indent))])
    .flatMap((table) => [table, table.map(trimmed)])
    .filter(isWithinLimits)
    .map((table) => padded(table, size));
  if (bare.every((row) => row.length === bare[0].length)) tables.push(bare);
  const suits = (table: Table): boolean =>
    !size || (table.length === size.height && widthOf(table) === size.width);
  return [...new Map(tables.filter(suits).map((table) => [table.join('\n'), table])).values()];
}

function isWithinLimits(table: Table): boolean {
  const [width, height] = [widthOf(table), table.length];
  return Math.max(width, height) <= LIMITS.side && width * height <= LIMITS.cells;
}

/** Editors and chats trim the spaces at the end of a line, and the blank lines at the end. */
function padded(table: Table, size: Grid | undefined): Table {
  const width = Math.max(widthOf(table), size?.width ?? 0);
  return Array.from({ length: Math.max(table.length, size?.height ?? 0) }, (_, y) =>
    Array.from({ length: width }, (_, x) => table[y]?.[x] ?? BLANK),
  );
}
