import { checkInteger, MinewiseError, quote } from '../core/errors.ts';
import type { Position } from '../core/game.ts';
import { checkSize } from '../core/size.ts';

/** Checks a position's shape. Whether its numbers can all be true is for the count to say. */
export function checkPosition(position: Position): void {
  checkSize(position);
  const { width, height, cells } = position;
  if (!Array.isArray(cells)) {
    throw new MinewiseError('invalid-position', `cells must be an array, not ${quote(cells)}.`);
  }
  if (cells.length !== width * height) {
    const message = `A ${width}×${height} board has ${width * height} cells, not ${cells.length}.`;
    throw new MinewiseError('invalid-position', message);
  }
  for (let cell = 0; cell < cells.length; cell++) {
    const shown: unknown = cells[cell];
    if (typeof shown === 'string') continue;
    // Tested here first, so that a name is built only for the cell that is refused.
    if (typeof shown === 'number' && shown === (shown | 0) && shown >= 0 && shown <= 8) continue;
    checkInteger('invalid-position', `Cell ${cell}, unless it is a string,`, shown, 0, 8);
  }
}
