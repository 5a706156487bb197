import { createGame, isOver, play } from 'minewise/core';
import { bestMove, mineProbabilities } from 'minewise/solver';
import { describe, expect, test } from 'vitest';
import { gainInGame, meanAndError } from '../../bench/paired.ts';
import { drawLayout, WeighedGame } from '../../bench/weighed-game.ts';
import { createRandom } from '../../src/core/random.ts';
import { chooseMove } from '../../src/solver/guess/index.ts';
import { positionOf } from '../pictures.ts';
import { allLayouts } from './brute-force.ts';

const SIZE = { width: 4, height: 3, mineCount: 3 };
const seeds = (count) => [...Array(count).keys()];

/** Digs a safe cell if there is one, and else the guess whose risk `pick` takes. */
const byRisk = (pick) => (position) => {
  const { probabilities } = mineProbabilities(position);
  const risks = probabilities.filter((risk) => risk !== null && risk < 1);
  return probabilities.indexOf(risks.includes(0) ? 0 : pick(...risks));
};
const [safest, riskiest] = [byRisk(Math.min), byRisk(Math.max)];

/** The true rate, from a real game on every layout with a safe first corner. */
function winRate(choose) {
  const layouts = allLayouts({ ...SIZE, cells: Array(12).fill('hidden') });
  const games = layouts
    .filter((mines) => !mines.includes(0))
    .map((mines) => {
      let game = createGame({ ...SIZE, mines, rules: { win: 'clear' } });
      game = play(game, { type: 'dig', cell: 0, ms: 0 });
      while (!isOver(game)) game = play(game, { type: 'dig', cell: choose(game), ms: 0 });
      return game;
    });
  return games.filter(({ status }) => status === 'won').length / games.length;
}

function expectMean(values, truth, mostError) {
  const { mean, error } = meanAndError(values);
  expect(error).toBeLessThan(mostError);
  expect(Math.abs(mean - truth)).toBeLessThan(3 * error);
}

describe('the paired measure', () => {
  test('is exactly 0 for equal players', () => {
    for (const seed of seeds(3)) {
      expect(gainInGame(chooseMove, bestMove, seed)).toMatchObject({ gain: 0, differences: 0 });
    }
  });

  test.each([
    ['a better player', (position) => ({ cell: safest(position) }), riskiest, 1],
    ['a worse player', (position) => ({ cell: riskiest(position) }), safest, -1],
    ['a player that knows its chances', chooseMove, riskiest, 1],
  ])('finds the true gain of %s', (_, player, other, sign) => {
    const otherRate = winRate(other);
    const gain = winRate((position) => player(position).cell) - otherRate;
    expect(gain * sign).toBeGreaterThan(0.1);
    const games = seeds(600).map((seed) => gainInGame(player, other, seed, SIZE));
    const column = (name) => games.map((game) => game[name]);
    expectMean(column('gain'), gain, 0.01);
    expectMean(column('otherWins'), otherRate, 0.015);
  });

  test.each([
    ['beside a number', 1],
    ['away from the numbers', 3],
  ])('redraws a mine %s so that every layout stays as likely as the next', (_, cell) => {
    const position = positionOf('1... .... .2..', 4);
    const layouts = allLayouts(position).filter((mines) => !mines.includes(cell));
    const random = createRandom(1);
    const drawn = seeds(3000).map((seed) => {
      const game = new WeighedGame(position, drawLayout(position, random), seed);
      game.guess(cell);
      return game.mines;
    });
    for (const other of position.cells.keys()) {
      const chance = layouts.filter((mines) => mines.includes(other)).length / layouts.length;
      expect(drawn.filter((mines) => mines[other]).length / drawn.length).toBeCloseTo(chance, 1.2);
    }
  });
});
