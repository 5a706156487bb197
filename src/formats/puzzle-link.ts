import { createGame, type Position } from '../core/game.ts';
import { neighbours } from '../core/grid.ts';
import { checkCell } from '../core/size.ts';
import { checkedByRules, checkVersion, refusal } from './errors.ts';
import { encodeNumbers, findNumbers } from './link-code.ts';

/** A position to solve, a layout that fits it, and perhaps the one cell that is asked about. */
export interface PuzzleLink {
  readonly position: Position;
  readonly mines: readonly number[];
  readonly cell?: number;
}

// A link stores one of these for each cell. The numbers follow from the mines, so they always fit.
const [OPEN, SAFE, MINE, FLAGGED_MINE] = [0, 1, 2, 3];

/** The fragment, without its `#`, of an address that opens this puzzle. */
export function makePuzzleLink({ position, mines, cell = -1 }: PuzzleLink): string {
  const kinds = position.cells.map((shown, at) => {
    if (mines.includes(at)) return shown === 'flag' ? FLAGGED_MINE : MINE;
    return typeof shown === 'number' ? OPEN : SAFE;
  });
  return `puzzle=${encodeNumbers('puzzle', [1, position.width, position.height, cell + 1, ...kinds])}`;
}

/** Reads a puzzle's link from its fragment or a whole address. Undefined if the text has none. */
export function parsePuzzleLink(text: string): PuzzleLink | undefined {
  const numbers = findNumbers('puzzle', text);
  if (!numbers) return undefined;
  const [version, width, height, asked, ...kinds] = numbers;
  checkVersion('The link', version);
  return checkedByRules('The link', () => {
    const mines = kinds.flatMap((kind, at) => (kind >= MINE ? at : []));
    const { mineCount } = createGame({ width, height, mines });
    if (kinds.length !== width * height)
      throw refusal('damaged', 'Its cells do not fill its board.');
    const cells = kinds.map((kind, at) => {
      if (kind !== OPEN) return kind === FLAGGED_MINE ? 'flag' : 'hidden';
      return neighbours({ width, height }, at).filter((next) => kinds[next] >= MINE).length;
    });
    const position = { width, height, mineCount, cells };
    if (asked === 0) return { position, mines };
    checkCell(position, asked - 1);
    return { position, mines, cell: asked - 1 };
  });
}
