import fc from 'fast-check';
import { createGame, isOver, play } from 'minewise/core';
import { bestMove, mineProbabilities } from 'minewise/solver';
import { describe, expect, test } from 'vitest';
import { GuessContext } from '../../src/solver/guess/context.ts';
import { chooseMove } from '../../src/solver/guess/index.ts';
import { lookAhead } from '../../src/solver/guess/lookahead.ts';
import { analyzePosition } from '../../src/solver/odds/analysis.ts';
import { Budget, DEFAULT_BUDGET } from '../../src/solver/odds/budget.ts';
import { positionOf } from '../pictures.ts';
import { allLayouts, bruteForceOdds, cellsAround } from './brute-force.ts';
import { codeOf, smallPositions } from './odds-positions.ts';

/** For each covered cell, the layouts that perfect play wins after digging it. Tries everything. */
function winsByFirstDig(position) {
  const covered = [...position.cells.keys()].filter(
    (cell) => typeof position.cells[cell] === 'string',
  );
  const numbers = allLayouts(position).map((mines) =>
    covered.map((cell) =>
      mines.includes(cell)
        ? 'mine'
        : cellsAround(position, cell).filter((next) => mines.includes(next)).length,
    ),
  );
  const known = new Map();
  function winsAfter(dig, layouts) {
    const outcomes = [];
    for (const layout of layouts) {
      if (numbers[layout][dig] !== 'mine') (outcomes[numbers[layout][dig]] ??= []).push(layout);
    }
    return outcomes.reduce((sum, outcome) => sum + wins(outcome), 0);
  }
  function wins(layouts) {
    const key = layouts.join();
    if (!known.has(key)) {
      const [first] = layouts;
      const digs = [...covered.keys()].filter((dig) =>
        layouts.some((layout) => numbers[layout][dig] !== numbers[first][dig]),
      );
      known.set(key, Math.max(1, ...digs.map((dig) => winsAfter(dig, layouts))));
    }
    return known.get(key);
  }
  return new Map(covered.map((cell, dig) => [cell, winsAfter(dig, [...numbers.keys()])]));
}

/** A picture in the top left corner of a covered board that is too large to search. */
function inCorner(picture, mineCount) {
  const rows = picture.trim().split(/\s+/);
  const board = Array.from({ length: 16 }, (_, y) => (rows[y] ?? '').padEnd(30, '.'));
  return positionOf(board.join(' '), mineCount);
}

describe('the best move', () => {
  test('is a safe cell whenever brute force finds one, whatever is flagged', () => {
    const property = fc.property(smallPositions(12), (position) => {
      const odds = bruteForceOdds(position);
      fc.pre(odds.includes(0));
      expect(odds[bestMove(position)]).toBe(0);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test('is found by the mine total, away from every number', () => {
    expect(bestMove(positionOf('.1..', 1))).toBe(3);
  });

  test('wins as many layouts as any play can, in a small ending', () => {
    let riskier = 0;
    const property = fc.property(smallPositions(10), (position) => {
      const odds = bruteForceOdds(position);
      fc.pre(!odds.includes(0) && odds.some((risk) => risk !== null && risk < 1));
      const wins = winsByFirstDig(position);
      const { cell, reason } = chooseMove(position);
      expect(wins.get(cell)).toBe(Math.max(...wins.values()));
      const isRiskier = odds.some((risk) => risk !== null && risk < odds[cell]);
      expect(reason).toBe(isRiskier ? 'endgame' : 'safest');
      if (isRiskier) riskier++;
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
    expect(riskier).toBeGreaterThan(0);
  });

  test('by lookahead alone gives up far fewer layouts than the lowest risk does', () => {
    const lost = { lookahead: 0, safest: 0 };
    for (const position of fc.sample(smallPositions(10), { seed: 7, numRuns: 400 })) {
      const risks = bruteForceOdds(position).map((risk) => risk ?? 1);
      const lowest = Math.min(...risks);
      if (lowest === 0 || lowest === 1) continue;
      const budget = new Budget(DEFAULT_BUDGET);
      const [knowledge, analysis] = analyzePosition(position, budget);
      const cell = knowledge.cellOf(lookAhead(new GuessContext(knowledge, analysis, budget)));
      const wins = winsByFirstDig(position);
      const perfect = Math.max(...wins.values());
      lost.lookahead += perfect - wins.get(cell);
      lost.safest += perfect - wins.get(risks.indexOf(lowest));
    }
    expect(lost.lookahead).toBeLessThan(lost.safest / 2);
  });

  test('on an untouched board is a corner, the likeliest to open an area', () => {
    expect([0, 29, 450, 479]).toContain(bestMove(inCorner('.', 99)));
  });

  test.each([
    ['certain', '... 13. 133'],
    ['possible', '...5 1...'],
  ])('takes a %s 50/50 at once, since nothing will ever settle it', (_, picture) => {
    // The first two cells are walled off by mines, and every number sees both or neither.
    const position = inCorner(picture, 60);
    const { probabilities } = mineProbabilities(position);
    expect(probabilities[479]).toBeLessThan(probabilities[0]);
    expect([0, 1]).toContain(bestMove(position));
    expect(chooseMove(position).reason).toBe('unavoidable');
  });

  test('never digs an open cell or a proved mine, and wins most Beginner games', () => {
    let won = 0;
    for (let seed = 0; seed < 100; seed++) {
      let game = createGame({
        width: 9,
        height: 9,
        mineCount: 10,
        seed,
        rules: { firstDig: 'safe' },
      });
      while (!isOver(game)) {
        const cell = bestMove(game);
        expect(mineProbabilities(game).probabilities[cell] ?? 1).toBeLessThan(1);
        game = play(game, { type: 'dig', cell, ms: 0 });
      }
      if (game.status === 'won') won++;
    }
    expect(won).toBeGreaterThan(85);
  });

  test.each([1, 5000, 9999])('is found on the largest board with %i mines', (mineCount) => {
    const cells = Array(10_000).fill('hidden');
    expect(cells[bestMove({ width: 100, height: 100, mineCount, cells })]).toBe('hidden');
  });

  /** Clues on every other row and column: none settles a cell, and all are chained. */
  const lattice = (clues) =>
    Array.from({ length: 2 * clues + 1 }, (_, y) => (y % 2 ? '.3' : '..').repeat(clues) + '.').join(
      ' ',
    );

  test('is refused, and not guessed at, when no layout can be found or ruled out', () => {
    expect(codeOf(() => bestMove(positionOf(lattice(40), 1900)))).toBe('too-complex');
  });

  test('is the lowest estimate when the position is too tangled to count', () => {
    const position = positionOf(lattice(20), 480);
    const { exact, probabilities } = mineProbabilities(position);
    const lowest = Math.min(...probabilities.map((risk) => risk ?? 1));
    expect([exact, lowest > 0]).toEqual([false, true]);
    expect(probabilities[bestMove(position)]).toBe(lowest);
  });

  test.each([
    ['no-move', '1. 11', 1],
    ['no-move', '00', 0],
    ['no-move', '1..', 2],
    ['contradictory-position', '0. 1.', 1],
    ['impossible-mine-total', '0.1.', 3],
    ['invalid-position', '9.', 1],
  ])('is refused as %s on %s', (code, picture, mineCount) => {
    expect(codeOf(() => bestMove(positionOf(picture, mineCount)))).toBe(code);
  });
});
