import type { Grid } from '../core/grid.ts';

const BITS = [1, 2, 4, 8, 16, 32, 64, 128, 256];

/** A number as the powers of two that add up to it: 24 is `8 16`. sizes.css adds them up again. */
const inBits = (value: number): string => BITS.filter((bit) => Math.round(value) & bit).join(' ');

/**
 * Gives the CSS a board's columns, rows and cell size. They cannot travel in a `style` attribute,
 * which a strict content security policy drops from a server's markup.
 */
export const sizeAttributes = (
  { width, height }: Grid,
  transposed = false,
  cellSize?: number,
): Record<string, string | undefined> => ({
  'data-mw-columns': inBits(transposed ? height : width),
  'data-mw-rows': inBits(transposed ? width : height),
  'data-mw-cell': cellSize ? inBits(Math.min(cellSize, 511)) : undefined,
});
