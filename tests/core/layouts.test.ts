import { createGame, gameMetrics, GRADES, layoutMetrics, play, replay } from 'minewise/core';
import { describe, expect, test } from 'vitest';
import { after, gameOf, layoutOf } from '../pictures.ts';

const firstDig = (setup, cell) => play(createGame(setup), { type: 'dig', cell, ms: 0 });
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('the first dig', () => {
  test('lays the mines, and marks before it do not', () => {
    const marked = after(createGame({ ...GRADES.junior, seed: 1 }), 'flag 63');
    expect(marked).toMatchObject({ status: 'ready', mines: null });
    expect(after(marked, 'dig 0')).toMatchObject({ status: 'playing', mines: { length: 10 } });
  });

  test('opens an area from every cell of Junior, on 1,000 seeds', () => {
    const faults = seeds(1000).flatMap((seed) =>
      seeds(64).filter((cell) => {
        const game = firstDig({ ...GRADES.junior, seed }, cell);
        return game.cells[cell] !== 0 || new Set(game.mines).size !== 10;
      }),
    );
    expect(faults).toEqual([]);
  });

  test('opens an area among 16 mines on 5×5, and is only safe among 17', () => {
    const shown = (mineCount) =>
      seeds(50).map((seed) => firstDig({ width: 5, height: 5, mineCount, seed }, 12).cells[12]);
    expect(new Set(shown(16))).toEqual(new Set([0]));
    expect(shown(17).every((cell) => cell >= 1)).toBe(true);
  });

  test('may show a number under `safe`, and may lose under `blind`', () => {
    const shown = (rule) =>
      seeds(100).map(
        (seed) => firstDig({ ...GRADES.junior, seed, rules: { firstDig: rule } }, 27).cells[27],
      );
    expect(shown('safe')).toContain(1);
    expect(shown('safe')).not.toContain('exploded');
    expect(shown('blind')).toContain('exploded');
  });

  test('never moves a fixed layout', () => {
    expect(gameOf('*..', 'dig 0')).toMatchObject({ status: 'lost', mines: [0] });
  });

  test('never passes an ordinary layout off as no-guess', () => {
    const setup = { ...GRADES.junior, seed: 1, rules: { noGuess: true } };
    expect(() => firstDig(setup, 0)).toThrow(expect.objectContaining({ code: 'layout-needed' }));
  });

  test('makes every allowed layout equally likely', () => {
    const counts = new Map();
    for (const seed of seeds(14_000)) {
      const setup = { width: 3, height: 3, mineCount: 2, seed, rules: { firstDig: 'safe' } };
      const layout = String(firstDig(setup, 0).mines);
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - 500) ** 2 / 500, 0);
    expect(counts.size).toBe(28);
    // Chance exceeds 55.5 once in a thousand times, at 27 degrees of freedom.
    expect(chiSquared).toBeLessThan(55.5);
  });

  test('tells apart seeds that differ only above 32 bits', () => {
    const mines = (seed) => firstDig({ ...GRADES.medium, seed }, 0).mines;
    expect(mines(7)).toEqual(mines(7));
    expect(mines(7)).not.toEqual(mines(7 + 2 ** 32));
  });
});

test('a game replays from its layout even if early flags happened to match the mines', () => {
  const game = after(createGame({ width: 2, height: 1, mineCount: 1, seed: 1 }), 'flag 1, dig 0');
  expect(replay(game, game.moves)).toEqual(game);
});

describe('3BV', () => {
  test.each([
    ['... ... ...', 1, 1],
    ['... .*. ...', 8, 0],
    ['..*.. ..*.. ..*..', 2, 2],
    ['.*...', 2, 1],
    ['...* .... .... *...', 1, 1],
  ])('of %s is %i, with %i openings', (picture, bbbv, openings) => {
    expect(layoutMetrics(layoutOf(picture))).toEqual({ bbbv, openings });
  });

  test('a game is credited with the part that it opened', () => {
    expect(gameMetrics(gameOf('.*...', 'dig 4, flag 1'))).toEqual({
      timeMs: 1000,
      bbbv: 2,
      bbbvSolved: 1,
      bbbvPerSecond: 1,
      throughput: 0.5,
      openings: 1,
    });
  });
});

describe('bad input gets a code and a message that names the cause', () => {
  const seeded = { width: 5, height: 5, mineCount: 5, seed: 1 };
  const fixed = { width: 2, height: 2 };
  const move = (fields) => () =>
    play(createGame(seeded), { type: 'dig', cell: 0, ms: 0, ...fields });

  test.each([
    ['invalid-size', /object/, () => createGame(null)],
    ['invalid-size', /width.*not 0/, () => createGame({ ...seeded, width: 0 })],
    ['invalid-size', /height.*255.*256/, () => createGame({ ...seeded, height: 256 })],
    ['invalid-size', /width.*2\.5/, () => createGame({ ...seeded, width: 2.5 })],
    ['invalid-size', /width.*"8"/, () => createGame({ ...seeded, width: '8' })],
    ['invalid-size', /10100 cells/, () => createGame({ ...seeded, width: 101, height: 100 })],
    ['invalid-mine-count', /24, not 25/, () => createGame({ ...seeded, mineCount: 25 })],
    ['invalid-mine-count', /not 99/, () => createGame({ ...seeded, mineCount: 99 })],
    ['invalid-mine-count', /not -1/, () => createGame({ ...seeded, mineCount: -1 })],
    ['invalid-seed', /NaN/, () => createGame({ ...seeded, seed: NaN })],
    ['invalid-rules', /win.*"luck"/, () => createGame({ ...seeded, rules: { win: 'luck' } })],
    ['invalid-rules', /"noguess"/, () => createGame({ ...seeded, rules: { noguess: true } })],
    ['invalid-layout', /not 4/, () => createGame({ ...fixed, mines: [4] })],
    ['invalid-layout', /twice/, () => createGame({ ...fixed, mines: [1, 1] })],
    ['invalid-layout', /no safe cell/, () => createGame({ ...fixed, mines: [0, 1, 2, 3] })],
    ['invalid-layout', /is 2, but 1/, () => createGame({ ...fixed, mines: [0], mineCount: 2 })],
    ['invalid-layout', /array/, () => layoutMetrics({ ...fixed, mines: '0' })],
    ['invalid-cell', /not 25/, move({ cell: 25 })],
    ['invalid-cell', /not -1/, move({ cell: -1 })],
    ['invalid-move', /"poke"/, move({ type: 'poke' })],
    ['invalid-move', /ms/, move({ ms: -1 })],
    ['invalid-game', /createGame/, () => play({}, { type: 'dig', cell: 0, ms: 0 })],
  ])('%s: %s', (code, message, act) => {
    expect(act).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  });
});
