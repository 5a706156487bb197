import { LIMITS } from '../../core/size.ts';

const LOG_FACTORIAL = new Float64Array(LIMITS.cells + 1);
for (let n = 2; n <= LIMITS.cells; n++) LOG_FACTORIAL[n] = LOG_FACTORIAL[n - 1] + Math.log(n);

/** The logarithm of the ways to put `mines` on `cells`. */
export const logChoose = (cells: number, mines: number): number =>
  LOG_FACTORIAL[cells] - LOG_FACTORIAL[mines] - LOG_FACTORIAL[cells - mines];

/** The ways to put mines on up to eight cells: `CHOOSE[cells][mines]`. */
export const CHOOSE: readonly (readonly number[])[] = Array.from({ length: 9 }, (_, cells) =>
  Array.from({ length: cells + 1 }, (_, mines) => Math.round(Math.exp(logChoose(cells, mines)))),
);
