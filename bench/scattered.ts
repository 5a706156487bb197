import type { Position, Size } from 'minewise/core';
import { neighbours } from '../src/core/grid.ts';
import { layMines } from '../src/core/layout.ts';
import { createRandom } from '../src/core/random.ts';

/**
 * A position that play does not reach: each safe cell is open by chance, and no 0 spreads. Its
 * clues form one tangle across the board, the worst case for counting.
 */
export function scatter(size: Size, percentOpen: number, seed: number) {
  const random = createRandom(seed);
  const mines = new Set(layMines(size, [], random));
  const cells = Array.from({ length: size.width * size.height }, (_, cell) =>
    mines.has(cell) || random(100) >= percentOpen
      ? 'hidden'
      : neighbours(size, cell).filter((next) => mines.has(next)).length,
  );
  const position: Position = { ...size, cells };
  return { position, mines };
}
