import fc from 'fast-check';
import { play } from 'minewise/core';
import { makeSave, parseSave } from 'minewise/formats';
import { expect, test } from 'vitest';
import { gameOf } from '../pictures.ts';
import { attempts, RUNS } from './arbitraries.ts';
import { PICTURE, refusal } from './samples.ts';

const details = { id: 'a', cursor: 3, elapsedMs: 1500, assisted: false };
const attempt = { ...gameOf(PICTURE, 'dig 4, flag 0'), ...details };
const save = makeSave(attempt);

test('any attempt comes back the same through JSON', () => {
  const property = fc.property(attempts, (attempt) => {
    expect(parseSave(JSON.parse(JSON.stringify(makeSave(attempt))))).toStrictEqual(attempt);
  });
  fc.assert(property, RUNS);
});

test('a save holds the moves and not the cells', () => {
  expect(save.moves).toBe('d4@0 f0@1000');
  expect(save).not.toHaveProperty('cells');
});

test('fractions of a millisecond are kept', () => {
  const game = play(attempt, { type: 'flag', cell: 17, ms: 1234.5678 });
  expect(parseSave(makeSave({ ...game, ...details })).moves.at(-1).ms).toBe(1234.5678);
});

test('a newer save is told from a damaged one, whatever its shape', () => {
  expect(() => parseSave({ version: 2, board: 'new' })).toThrow(refusal('newer-version'));
});

test.each([null, undefined, 'save', 7, [], {}, { version: '1' }])('%j is no save', (data) => {
  expect(() => parseSave(data)).toThrow(refusal('damaged', /version/));
});

test.each([
  [{ id: 7 }, /id/],
  [{ cursor: 20 }, /cursor/],
  [{ elapsedMs: -1 }, /elapsedMs/],
  [{ assisted: 'no' }, /assisted/],
  [{ source: {} }, /source/],
  [{ minesMoved: 1 }, /minesMoved/],
  [{ source: { kind: 'daily' } }, /source.date/],
  [{ owner: 'me' }, /owner/],
  [{ interrupted: true }, /interrupted/],
  [{ clicks: { left: 1, right: -1, chord: 0 } }, /clicks.right/],
  [{ logic: 'fiendish' }, /logic/],
  [{ width: 9999 }, /width/],
  [{ mineCount: 4 }, /3 mines are listed/],
  [{ mineCount: { toString: 0 } }, /mineCount/],
  [{ mines: [0, 0, 1] }, /twice/],
  [{ mines: null }, /seed/],
  [{ rules: undefined }, /rules/],
  [{ rules: { win: 'never' } }, /rules.win/],
  [{ moves: [] }, /moves/],
  [{ moves: 'x4@0' }, /"x4@0" is not a move/],
  [{ moves: 'd4@soon' }, /ms/],
  [{ moves: 'd4@0 d4@5' }, /moves/],
])('a save with %j is damaged', (change, cause) => {
  expect(() => parseSave({ ...save, ...change })).toThrow(refusal('damaged', cause));
});
