import { GRADES, isOver, play } from 'minewise/core';
import { mineProbabilities } from 'minewise/solver';
import { afterEach, expect, test, vi } from 'vitest';
import { dailyBoard } from '../../src/app/daily/board.ts';
import { dailyStreak } from '../../src/app/storage/daily.ts';
import { dateOf } from '../../src/app/storage/saves.ts';

afterEach(() => vi.unstubAllEnvs());

const march = Array.from({ length: 31 }, (_, day) => `2026-03-${`${day + 1}`.padStart(2, '0')}`);

// If this fails, the generator has changed, and players on two releases get two boards for one day.
test('a date always gives the same board', () => {
  const { firstCell, mines } = dailyBoard('2026-03-14');
  expect(`${firstCell}: ${mines.join(' ')}`).toMatchInlineSnapshot(
    `"118: 1 4 6 9 11 21 44 53 54 55 64 68 75 90 95 104 105 110 112 132 137 139 140 142 145 150 153 178 183 184 186 189 193 204 229 231 235 237 238 244 245 251"`,
  );
});

test('each day has its own Medium board, which logic alone finishes', () => {
  const boards = march.map(dailyBoard);
  expect(new Set(boards.map(({ mines }) => mines.join())).size).toBe(31);
  for (const board of boards) {
    let game = play(board, { type: 'dig', cell: board.firstCell, ms: 0 });
    while (!isOver(game)) {
      const cell = mineProbabilities(game).probabilities.indexOf(0);
      game = play(game, { type: 'dig', cell, ms: 0 });
    }
    expect(game).toMatchObject({ ...GRADES.medium, status: 'won' });
  }
});

test('the date is the one on the player’s own calendar', () => {
  const moment = '2026-03-14T18:00:00Z';
  vi.stubEnv('TZ', 'Asia/Shanghai');
  expect(dateOf(new Date(moment))).toBe('2026-03-15');
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect(dateOf(new Date(moment))).toBe('2026-03-14');
});

test.each([
  ['runs over the end of a month', '02-28 won, 03-01 won, 03-02 won', 3],
  ['is alive until today’s board is played', '02-28 won, 03-01 won', 2],
  ['ends with a day missed', '02-28 won, 03-02 won', 1],
  ['ends with a loss', '03-01 won, 03-02 lost', 0],
  ['is not saved by an assisted win', '03-01 won, 03-02 assisted', 0],
])('the daily streak %s', (_, days, streak) => {
  const results = [...days.matchAll(/([\d-]+) (\w+)/g)].map(([, day, outcome]) => [
    `2026-${day}`,
    { won: outcome !== 'lost', assisted: outcome === 'assisted', bbbvSolved: 1 },
  ]);
  expect(dailyStreak(new Map(results), '2026-03-02')).toBe(streak);
});
