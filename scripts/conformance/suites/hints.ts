import assert from 'node:assert/strict';
import { findHint, type Hint } from 'minewise/solver';
import { readSolvedPositions } from '../solved-positions.ts';
import type { Suite } from '../suite.ts';

/** A position's id names its kind, and so what it takes to find a safe cell there. */
const REASONS: Record<string, Hint['reason'][]> = {
  mid: ['oneClue', 'twoClues'],
  stuck: ['severalClues'],
  count: ['mineTotal'],
  guess: ['noProof'],
};

const suite: Suite = (folder) =>
  readSolvedPositions(folder, 'positions.jsonl').map(({ id, position, probabilities }) => ({
    name: id,
    check() {
      const { cell, risk, reason } = findHint(position, { safeOnly: true });
      const kind = Object.keys(REASONS).find((name) => id.includes(name)) ?? '';
      assert.ok(REASONS[kind].includes(reason), `the reason is ${reason}`);
      assert.ok(Math.abs(risk - Number(probabilities[cell])) < 1e-6, `the risk is ${risk}`);
    },
  }));

export default suite;
