import fc from 'fast-check';
import { mineProbabilities } from 'minewise/solver';
import { describe, expect, test } from 'vitest';
import { chanceAllSafe } from '../../src/solver/odds/index.ts';
import { positionOf } from '../pictures.ts';
import { allLayouts, bruteForceOdds } from './brute-force.ts';
import { codeOf, smallPositions } from './odds-positions.ts';

const oddsOf = (picture, mineCount) => mineProbabilities(positionOf(picture, mineCount));

/** Certainties must be matched exactly, and nothing else may pass for one. */
function expectChance(actual, expected) {
  if ([null, 0, 1].some((sure) => sure === actual || sure === expected)) {
    expect(actual).toBe(expected);
  } else expect(actual).toBeCloseTo(expected, 10);
}

function expectOdds(actual, expected) {
  expect(actual).toHaveLength(expected.length);
  expected.forEach((chance, cell) => expectChance(actual[cell], chance));
}

describe('the odds', () => {
  test('come from plain Node, with no DOM', () => {
    expect(globalThis.document).toBeUndefined();
    expect(oddsOf('... 121', 2)).toEqual({
      exact: true,
      probabilities: [1, 0, 1, null, null, null],
    });
  });

  test('of an untouched board are its density', () => {
    expectOdds(oddsOf('.... ....', 2).probabilities, Array(8).fill(1 / 4));
  });

  test('favour the arrangement that leaves more ways to place the other mines', () => {
    // One mine between the 1s leaves four ways to place the other; one at each end leaves one.
    const { probabilities } = oddsOf('.1.1.....', 2);
    expectOdds(probabilities, [0.2, null, 0.8, null, 0.2, 0.2, 0.2, 0.2, 0.2]);
  });

  test('are settled by the mine total when the numbers alone leave a choice', () => {
    expect(oddsOf('.1.1.', 1).probabilities).toEqual([0, null, 1, null, 0]);
    expect(oddsOf('.1.1.', 2).probabilities).toEqual([1, null, 0, null, 1]);
  });

  test('treat every string as covered, so a wrong flag changes nothing', () => {
    const position = { width: 3, height: 2, mineCount: 2, cells: ['7', 'flag', '', 1, 2, 1] };
    expect(mineProbabilities(position)).toEqual(oddsOf('... 121', 2));
  });

  test('match brute force: safe if and only if no layout has a mine there', () => {
    const property = fc.property(smallPositions(), (position) => {
      const { exact, probabilities } = mineProbabilities(position);
      expect(exact).toBe(true);
      expectOdds(probabilities, bruteForceOdds(position));
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });

  test('match brute force, or are refused as it is, after a number or the total is changed', () => {
    const change = fc.record({ cell: fc.nat(30), by: fc.constantFrom(-1, 1) });
    const property = fc.property(smallPositions(11), change, (original, { cell, by }) => {
      const position = { ...original, cells: [...original.cells] };
      if (typeof position.cells[cell] !== 'number') position.mineCount += by;
      else position.cells[cell] = (position.cells[cell] + by + 9) % 9;
      fc.pre(position.mineCount >= 0 && position.mineCount < position.cells.length);
      const expected = bruteForceOdds(position);
      if (expected) return expectOdds(mineProbabilities(position).probabilities, expected);
      const numbersAgree = allLayouts(position, { total: false }).length > 0;
      expect(codeOf(() => mineProbabilities(position))).toBe(
        numbersAgree ? 'impossible-mine-total' : 'contradictory-position',
      );
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  test('of several cells all being safe match brute force', () => {
    const picks = fc.array(fc.nat(), { maxLength: 4 });
    const property = fc.property(smallPositions(12), picks, (position, picked) => {
      const cells = picked.map((pick) => pick % position.cells.length);
      const layouts = allLayouts(position);
      const clear = layouts.filter((mines) => !cells.some((cell) => mines.includes(cell)));
      expectChance(chanceAllSafe(position, cells), clear.length / layouts.length);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});

describe('a position is refused', () => {
  const good = positionOf('.1.', 1);

  test.each([
    ['invalid-size', null, /must be an object/],
    ['invalid-size', { ...good, width: 256 }, /width/],
    ['invalid-mine-count', { ...good, mineCount: 1.5 }, /mineCount/],
    ['invalid-position', { ...good, cells: '.1.' }, /must be an array/],
    ['invalid-position', { ...good, cells: [1] }, /3 cells, not 1/],
    ['invalid-position', { ...good, cells: ['', 9, ''] }, /Cell 1.*not 9/],
    ['invalid-position', { ...good, cells: ['', NaN, ''] }, /Cell 1.*not NaN/],
    ['invalid-position', { ...good, cells: [null, 1, ''] }, /Cell 0.*not null/],
    ['contradictory-position', positionOf('... ..4', 4), /the 4 at row 2, column 3/],
    ['contradictory-position', positionOf('.. 12', 2), /row 2/],
    ['impossible-mine-total', positionOf('.1.', 2), /total of 2/],
    ['impossible-mine-total', positionOf('.2..', 1), /total of 1/],
  ])('as %s: %j', (code, position, message) => {
    expect(codeOf(() => mineProbabilities(position))).toBe(code);
    expect(() => mineProbabilities(position)).toThrow(message);
  });

  test.each([null, { budget: -1 }, { budget: Infinity }])('with the options %o', (options) => {
    expect(codeOf(() => mineProbabilities(good, options))).toBe('invalid-options');
  });
});
