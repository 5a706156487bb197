import assert from 'node:assert/strict';
import { mineProbabilities } from 'minewise/solver';
import { POSITION_FILES, readSolvedPositions } from '../solved-positions.ts';
import type { Suite } from '../suite.ts';

const isOpenOrCertain = (chance: number | null) => chance === null || chance === 0 || chance === 1;

const suite: Suite = (folder) =>
  POSITION_FILES.flatMap((file) => readSolvedPositions(folder, file)).map((solved) => ({
    name: solved.id,
    check() {
      const { exact, probabilities } = mineProbabilities(solved.position);
      assert.ok(exact, 'the odds are only estimates');
      assert.equal(probabilities.length, solved.probabilities.length);
      solved.probabilities.forEach((expected, cell) => {
        const actual = probabilities[cell];
        const agrees =
          isOpenOrCertain(expected) || isOpenOrCertain(actual)
            ? actual === expected
            : Math.abs(Number(actual) - Number(expected)) <= 1e-6;
        assert.ok(agrees, `cell ${cell} has ${actual}, not ${expected}`);
      });
    },
  }));

export default suite;
