// Turns a position into a draft and back, and makes the changes that the editor offers.
import { cutSides, LIMITS, withUnseenSides, type CutSides, type Position } from 'minewise/core';
import type { UnclearSymbol } from 'minewise/formats';
import type { CellValue, Draft } from '../storage/draft.ts';

export type Field = keyof Draft['fields'];

const valueOf = (cell: Position['cells'][number]): CellValue => {
  if (typeof cell === 'number' || cell === 'unseen') return cell as CellValue;
  return cell === 'flag' ? 'flag' : 'hidden';
};

const allSides = (isCut: boolean): CutSides => ({
  top: isCut,
  right: isCut,
  bottom: isCut,
  left: isCut,
});

/**
 * The sides where the board goes on. Until they are known, a board with no total may be part of one:
 * a wall that is not there would give a wrong "safe".
 */
export const cutOf = ({ cut, fields }: Draft): CutSides =>
  cut ?? allSides(fields.mineCount.trim() === '');

/** A draft of exactly these cells. */
export function draftOfCells(position: Position, cut: CutSides): Draft {
  const { width, height, mineCount, cells } = position;
  return {
    fields: { width: `${width}`, height: `${height}`, mineCount: `${mineCount ?? ''}` },
    width,
    height,
    rows: Array.from({ length: height }, (_, y) =>
      cells.slice(y * width, (y + 1) * width).map(valueOf),
    ),
    cut,
    unclear: [],
    doubtful: [],
  };
}

/** A draft in which each outer row of unseen cells has become a side that is cut. */
export function draftOf(position: Position, unclear: readonly UnclearSymbol[] = []): Draft {
  const isSeen = position.cells.some((cell) => cell !== 'unseen');
  const cut = isSeen ? cutSides(position) : allSides(false);
  const [left, top] = [Number(cut.left), Number(cut.top)];
  const width = position.width - left - Number(cut.right);
  const height = position.height - top - Number(cut.bottom);
  const sources = Array.from(
    { length: width * height },
    (_, cell) => (Math.floor(cell / width) + top) * position.width + (cell % width) + left,
  );
  const cells = sources.map((source) => position.cells[source]);
  const inner = new Map(sources.map((source, cell) => [source, cell]));
  return {
    ...draftOfCells({ ...position, width, height, cells }, cut),
    unclear: unclear.map(({ symbol, meanings, cells }) => ({
      symbol,
      meanings: meanings.map(valueOf),
      cells: cells.flatMap((cell) => inner.get(cell) ?? []),
    })),
  };
}

/** The cells that the editor shows. */
export function boardOf({
  width,
  height,
  rows,
}: Pick<Draft, 'width' | 'height' | 'rows'>): Position {
  const cells = Array.from(
    { length: width * height },
    (_, cell) => rows[Math.floor(cell / width)]?.[cell % width] ?? 'hidden',
  );
  return { width, height, cells };
}

/** The position for the solver: a side that is cut has a row of unseen cells beyond it. */
export function positionOf(draft: Draft): Position {
  const mineCount = wholeNumber(draft.fields.mineCount);
  const board = { ...boardOf(draft), ...(mineCount !== undefined && { mineCount }) };
  return withUnseenSides(board, cutOf(draft));
}

/** The editor's cell for a cell of `positionOf(draft)`, unless that lies beyond a side. */
export function innerCell(draft: Draft, cell: number): number | undefined {
  const { width, height } = draft;
  const cut = cutOf(draft);
  const outerWidth = width + Number(cut.left) + Number(cut.right);
  const x = (cell % outerWidth) - Number(cut.left);
  const y = Math.floor(cell / outerWidth) - Number(cut.top);
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
}

/** Gives the cells a value. The player has now seen to them, so they are no longer in question. */
export function withCells(draft: Draft, cells: readonly number[], value: CellValue): Draft {
  const rows = Array.from({ length: Math.max(draft.height, draft.rows.length) }, (_, y) => {
    const row = draft.rows[y] ?? [];
    return Array.from({ length: Math.max(draft.width, row.length) }, (_, x) => row[x] ?? 'hidden');
  });
  for (const cell of cells) rows[Math.floor(cell / draft.width)][cell % draft.width] = value;
  const changed = new Set(cells);
  const others = (list: readonly number[]): number[] => list.filter((cell) => !changed.has(cell));
  const unclear = draft.unclear
    .map((symbol) => ({ ...symbol, cells: others(symbol.cells) }))
    .filter((symbol) => symbol.cells.length > 0);
  return { ...draft, rows, unclear, doubtful: others(draft.doubtful) };
}

/** The cells that look like `cell` in the picture and were read as it was, with `cell` itself. */
export function lookalikes(draft: Draft, cell: number): number[] {
  const { cells } = boardOf(draft);
  const group = draft.picture?.groups.find((members) => members.includes(cell)) ?? [cell];
  return group.filter((member) => cells[member] === cells[cell]);
}

export function withField(draft: Draft, name: Field, text: string): Draft {
  const fields = { ...draft.fields, [name]: text };
  const { width, height } = sizeIn(fields) ?? draft;
  const moved = (cells: readonly number[]): number[] =>
    cells
      .map((cell) => [cell % draft.width, Math.floor(cell / draft.width)])
      .flatMap(([x, y]) => (x < width && y < height ? y * width + x : []));
  const unclear = draft.unclear.map((symbol) => ({ ...symbol, cells: moved(symbol.cells) }));
  return { ...draft, fields, width, height, unclear, doubtful: moved(draft.doubtful) };
}

export const cleared = ({ picture, cut, ...draft }: Draft): Draft => ({
  ...draft,
  rows: [],
  unclear: [],
  doubtful: [],
});

export const isBlank = ({ rows }: Draft): boolean => rows.flat().every((cell) => cell === 'hidden');

export const isSize = ({ width, height }: Pick<Draft, 'width' | 'height'>): boolean =>
  [width, height].every((side) => side >= 1 && side <= LIMITS.side) &&
  width * height <= LIMITS.cells;

/** The size that the fields give, if a board can have it. */
export function sizeIn(
  fields: Record<'width' | 'height', string>,
): Pick<Draft, 'width' | 'height'> | undefined {
  const [width = 0, height = 0] = [fields.width, fields.height].map(wholeNumber);
  return isSize({ width, height }) ? { width, height } : undefined;
}

/** A Chinese keyboard may type full-width digits. */
export function wholeNumber(text: string): number | undefined {
  const digits = text.normalize('NFKC').trim();
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}
