import fc from 'fast-check';
import { mineProbabilities } from 'minewise/solver';
import { describe, expect, test } from 'vitest';
import { calibrate } from '../../bench/calibration.ts';
import { scatter } from '../../bench/scattered.ts';
import { positionOf } from '../pictures.ts';
import { bruteForceOdds } from './brute-force.ts';
import { codeOf, smallPositions } from './odds-positions.ts';

const LARGEST = { width: 100, height: 100 };
const sum = (values) => values.reduce((a, b) => a + b);
const cellsAt = (probabilities, chance) =>
  [...probabilities.keys()].filter((cell) => probabilities[cell] === chance);

describe('on the largest board, where layouts outnumber what a double holds', () => {
  function choose(cells, mines) {
    let ways = mines < 0 ? 0n : 1n;
    for (let i = 0; i < mines; i++) ways = (ways * BigInt(cells - i)) / BigInt(i + 1);
    return ways;
  }

  // 660 pairs of 1s, each with one mine between them (3 ways) or one on each side (25 ways).
  const band = ['.....', '.1.1.', '.....'].map((row) => row.repeat(20)).join(' ');
  const pairs = `${`${band} `.repeat(33)}${'.'.repeat(100)}`;

  test.each([660, 661, 700, 1000, 1419, 1420])('%i mines match exact arithmetic', (mineCount) => {
    let layouts = 0n;
    let between = 0n;
    for (let split = 0; split <= 660; split++) {
      const interior = mineCount - 660 - split;
      if (interior < 0 || interior > 100) continue;
      const frontier = choose(660, split) * 25n ** BigInt(split) * 3n ** BigInt(660 - split);
      layouts += frontier * choose(100, interior);
      between += frontier * choose(100, interior) * BigInt(660 - split);
    }
    const expected = Number((between * 10n ** 15n) / (layouts * 660n * 3n)) / 1e15;
    const { exact, probabilities } = mineProbabilities(positionOf(pairs, mineCount));
    expect(exact).toBe(true);
    expect(probabilities[102]).toBeCloseTo(expected, 10);
    expect(probabilities[102] === 0).toBe(between === 0n);
    expect(sum(probabilities)).toBeCloseTo(mineCount, 6);
  });

  test('a chance that is nearly 0 or 1 is not rounded to a certainty', () => {
    // These clues allow a few mines or many more, and each extra one is most unlikely here.
    const corner = `..1....2......
                    .31...4.3.4.5.
                    33.0..4.3.4.5.
                    ...24..2......
                    .33...3...23..
                    ..33444.3.322.`.split(/\s+/);
    const rows = Array.from({ length: 100 }, (_, y) => (corner[y] ?? '').padEnd(100, '.'));
    const oddsWith = (mines) => mineProbabilities(positionOf(rows.join(' '), mines)).probabilities;
    const [ordinary, sparse] = [oddsWith(2000), oddsWith(60)];
    expect(sparse.some((chance) => chance < 1 && chance > 1 - 1e-15)).toBe(true);
    expect(cellsAt(sparse, 0)).toEqual(cellsAt(ordinary, 0));
    expect(cellsAt(sparse, 1)).toEqual(cellsAt(ordinary, 1));
  });
});

test.each([1, 2, 3])('a wide tangle has the same exact odds upside down (board %i)', (seed) => {
  // Turning the board changes the order of counting, and so every state on the way.
  const { position } = scatter({ width: 30, height: 30, mineCount: 320 }, 30, seed);
  const upright = mineProbabilities(position);
  const turned = mineProbabilities({ ...position, cells: position.cells.toReversed() });
  expect([upright.exact, turned.exact]).toEqual([true, true]);
  const gaps = turned.probabilities.toReversed().map((p, cell) => p - upright.probabilities[cell]);
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1e-10);
  expect(sum(upright.probabilities)).toBeCloseTo(320, 8);
});

describe('past the work budget', () => {
  test('the odds are marked as estimates, and 0 and 1 are still proved', () => {
    let estimates = 0;
    const property = fc.property(smallPositions(12), fc.nat(1500), (position, budget) => {
      const { exact, probabilities } = mineProbabilities(position, { budget });
      if (!exact) estimates++;
      bruteForceOdds(position).forEach((truth, cell) => {
        const chance = probabilities[cell];
        if (truth === null || chance === 0 || chance === 1) expect(chance).toBe(truth);
        else if (exact) expect(chance).toBeCloseTo(truth, 10);
        else expect(chance > 0 && chance < 1).toBe(true);
      });
    });
    fc.assert(property, { seed: 4, numRuns: 600 });
    expect(estimates).toBeGreaterThan(50);
  });

  test('a position gets odds exactly when some layout fits it', () => {
    const codes = new Set();
    const change = fc.tuple(fc.nat(29), fc.integer({ min: -1, max: 1 }), fc.nat(2));
    const property = fc.property(smallPositions(12), change, (real, [at, by, extraMines]) => {
      const cells = real.cells.map((shown, cell) =>
        cell === at && typeof shown === 'number' ? Math.min(Math.abs(shown + by), 8) : shown,
      );
      const mineCount = Math.min(real.mineCount + extraMines, cells.length - 1);
      const position = { ...real, cells, mineCount };
      const code = codeOf(() => mineProbabilities(position, { budget: 0 }));
      expect(code === undefined).toBe(bruteForceOdds(position) !== undefined);
      codes.add(code);
    });
    fc.assert(property, { seed: 5, numRuns: 1500 });
    expect(codes.size).toBe(3);
  });

  test('one wrong number in a tangle is refused just as it is within the budget', () => {
    const { position } = scatter({ width: 16, height: 16, mineCount: 90 }, 55, 1);
    position.cells.forEach((shown, cell) => {
      if (typeof shown !== 'number' || shown === 8) return;
      const changed = { ...position, cells: position.cells.with(cell, shown + 1) };
      const outcome = (options) => codeOf(() => mineProbabilities(changed, options));
      expect(outcome({ budget: 0 })).toBe(outcome({}));
    });
  });

  test.each([1, 2, 3])('the estimates are near the exact odds (board %i)', (seed) => {
    const { position } = scatter({ width: 30, height: 16, mineCount: 99 }, 25, seed);
    const truth = mineProbabilities(position);
    const { exact, probabilities } = mineProbabilities(position, { budget: 0 });
    expect([truth.exact, exact]).toEqual([true, false]);
    const errors = probabilities.map((chance, cell) =>
      Math.abs(chance - truth.probabilities[cell]),
    );
    expect(sum(errors) / errors.length).toBeLessThan(0.025);
  });

  test('cells that are estimated as nearly certain are wrong about as often as they say', () => {
    const { bands } = calibrate([1], { budget: 0 });
    const total = (some, key) => sum(some.map((band) => band[key]));
    const [low, high] = [bands.slice(0, 2), bands.slice(-2)];
    const cells = total([...low, ...high], 'cells');
    const wrong = total(low, 'mines') + total(high, 'cells') - total(high, 'mines');
    const expected = total(low, 'expected') + total(high, 'cells') - total(high, 'expected');
    expect(cells).toBeGreaterThan(100);
    expect(wrong).toBeLessThan(2 * expected);
  });

  describe('a tangle across the largest board', () => {
    const { position, mines } = scatter({ ...LARGEST, mineCount: 3500 }, 30, 1);

    test('gets the same estimates each time, true to the total and to the hidden layout', () => {
      const { exact, probabilities } = mineProbabilities(position);
      expect(exact).toBe(false);
      expect(mineProbabilities(position).probabilities).toEqual(probabilities);
      expect(Math.abs(sum(probabilities) - 3500)).toBeLessThan(10);
      expect(cellsAt(probabilities, 0).filter((cell) => mines.has(cell))).toEqual([]);
      expect(cellsAt(probabilities, 1).filter((cell) => !mines.has(cell))).toEqual([]);
    });

    test.each([1000, 7000])('is still refused with %i mines', (mineCount) => {
      const call = () => mineProbabilities({ ...position, mineCount }, { budget: 0 });
      expect(codeOf(call)).toBe('impossible-mine-total');
    });
  });
});
