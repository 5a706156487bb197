import { isFlagged, type Position } from '../core/game.ts';
import { checkPosition } from '../core/position.ts';
import { checkCell, checkGrid } from '../core/size.ts';
import { checkedByRules, checkVersion, refusal } from './errors.ts';
import { encodeNumbers, findNumbers } from './link-code.ts';

/** A position, or part of one, and perhaps the cell whose proof it opens at. It holds no layout. */
export interface PositionLink {
  readonly position: Position;
  readonly cell?: number;
}

// A link stores a place in this list, so the order is part of the format.
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 'hidden', 'flag', 'unseen'] as const;

/** The fragment, without its `#`, of an address that opens this position at its answer. */
export function makePositionLink({ position, cell }: PositionLink): string {
  checkPosition(position);
  if (cell !== undefined) checkCell(position, cell);
  const { width, height, mineCount = -1, cells } = position;
  // A run of equal cells is one number, so that a covered board makes a short link.
  const runs: number[] = [];
  for (const shown of cells) {
    const isCovered = typeof shown !== 'number' && shown !== 'unseen';
    const kind = CELLS.indexOf(isCovered ? (isFlagged(shown) ? 'flag' : 'hidden') : (shown as 0));
    if ((runs.at(-1) ?? -1) % CELLS.length === kind) runs[runs.length - 1] += CELLS.length;
    else runs.push(kind);
  }
  const numbers = [1, width, height, mineCount + 1, (cell ?? -1) + 1, ...runs];
  return `position=${encodeNumbers('position', numbers)}`;
}

/** Reads a position's link from its fragment or a whole address. Undefined if the text has none. */
export function parsePositionLink(text: string): PositionLink | undefined {
  const numbers = findNumbers('position', text);
  if (!numbers) return undefined;
  const [version, width, height, total, asked, ...runs] = numbers;
  checkVersion('The link', version);
  return checkedByRules('The link', () => {
    checkGrid({ width, height });
    const lengths = runs.map((run) => Math.floor(run / CELLS.length) + 1);
    if (lengths.reduce((sum, length) => sum + length, 0) !== width * height) {
      throw refusal('damaged', 'Its cells do not fill its board.');
    }
    const cells = runs.flatMap((run, at) =>
      new Array<(typeof CELLS)[number]>(lengths[at]).fill(CELLS[run % CELLS.length]),
    );
    const position = { width, height, ...(total > 0 && { mineCount: total - 1 }), cells };
    checkPosition(position);
    if (asked === 0) return { position };
    checkCell(position, asked - 1);
    return { position, cell: asked - 1 };
  });
}
