import assert from 'node:assert/strict';
import { findHint } from 'minewise/solver';
import { readSolvedPositions } from '../solved-positions.ts';
import type { Suite } from '../suite.ts';

/** A position's id names its kind, and so the levels of proof that a safe cell takes there. */
const LEVELS: Record<string, (number | undefined)[]> = {
  mid: [1, 2],
  stuck: [1, 3, 4],
  count: [1, 4],
  guess: [undefined],
};

const suite: Suite = (folder) =>
  readSolvedPositions(folder, 'positions.jsonl').map(({ id, position, probabilities }) => ({
    name: id,
    check() {
      const { cell, risk, proof } = findHint(position, { safeOnly: true });
      const kind = Object.keys(LEVELS).find((name) => id.includes(name)) ?? '';
      assert.ok(LEVELS[kind].includes(proof?.level), `the technique is ${proof?.technique}`);
      assert.ok(Math.abs(risk - Number(probabilities[cell])) < 1e-6, `the risk is ${risk}`);
    },
  }));

export default suite;
