import { createGame, GRADES, minesLeft, play } from 'minewise/core';
import { describe, expect, test } from 'vitest';
import { after, gameOf, pictureOf } from '../pictures.ts';

// Cells 0 and 11 are mines.
const CORNERS = `
  *...
  ....
  ...*`;

const WALL = `
  ..*..
  ..*..
  ..*..`;

test('the grades are square, with one mine for every six cells', () => {
  expect(GRADES).toEqual({
    junior: { width: 8, height: 8, mineCount: 10 },
    medium: { width: 16, height: 16, mineCount: 42 },
    senior: { width: 24, height: 24, mineCount: 96 },
  });
});

describe('digging', () => {
  test('a number tells how many of the eight neighbours are mines', () => {
    expect(pictureOf(gameOf('*** *.* *** ...', 'dig 4'))).toBe('... .8. ... ...');
  });

  test('neighbours do not wrap round the edge', () => {
    expect(pictureOf(gameOf('.*.* ....', 'dig 4'))).toBe('.... 1...');
  });

  test('an empty cell opens outwards as far as the numbers', () => {
    expect(pictureOf(gameOf(WALL, 'dig 0'))).toBe('02... 03... 02...');
  });

  test('an opening passes through a question mark and stops at a flag', () => {
    expect(pictureOf(gameOf('......*.', 'question 1, flag 3, dig 0'))).toBe('000F....');
  });

  test('the largest board opens in one dig', () => {
    const game = createGame({ width: 100, height: 100, mines: [9999] });
    expect(after(game, 'dig 0').status).toBe('won');
  });

  test('a question mark can be dug', () => {
    expect(gameOf(CORNERS, 'question 1, dig 1').cells[1]).toBe(1);
  });

  test('a mine loses: every mine shows, and the dug one and the wrong flags stand out', () => {
    const game = gameOf(WALL, 'flag 2, flag 4, question 12, dig 7');
    expect(game.status).toBe('lost');
    expect(pictureOf(game)).toBe('..@.X ..!.. ..*..');
    expect(minesLeft(game)).toBe(1);
  });
});

describe('marking', () => {
  test.each([
    ['flag 1', 'flag', 1],
    ['flag 1, flag 1', 'hidden', 2],
    ['question 1', 'question', 2],
    ['question 1, question 1', 'hidden', 2],
    ['flag 1, question 1', 'question', 2],
    ['question 1, flag 1', 'flag', 1],
    ['question 1, dig 4', 'question', 2],
    ['flag 1, flag 2, flag 3', 'flag', -1],
  ])('%s leaves the cell %s and the counter at %i', (moves, shown, left) => {
    const game = gameOf(CORNERS, moves);
    expect([game.cells[1], minesLeft(game)]).toEqual([shown, left]);
  });
});

describe('chording', () => {
  test('a number with all its flags opens its other neighbours, question marks too', () => {
    const game = gameOf(WALL, 'dig 1, flag 2, flag 7, question 0, chord 1');
    expect(pictureOf(game)).toBe('02F.. 03F.. 02...');
  });

  test('a misplaced flag loses, and the safe cells open all the same', () => {
    expect(pictureOf(gameOf('*.. ... ..*', 'dig 1, flag 3, chord 1'))).toBe('!10 X21 ..*');
  });

  test('an empty cell chords too, opening what a removed flag had held back', () => {
    expect(pictureOf(gameOf('....*.', 'flag 1, dig 0, flag 1, chord 0'))).toBe('0001..');
  });
});

describe('a move that changes nothing returns the same game', () => {
  test.each([
    ['a dig on a flag', 'flag 2', 'dig 2'],
    ['a dig on a number', 'dig 1', 'dig 1'],
    ['a flag on a number', 'dig 1', 'flag 1'],
    ['a question on a number', 'dig 1', 'question 1'],
    ['a chord on a covered cell', 'dig 1', 'chord 4'],
    ['a chord with a flag and a question mark on a 2', 'dig 1, flag 2, question 7', 'chord 1'],
    ['a chord with too many flags', 'dig 1, flag 2, flag 7, flag 0', 'chord 1'],
    ['a chord with nothing left to open', 'dig 0', 'chord 0'],
    ['any move after a loss', 'dig 2', 'dig 0, flag 4'],
    ['any move after a win', 'flag 2, flag 7, flag 12', 'dig 0, flag 2'],
  ])('%s', (_, before, moves) => {
    const game = gameOf(WALL, before);
    expect(after(game, moves)).toBe(game);
  });
});

describe('winning', () => {
  test('flagging every mine wins, with safe cells still covered', () => {
    const game = gameOf(CORNERS, 'dig 1, flag 0, flag 11');
    expect([game.status, pictureOf(game)]).toEqual(['won', 'F1.. .... ...F']);
  });

  test('a spare flag holds the win back until it is removed or questioned', () => {
    const game = gameOf(CORNERS, 'dig 1, flag 2, flag 0, flag 11');
    expect(game.status).toBe('playing');
    expect(after(game, 'flag 2').status).toBe('won');
    expect(after(game, 'question 2').status).toBe('won');
  });

  test('opening all 54 safe cells of Junior wins with no flag placed', () => {
    let game = after(createGame({ ...GRADES.junior, seed: 5 }), 'dig 0');
    for (let cell = 0; cell < 64; cell++) {
      if (!game.mines.includes(cell)) game = play(game, { type: 'dig', cell, ms: 1 });
    }
    expect([game.status, minesLeft(game)]).toEqual(['won', 0]);
    expect(game.mines.map((mine) => game.cells[mine])).toEqual(Array(10).fill('flag'));
  });

  test('a last 50/50 can be probed with a flag, but not under the clear rule', () => {
    const probe = 'dig 0, flag 5, flag 5, flag 2';
    expect(gameOf('..* ...', probe)).toMatchObject({ status: 'won', rules: { win: 'flags' } });
    const strict = gameOf('..* ...', probe, { win: 'clear' });
    expect(strict).toMatchObject({ status: 'playing', rules: { win: 'clear' } });
    expect(after(strict, 'dig 5').status).toBe('won');
  });
});
