// A position while it is being entered.
import { LIMITS, type Position } from 'minewise/core';

export type CellValue = Position['cells'][number];

interface Draft {
  /** The fields as they are typed. */
  readonly fields: Readonly<Record<'width' | 'height' | 'mineCount', string>>;
  /** The last size that was valid. */
  readonly width: number;
  readonly height: number;
  /** By row and column. Cells outside the size are kept, since typing 30 passes through 3. */
  readonly rows: readonly (readonly CellValue[] | undefined)[];
}

type DraftAction =
  | { readonly type: 'field'; readonly name: keyof Draft['fields']; readonly text: string }
  | { readonly type: 'cell'; readonly cell: number; readonly value: CellValue }
  | { readonly type: 'clear' };

export function draftOf({ width, height, mineCount, cells }: Position): Draft {
  return {
    fields: { width: `${width}`, height: `${height}`, mineCount: `${mineCount ?? ''}` },
    width,
    height,
    rows: Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)),
  };
}

export function editDraft(draft: Draft, action: DraftAction): Draft {
  switch (action.type) {
    case 'field': {
      const fields = { ...draft.fields, [action.name]: action.text };
      return { ...draft, fields, ...sizeIn(fields) };
    }
    case 'cell': {
      const [x, y] = [action.cell % draft.width, Math.floor(action.cell / draft.width)];
      const row = Object.assign([...(draft.rows[y] ?? [])], { [x]: action.value });
      return { ...draft, rows: Object.assign([...draft.rows], { [y]: row }) };
    }
    case 'clear':
      return { ...draft, rows: [] };
  }
}

export function cellsOf({ width, height, rows }: Omit<Draft, 'fields'>): CellValue[] {
  return Array.from(
    { length: width * height },
    (_, cell) => rows[Math.floor(cell / width)]?.[cell % width] ?? 'hidden',
  );
}

/** The size that the fields give, if a board can have it. */
export function sizeIn(fields: Draft['fields']): Pick<Draft, 'width' | 'height'> | undefined {
  const [width = 0, height = 0] = [fields.width, fields.height].map(wholeNumber);
  const isSide = (side: number): boolean => side >= 1 && side <= LIMITS.side;
  return isSide(width) && isSide(height) && width * height <= LIMITS.cells
    ? { width, height }
    : undefined;
}

/** A Chinese keyboard may type full-width digits. */
export function wholeNumber(text: string): number | undefined {
  const digits = text.normalize('NFKC').trim();
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}
