import fc from 'fast-check';
import { createGame, GRADES, play, PRESETS } from 'minewise/core';
import { generateNoGuess, mineProbabilities } from 'minewise/solver';
import { describe, expect, it } from 'vitest';
import { Draft } from '../../src/core/draft.ts';
import { noGuessSteps } from '../../src/solver/no-guess/index.ts';
import { cellsAround } from './brute-force.ts';

const failsWith = (code) => expect.objectContaining({ name: 'MinewiseError', code });

function started(options) {
  const mines = generateNoGuess(options);
  const game = createGame({ ...options, mines, rules: { win: 'clear', noGuess: true } });
  return play(game, { type: 'dig', cell: options.firstCell, ms: 0 });
}

/** Digs only what the odds prove safe. They share no code with the generator's own solver. */
function finishedByLogic(options) {
  const draft = new Draft(started(options));
  while (draft.status === 'playing') {
    const { probabilities } = mineProbabilities({ ...options, cells: draft.cells });
    const safe = [...probabilities.keys()].filter((cell) => probabilities[cell] === 0);
    if (safe.length === 0) break;
    for (const cell of safe) draft.apply({ type: 'dig', cell, ms: 0 });
  }
  return draft.status === 'won';
}

describe('a no-guess board', () => {
  it('is finished by an independent solver from its first cell, for 200 seeds', () => {
    const sizes = [
      GRADES.medium,
      GRADES.senior,
      PRESETS.expert,
      { ...PRESETS.expert, mineCount: 170 },
    ];
    for (let seed = 0; seed < 200; seed++) {
      const size = sizes[seed % sizes.length];
      const firstCell = (seed * 97) % (size.width * size.height);
      expect(finishedByLogic({ ...size, firstCell, seed }), `seed ${seed}`).toBe(true);
    }
  });

  it('can have any shape, density and first cell that leave room for an opening', () => {
    const [side, share] = [fc.integer({ min: 4, max: 14 }), fc.integer({ min: 0, max: 100 })];
    fc.assert(
      fc.property(side, side, share, fc.nat(), (width, height, percent, seed) => {
        const mineCount = Math.floor(((width * height - 9) * percent) / 100);
        const options = { width, height, mineCount, firstCell: seed % (width * height), seed };
        expect(started(options).cells[options.firstCell]).toBe(0);
        expect(finishedByLogic(options)).toBe(true);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it.each([
    [100, 100, 2000, 5050],
    [255, 1, 20, 100],
    [2, 40, 12, 0],
    [5, 5, 24, 12],
    [1, 1, 0, 0],
  ])('is found for %i×%i with %i mines from cell %i', (width, height, mineCount, firstCell) => {
    expect(finishedByLogic({ width, height, mineCount, firstCell, seed: 3 })).toBe(true);
  });

  it('is drawn evenly from those that can be finished', () => {
    // Dug from a corner, a 3×3 board has five places for its mine, and logic finds it in each.
    const counts = {};
    for (let seed = 0; seed < 900; seed++) {
      const mines = generateNoGuess({ width: 3, height: 3, mineCount: 1, firstCell: 0, seed });
      counts[mines] = (counts[mines] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toEqual(['2', '5', '6', '7', '8']);
    for (const count of Object.values(counts)) expect(Math.abs(count - 180)).toBeLessThan(40);
  });

  it('has mines hardly more clumped than chance, even when it needs repairs', () => {
    const size = { ...PRESETS.expert, mineCount: 170 };
    const around = Array.from({ length: 480 }, (_, cell) => cellsAround(size, cell));
    const byChance = (around.flat().length * 170 * 169) / (480 * 479);
    let touching = 0;
    for (let seed = 0; seed < 20; seed++) {
      const mines = new Set(generateNoGuess({ ...size, firstCell: seed * 23, seed }));
      for (const mine of mines) touching += around[mine].filter((cell) => mines.has(cell)).length;
    }
    expect(touching / 20 / byChance).toBeLessThan(1.08);
  });

  // The daily board is drawn from the date's seed. If these change, so does every day's board, and
  // two players on different versions no longer share one.
  it('stays the same for a seed', () => {
    const daily = (seed, firstCell) =>
      generateNoGuess({ ...GRADES.medium, firstCell, seed }).join(' ');
    expect(daily(1, 0)).toMatchInlineSnapshot(
      `"3 9 15 19 23 27 47 48 55 66 71 72 73 75 83 86 91 98 101 102 103 108 112 120 122 137 146 152 154 164 173 180 192 193 199 204 207 209 212 219 245 247"`,
    );
    expect(daily(20_260_101, 119)).toMatchInlineSnapshot(
      `"7 18 25 31 36 37 50 53 54 56 57 58 61 65 75 83 86 90 105 109 113 116 117 121 122 138 140 146 148 158 164 165 179 181 186 189 191 201 205 208 215 228"`,
    );
    expect(daily(-(2 ** 40), 255)).toMatchInlineSnapshot(
      `"2 6 37 38 42 53 66 68 73 76 78 79 86 88 93 98 99 104 107 113 115 120 135 144 158 159 165 166 173 185 186 188 193 196 207 209 225 226 229 245 251 252"`,
    );
  });
});

describe('the search for a no-guess board', () => {
  it('fails, and deals nothing, on a budget of one attempt that fails', () => {
    const options = { ...PRESETS.expert, mineCount: 170, firstCell: 0, seed: 1 };
    expect(() => generateNoGuess({ ...options, budget: 1 })).toThrow(failsWith('no-board-found'));
    expect(generateNoGuess(options)).toHaveLength(170);
  });

  it('gives up where no such board exists', () => {
    // Two rows cannot be told apart, so an odd mine is always a coin toss.
    const options = { width: 10, height: 2, mineCount: 5, firstCell: 0, seed: 1 };
    expect(() => generateNoGuess(options)).toThrow(failsWith('no-board-found'));
  });

  it('says when the mines leave no room for an opening', () => {
    const options = { width: 5, height: 5, mineCount: 17, seed: 1 };
    expect(() => generateNoGuess({ ...options, firstCell: 12 })).toThrow(/no room for an opening/);
    expect(finishedByLogic({ ...options, firstCell: 0 })).toBe(true);
  });

  it('can be paused, with rising progress and the same result', () => {
    const options = { width: 60, height: 60, mineCount: 1000, firstCell: 0, seed: 5 };
    const steps = noGuessSteps(options);
    const shares = [];
    let step = steps.next();
    for (; !step.done; step = steps.next()) shares.push(step.value);
    expect(shares.length).toBeGreaterThan(10);
    expect(shares.every((share, index) => share > (shares[index - 1] ?? 0) && share <= 1)).toBe(
      true,
    );
    expect(step.value).toEqual(generateNoGuess(options));
  });

  it.each([
    [{ width: 0 }, 'invalid-size'],
    [{ mineCount: 64 }, 'invalid-mine-count'],
    [{ firstCell: 64 }, 'invalid-cell'],
    [{ seed: 0.5 }, 'invalid-seed'],
    [{ budget: 0 }, 'invalid-options'],
  ])('refuses %o', (bad, code) => {
    const options = { ...GRADES.junior, firstCell: 0, seed: 1, ...bad };
    expect(() => generateNoGuess(options)).toThrow(failsWith(code));
  });
});
