// Finds a typed board in a post: its rows, and what the lines around them say of its size.
import type { Grid } from '../../core/grid.ts';
import { isKnown, symbolsOf } from './symbols.ts';

export interface Post {
  /** From the first line that could be a row to the last, with the blank lines around them. */
  readonly lines: readonly Line[];
  readonly size?: Grid;
  /** `isLeft`: the flags are not counted in it. */
  readonly total?: { readonly count: number; readonly isLeft: boolean };
}

interface Line {
  readonly text: string;
  readonly symbols: readonly string[];
  readonly kind: 'row' | 'blank' | 'remark';
}

/** A code fence, a box's border, or the line under a Markdown table's head. */
const RULE = /^(?:```\w*|\+[-+=]+\+|(?=.*\|)(?=.*[-:]-)[-:|\s]+)$/;
const SPOILERS = /^(?:\|\|\s?(?::\w+:|[^|\s]{1,3})\s?\|\||[^|])*$/u;
const SIZE = /^(\d{1,5}) ?[x×] ?(\d{1,5})(?: ?[x×/] ?(\d{1,9}))?$/i;
/** The whole line must state it: "I have flagged 2 mines" is no total. */
const TOTAL =
  /^(?:\d+ ?[x×] ?\d+[,;]? )?(?:(?:total )?(?:mines?|bombs?|雷数?)(?: total| left| remaining)? ?[:=]? ?(\d{1,9})|(\d{1,9}) ?(?:mines?|bombs?|[个颗]?雷)(?: in total| total| left| remaining)?)\.?$/i;

export const isSeparator = (symbol: string): boolean => /^[\s,;|"]$/.test(symbol);

const cellsIn = ({ symbols }: Pick<Line, 'symbols'>): number =>
  symbols.filter((symbol) => !isSeparator(symbol)).length;

export function readPost(text: string): Post {
  let texts = text
    .replace(/\r?\n$/, '')
    .split(/\r\n|\r|\n/)
    .map((line) => line.replace(/^\s*(?:> ?)+/, ''))
    .filter((line) => !RULE.test(line.trim()));
  if (texts.every((line) => SPOILERS.test(line))) {
    texts = texts.map((line) => line.replace(/\|\|\s?([^|\s]+)\s?\|\|/g, '$1'));
  }

  let total: Post['total'];
  const lines = classify(
    texts.filter((line) => {
      const [stated, before, after] = TOTAL.exec(line.normalize('NFKC').trim()) ?? [];
      if (stated) total = { count: Number(before ?? after), isLeft: /left|remain/i.test(stated) };
      return !stated;
    }),
  );

  const rows = lines.filter(({ kind }) => kind === 'row');
  const sizeLine = [rows[0], rows.at(-1)].find((line) => line && statesSize(line, rows));
  const [, width, height, count] = SIZE.exec(sizeLine?.text.trim() ?? '') ?? [];
  return {
    lines: aroundRows(
      lines.map((line) => (line === sizeLine ? { ...line, kind: 'remark' } : line)),
    ),
    ...(sizeLine && { size: { width: Number(width), height: Number(height) } }),
    total: count === undefined ? total : { count: Number(count), isLeft: false },
  };
}

/** A remark is mostly words. Letters that stand for cells, here or anywhere, make no word. */
function classify(texts: readonly string[]): Line[] {
  const lines = texts.map((text) => ({ text, symbols: symbolsOf(text) }));
  const isRemark = (symbols: readonly string[], isCell: (symbol: string) => boolean): boolean => {
    const shown = symbols.map((symbol) => (symbol.startsWith(':') ? ':' : symbol)).join('');
    const words = (shown.match(/\p{L}{2,}/gu) ?? []).map((word) => [...word]);
    const hasWord = words.some((word) => new Set(word).size > 1 && !word.every(isCell));
    return hasWord && 2 * words.flat().length >= cellsIn({ symbols });
  };
  const inRows = new Set(
    lines.flatMap(({ symbols }) => (isRemark(symbols, isKnown) ? [] : symbols)),
  );
  return lines.map((line) => {
    if (line.text.trim() === '') return { ...line, kind: 'blank' };
    const isCell = (symbol: string): boolean => isKnown(symbol) || inRows.has(symbol);
    return { ...line, kind: isRemark(line.symbols, isCell) ? 'remark' : 'row' };
  });
}

/** `1x1x2` can be a row too. It is a size if it suits the other rows, or cannot be one of them. */
function statesSize(line: Line, rows: readonly Line[]): boolean {
  const text = line.text.trim();
  const [, width, height, count] = (SIZE.exec(text) ?? []).map(Number);
  if (width === undefined) return false;
  // A corner has three neighbours.
  if (/^[4-8]|9|[4-8]$/.test(text) && !/\s/.test(text)) return true;
  const others = rows.filter((row) => row !== line);
  const suits = others.length <= height && others.every((row) => cellsIn(row) <= width);
  if (Number.isNaN(count)) return suits && (others.length === height || cellsIn(line) !== width);
  return (
    suits || !others.some((row) => row.symbols.includes('x') || cellsIn(row) === cellsIn(line))
  );
}

function aroundRows(lines: readonly Line[]): Line[] {
  const width = lines
    .filter(({ kind }) => kind === 'row')
    .reduce((most, row) => Math.max(most, cellsIn(row)), 3);
  // A word in a row does not make it a remark, to be passed over in silence.
  const holdsRow = ({ kind, text }: Line): boolean =>
    kind === 'row' ||
    (!SIZE.test(text.trim()) &&
      text.split(/\p{L}{2,}/u).some((part) => cellsIn({ symbols: symbolsOf(part) }) >= width));
  let first = lines.findIndex(holdsRow);
  let last = lines.findLastIndex(holdsRow);
  if (first < 0) return [];
  while (lines[first - 1]?.kind === 'blank') first--;
  while (lines[last + 1]?.kind === 'blank') last++;
  return lines.slice(first, last + 1);
}
