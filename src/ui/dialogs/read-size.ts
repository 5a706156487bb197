import { LIMITS, type Size } from '../../core/size.ts';
import type { Messages } from '../../i18n/index.ts';

export type Typed = Readonly<Record<keyof Size, string>>;

/** Reads digits as people type them: full-width, or with stray spaces. Anything else is NaN. */
function readWhole(text: string): number {
  const digits = text.normalize('NFKC').replace(/\s/g, '');
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** The size that was typed, and a message for each field that makes it impossible. */
export function readSize(typed: Typed, t: Messages): { size: Size; faults: Partial<Typed> } {
  const [width, height, mineCount] = [typed.width, typed.height, typed.mineCount].map(readWhole);
  const size = { width, height, mineCount };
  const cells = width * height;
  const check = (value: number, most: number): string | undefined =>
    value >= 1 && value <= most ? undefined : t.outOfRange(1, most);

  const faults = { width: check(width, LIMITS.side), height: check(height, LIMITS.side) };
  if (!faults.width && !faults.height) {
    if (cells > LIMITS.cells) faults.height = t.tooManyCells(cells, LIMITS.cells);
    if (cells < 2) faults.height = t.tooFewCells;
  }
  const room = faults.width || faults.height ? LIMITS.cells : cells;
  return { size, faults: { ...faults, mineCount: check(mineCount, room - 1) } };
}
