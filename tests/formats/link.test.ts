import fc from 'fast-check';
import { createGame, play, PRESETS, replay } from 'minewise/core';
import { makeLink, parseLink } from 'minewise/formats';
import { expect, test } from 'vitest';
import { firstCellOf } from '../../src/core/play.ts';
import { encodeNumbers } from '../../src/formats/link-code.ts';
import { gameOf } from '../pictures.ts';
import { clicks, games, RUNS } from './arbitraries.ts';
import { PICTURE, refusal } from './samples.ts';

const game = gameOf(PICTURE, 'dig 4, flag 17, chord 11');
const link = makeLink(game, { kind: 'game' });
const address = `https://example.org/play/?game=1#${link}`;

test('a game link brings back the very game, in letters and digits alone', () => {
  const property = fc.property(games, (game) => {
    const link = makeLink(game, { kind: 'game' });
    expect(link).toMatch(/^game=[\da-z]+$/i);
    expect(parseLink(link)).toStrictEqual({ kind: 'game', game });
  });
  fc.assert(property, RUNS);
});

test('a board link brings back the layout, rules and first cell, unplayed', () => {
  const property = fc.property(games, (game) => {
    const board = createGame({ ...game, firstCell: firstCellOf(game) });
    expect(parseLink(makeLink(game, { kind: 'board' }))).toEqual({ kind: 'board', game: board });
  });
  fc.assert(property, RUNS);
});

test('a link made from an opened link is the same link', () => {
  const first = makeLink(game, { kind: 'board' });
  expect(parseLink(first).game.firstCell).toBe(4);
  expect(makeLink(parseLink(first).game, { kind: 'board' })).toBe(first);
});

test('only a game link remembers that mines were moved', () => {
  const reopened = (kind) => parseLink(makeLink({ ...game, minesMoved: true }, { kind })).game;
  expect(reopened('game').minesMoved).toBe(true);
  expect(reopened('board').minesMoved).toBeUndefined();
});

test('only a game link keeps the clicks, and that the game was assisted', () => {
  const property = fc.property(clicks, (clicks) => {
    const reopened = (kind) => parseLink(makeLink({ ...game, assisted: true, clicks }, { kind }));
    expect(reopened('game').game).toStrictEqual({ ...game, assisted: true, clicks });
    expect(reopened('board')).toStrictEqual(parseLink(makeLink(game, { kind: 'board' })));
  });
  fc.assert(property, { ...RUNS, numRuns: 20 });
});

test('times are kept to the millisecond and never step back', () => {
  const moves = [0.4, 10.6, 9].map((ms) => ({ type: 'flag', cell: 1, ms }));
  const reopened = parseLink(makeLink(replay(game, moves), { kind: 'game' })).game;
  expect(reopened.moves.map(({ ms }) => ms)).toEqual([0, 11, 11]);
});

test('an Expert board fits in 130 characters', () => {
  const expert = play(createGame({ ...PRESETS.expert, seed: 1 }), { type: 'dig', cell: 0, ms: 0 });
  expect(makeLink(expert, { kind: 'board' }).length).toBeLessThanOrEqual(130);
});

test('boards that differ in one mine have links that look unrelated', () => {
  const [one, other] = [
    [0, 17, 18],
    [0, 17, 19],
  ].map((mines) =>
    makeLink(createGame({ width: 5, height: 4, mines }), { kind: 'board' }).slice(-12),
  );
  expect([...one].filter((letter, index) => letter === other[index]).length).toBeLessThan(3);
});

test('there is no link before the mines are laid', () => {
  const undealt = createGame({ ...PRESETS.beginner, seed: 1 });
  expect(() => makeLink(undealt, { kind: 'board' })).toThrow(refusal('layout-needed'));
});

test.each([
  ['its #', `#${link}`],
  ['a whole address', address],
  ['a full stop', `${address}.`],
  ['brackets and a comma', `(${address}),`],
  ['angle brackets', `<${link}>`],
  ['Chinese punctuation', `「${address}」。`],
  ['Markdown', `Try [this one](${address})! It is hard.`],
  ['a sentence around the fragment', `Try ${link} now`],
  ['percent-encoding', encodeURIComponent(`${address}).`)],
  ['percent-encoding, twice', encodeURIComponent(encodeURIComponent(address))],
  ['a stray percent sign', `${address}%`],
  ['a line break', `${address.slice(0, -9)}\r\n${address.slice(-9)}`],
  ['a tracking parameter', `${address}?utm_source=chat`],
])('a link survives %s', (_, text) => {
  expect(parseLink(text).game).toEqual(game);
});

test('a link cut off anywhere says so', () => {
  for (let length = 'game='.length; length < link.length; length++) {
    expect(() => parseLink(`#${link.slice(0, length)}…`)).toThrow(refusal('truncated', /cut off/));
  }
});

test('a link with any one character changed is refused, and never taken for a newer one', () => {
  for (let at = 'game='.length; at < link.length; at++) {
    for (const other of '07Uaz'.replace(link[at], '')) {
      const altered = link.slice(0, at) + other + link.slice(at + 1);
      expect(() => parseLink(altered)).toThrow(/altered|cut off/);
    }
  }
  expect(() => parseLink(link.toLowerCase())).toThrow(/altered|cut off/);
  expect(() => parseLink(link.replace('game', 'board'))).toThrow(refusal('damaged', /altered/));
});

test('a newer link is told from a damaged one', () => {
  const sealed = (numbers) => `board=${encodeNumbers('board', numbers)}`;
  expect(() => parseLink(sealed([3, 99]))).toThrow(refusal('newer-version'));
  expect(() => parseLink(sealed([1, 2, 2, 0, 0, 0, 0, 0, 1, 4]))).toThrow(
    refusal('damaged', /mine/),
  );
  expect(() => parseLink(sealed([1, 2, 2, 7, 0, 0, 0, 0, 0]))).toThrow(refusal('damaged', /rule/));
});

test.each(['', '#help', '#keyboard=us', 'https://example.org/?game=1', null])(
  '%j is no link',
  (text) => {
    expect(() => parseLink(text)).toThrow(refusal('unknown-format'));
  },
);

test('a text longer than any address is refused', () => {
  expect(() => parseLink(link.padEnd(3_000_000, 'z'))).toThrow(refusal('too-large'));
});
