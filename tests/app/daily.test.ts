import { GRADES, isOver, play } from 'minewise/core';
import { explain } from 'minewise/solver';
import { afterEach, expect, test, vi } from 'vitest';
import { makeDailyLink, parseDailyLink } from '../../src/app/daily-link.ts';
import { dailyBoard } from '../../src/app/daily/board.ts';
import { dailyStreak } from '../../src/app/storage/daily.ts';
import { dateOf } from '../../src/app/storage/dates.ts';

afterEach(() => vi.unstubAllEnvs());

const march = Array.from({ length: 31 }, (_, day) => `2026-03-${`${day + 1}`.padStart(2, '0')}`);

// If these differ, the generator has changed, and players on two releases get two boards for one day.
const PINNED = {
  '2026-03-09':
    '103: 4 8 10 11 16 19 30 31 35 39 69 71 76 78 80 97 108 112 121 125 140 143 146 147 149 152 159 168 172 173 181 183 188 198 206 214 218 230 234 244 251 255',
  '2026-03-11':
    '85: 1 4 11 13 25 27 30 33 34 36 41 46 56 60 61 62 65 76 92 98 105 107 108 110 117 124 128 129 132 134 141 144 149 157 163 168 170 181 194 214 218 254',
  '2026-03-14':
    '118: 13 15 18 22 26 40 53 69 75 78 82 88 104 105 110 111 116 130 142 145 150 151 157 158 163 166 171 172 178 188 195 203 205 206 207 211 214 215 238 239 242 254',
};

test.each([['2026-03-09'], ['2026-03-11'], ['2026-03-14']])(
  '%s always gives the same board',
  (date) => {
    const { firstCell, mines } = dailyBoard(date);
    expect(`${firstCell}: ${mines.join(' ')}`).toBe(PINNED[date]);
  },
);

/** The level of the hardest step on the simplest way through a board. */
function hardestLevel(board) {
  let game = play(board, { type: 'dig', cell: board.firstCell, ms: 0 });
  let hardest = 0;
  while (!isOver(game)) {
    const { level, safe, mines } = explain(game);
    hardest = Math.max(hardest, level);
    for (const cell of mines) game = play(game, { type: 'flag', cell, ms: 0 });
    for (const cell of safe) game = play(game, { type: 'dig', cell, ms: 0 });
  }
  expect(game).toMatchObject({ ...GRADES.medium, status: 'won' });
  return Math.min(hardest, 3);
}

test('each day has its own Medium board, which gets harder from Monday to Sunday', () => {
  const boards = march.slice(1, 15).map(dailyBoard);
  expect(new Set(boards.map(({ mines }) => mines.join())).size).toBe(14);
  expect(boards.map(hardestLevel).join('')).toBe('11222331122233');
});

test('a link names the date and the time to beat, and a date that is none is refused', () => {
  const link = { date: '2026-03-14', timeToBeatMs: 84_200 };
  expect(parseDailyLink(`🚩 won in 84.20 s https://example.org/#${makeDailyLink(link)}.`)).toEqual(
    link,
  );
  expect(parseDailyLink('#top')).toBeUndefined();
  for (const date of ['2026-02-30', '2026-03', '']) {
    expect(() => parseDailyLink(`#daily=${date}`)).toThrow(/no date/);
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
