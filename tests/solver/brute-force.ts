// An oracle that shares nothing with the solver: it tries every layout. For about 20 covered cells.

/** The cells next to `cell`. */
export function cellsAround({ width, height }, cell) {
  const apart = (other) =>
    Math.max(
      Math.abs((other % width) - (cell % width)),
      Math.abs(Math.floor(other / width) - Math.floor(cell / width)),
    );
  return [...Array(width * height).keys()].filter((other) => apart(other) === 1);
}

/**
 * Every layout that fits, each as a list of mines. `clues` limits the open cells that are heeded;
 * with `total: false` any number of mines will do.
 */
export function allLayouts(position, { clues, total = true } = {}) {
  const { cells, mineCount } = position;
  const all = [...cells.keys()];
  const covered = all.filter((cell) => typeof cells[cell] !== 'number');
  if (covered.length > 24) throw new Error(`${covered.length} covered cells are too many to try.`);
  const bitsOf = (some) =>
    covered.reduce((bits, cell, bit) => (some.includes(cell) ? bits | (1 << bit) : bits), 0);
  const sums = (clues ?? all.filter((cell) => !covered.includes(cell))).map((clue) => ({
    bits: bitsOf(cellsAround(position, clue)),
    mines: cells[clue],
  }));
  if (total) sums.unshift({ bits: bitsOf(covered), mines: mineCount });

  const layouts = [];
  for (let layout = 0; layout < 2 ** covered.length; layout++) {
    if (sums.every(({ bits, mines }) => countBits(layout & bits) === mines)) {
      layouts.push(covered.filter((_, bit) => layout & (1 << bit)));
    }
  }
  return layouts;
}

/** Each cell's share of the layouts that fit, null where open; or undefined if none fits. */
export function bruteForceOdds(position, options) {
  const layouts = allLayouts(position, options);
  if (layouts.length === 0) return undefined;
  return position.cells.map((shown, cell) =>
    typeof shown === 'number'
      ? null
      : layouts.filter((mines) => mines.includes(cell)).length / layouts.length,
  );
}

function countBits(bits) {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
