import type { Grid } from '../../core/grid.ts';

/** The cells at most `reach` steps from `centre`, itself included, in reading order. */
export function squareAround({ width, height }: Grid, centre: number, reach: number): number[] {
  const [x, y] = [centre % width, Math.floor(centre / width)];
  const cells: number[] = [];
  for (let row = Math.max(y - reach, 0); row <= Math.min(y + reach, height - 1); row++) {
    for (let column = Math.max(x - reach, 0); column <= Math.min(x + reach, width - 1); column++) {
      cells.push(row * width + column);
    }
  }
  return cells;
}
