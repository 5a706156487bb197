import assert from 'node:assert/strict';
import { mineProbabilities } from 'minewise/solver';
import { cellsAround } from './brute-force.ts';

/** The covered cells without a flag that can be known. */
export function answersOf(position) {
  const { probabilities } = mineProbabilities(position);
  return [...position.cells.keys()].filter(
    (cell) => position.cells[cell] === 'hidden' && [0, 1].includes(probabilities[cell]),
  );
}

/** The layout has the position's mine total, its numbers, and a mine under each flag. */
export function expectFits(position, mines) {
  assert.equal(new Set(mines).size, position.mineCount ?? mines.length, 'the mine total');
  position.cells.forEach((shown, cell) => {
    if (shown === 'flag') assert.ok(mines.includes(cell), `a mine under flag ${cell}`);
    if (typeof shown !== 'number') return;
    assert.ok(!mines.includes(cell), `no mine on open cell ${cell}`);
    const around = cellsAround(position, cell).filter((next) => mines.includes(next));
    assert.equal(around.length, shown, `the number at ${cell}`);
  });
}

/** The puzzle fits its layout, each flag can be proved, and there is something to find. */
export function expectFair({ position, mines, cell }) {
  expectFits(position, mines);
  const { probabilities } = mineProbabilities(position);
  position.cells.forEach((shown, flag) => {
    if (shown === 'flag') assert.equal(probabilities[flag], 1, `flag ${flag} is provable`);
  });
  const answers = answersOf(position);
  assert.ok(cell === undefined ? answers.length > 0 : answers.includes(cell), 'there is an answer');
}
