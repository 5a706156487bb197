import { gameMetrics, isFlagless, probedWithFlags } from 'minewise/core';
import { expect, test } from 'vitest';
import { gameOf } from '../pictures.ts';

// Two openings and one number that neither reveals: a 3BV of 3.
const ROW = '..*.*..';

test('IOE counts every click, and throughput only the moves', () => {
  const game = gameOf(ROW, 'dig 0, flag 2, dig 3, dig 6');
  const metrics = gameMetrics({ ...game, clicks: { left: 4, right: 1, chord: 1 } });
  expect(metrics).toMatchObject({ ioe: 0.5, throughput: 0.75, openings: 2 });
  expect(gameMetrics(game)).not.toHaveProperty('ioe');
});

test('throughput counts one flag for each mine, and no other mark or fatal dig', () => {
  const marks = 'flag 2, flag 2, flag 2, flag 3, question 3';
  expect(gameMetrics(gameOf(ROW, `dig 0, ${marks}, dig 3, dig 4`)).throughput).toBe(2 / 3);
});

test('a win by one click has no speed', () => {
  expect(gameMetrics(gameOf('..*', 'dig 0'))).not.toHaveProperty('bbbvPerSecond');
});

test('only a lost game with a speed has an estimated time', () => {
  const estimate = (moves) => gameMetrics(gameOf(ROW, moves)).estimatedMs;
  expect(estimate('dig 0, dig 3, dig 4')).toBe(3000);
  expect(['dig 2', 'dig 0, dig 3', 'dig 0, dig 3, dig 6'].map(estimate)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a flag counts against a game without flags even if it was removed', () => {
  expect(isFlagless(gameOf(ROW, 'dig 0, question 2, dig 3, dig 6'))).toBe(true);
  expect(isFlagless(gameOf(ROW, 'dig 0, flag 2, flag 2, dig 3, dig 6'))).toBe(false);
});

test.each([
  ['the last flag is right at once', 'flag 2, flag 4', 'flags', false],
  ['a wrong flag is removed in time', 'flag 3, flag 3, flag 2, flag 4', 'flags', false],
  ['a wrong flag becomes a question mark', 'flag 3, question 3, flag 2, flag 4', 'flags', false],
  ['the last flag is moved', 'flag 2, flag 3, flag 3, flag 4', 'flags', true],
  [
    'the last flag is removed and its cell dug',
    'flag 2, flag 3, flag 3, dig 3, dig 6',
    'flags',
    true,
  ],
  ['flags cannot win', 'flag 2, flag 3, flag 3, dig 3, dig 6', 'clear', false],
])('whether a win was probed with flags, when %s', (_, moves, win, expected) => {
  const game = gameOf(ROW, `dig 0, ${moves}`, { win });
  expect([game.status, probedWithFlags(game)]).toEqual(['won', expected]);
});
