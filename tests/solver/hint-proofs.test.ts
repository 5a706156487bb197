import fc from 'fast-check';
import { createGame, GRADES, isOver, play, PRESETS } from 'minewise/core';
import { findHint, generateNoGuess } from 'minewise/solver';
import { describe, expect, it } from 'vitest';
import { bruteForceOdds } from './brute-force.ts';
import { checkProof } from './check-proof.ts';
import { positions } from './small-positions.ts';

/** Checks the hint for each of many positions, which between them call for every level of proof. */
function forHints(check) {
  const levels = new Set();
  fc.assert(
    fc.property(positions, fc.boolean(), fc.nat(19), (position, safeOnly, near) => {
      const hint = findHint(position, { safeOnly, near });
      levels.add(hint.proof?.level);
      check(position, hint, safeOnly);
    }),
    { seed: 7, numRuns: 500 },
  );
  expect(levels.size, 'every level came up, and a guess').toBe(5);
}

describe('against brute force, a hint', () => {
  it('comes with a valid proof of its cell', () => {
    forHints((position, { kind, cell, proof }) => {
      if (kind === 'guess') return expect(proof).toBeNull();
      checkProof(position, proof, (mine) => bruteForceOdds(position)[mine] === 1);
      expect(kind === 'safe' ? proof.safe : proof.mines).toContain(cell);
    });
  });

  it('gives the true risk, guesses only when it must, and puts a wrong flag first', () => {
    forHints((position, hint, safeOnly) => {
      const odds = bruteForceOdds(position);
      const flagged = (cell) => position.cells[cell] === 'flag';
      const isNews = (risk, cell) => risk === 0 || (risk === 1 && !safeOnly && !flagged(cell));
      expect(hint.risk).toBeCloseTo(odds[hint.cell], 9);
      expect(hint.kind !== 'guess').toBe(odds.some(isNews));
      expect(hint.kind !== 'guess').toBe(isNews(odds[hint.cell], hint.cell));
      expect(hint.wrongFlag).toBe(odds.some((risk, cell) => risk === 0 && flagged(cell)));
    });
  });
});

describe('following hints alone', () => {
  function follow(size, seed) {
    let near = seed % (size.width * size.height);
    const mines = generateNoGuess({ ...size, firstCell: near, seed });
    const rules = { win: seed % 3 === 0 ? 'flags' : 'clear' };
    let game = play(createGame({ ...size, mines, rules }), { type: 'dig', cell: near, ms: 0 });
    while (!isOver(game)) {
      const { kind, cell } = findHint(game, { near, safeOnly: seed % 2 === 0 });
      const next = play(game, { type: kind === 'mine' ? 'flag' : 'dig', cell, ms: 0 });
      if (kind === 'guess' || next === game) return `stuck on a ${kind} at ${cell}`;
      [game, near] = [next, cell];
    }
    return game.status;
  }

  it('wins every one of 1,000 no-guess boards without a guess, with flags or without', () => {
    const others = [GRADES.medium, PRESETS.expert, { width: 9, height: 9, mineCount: 30 }];
    for (let seed = 0; seed < 1000; seed++) {
      const size = seed < 12 ? others[Math.floor(seed / 4)] : GRADES.junior;
      expect(follow(size, seed), `seed ${seed}`).toBe('won');
    }
  });
});
