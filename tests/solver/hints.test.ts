import { findHint } from 'minewise/solver';
import { describe, expect, it } from 'vitest';
import { neighbours } from '../../src/core/grid.ts';
import { layMines } from '../../src/core/layout.ts';
import { createRandom } from '../../src/core/random.ts';
import { gameOf, positionOf } from '../pictures.ts';

const hintFor = (picture, mineCount, options = {}) =>
  findHint(positionOf(picture, mineCount), options);
const failsWith = (code) => expect.objectContaining({ name: 'MinewiseError', code });

describe('a hint from one clue', () => {
  const ledge = `
    01.
    01.
    011`;

  it('names the mine of a number that has just enough covered neighbours', () => {
    expect(hintFor(ledge, 1)).toEqual({
      kind: 'mine',
      cell: 5,
      risk: 1,
      exact: true,
      wrongFlag: false,
      proof: expect.objectContaining({ technique: 'all-mines' }),
    });
  });

  it('builds on that mine once it is flagged', () => {
    expect(hintFor('01. 01F 011', 1)).toMatchObject({
      kind: 'safe',
      cell: 2,
      proof: { technique: 'all-safe', known: [5] },
    });
  });

  it('skips the mine for a player who does not flag', () => {
    const hint = hintFor(ledge, 1, { safeOnly: true });
    expect(hint).toMatchObject({ kind: 'safe', cell: 2, proof: { mines: [5] } });
  });

  it('is the one nearest to the cursor', () => {
    expect(hintFor('.1001.', 2, { near: 1 }).cell).toBe(0);
    expect(hintFor('.1001.', 2, { near: 3 }).cell).toBe(5);
  });

  it('comes before a nearer one that takes two clues', () => {
    const picture = `
      .....
      .....
      11211
      00011
      0001.`;
    expect(hintFor(picture, 4, { near: 7 })).toMatchObject({ cell: 24, proof: { level: 1 } });
  });
});

describe('a hint on a 1-2-1 wall', () => {
  const wall = `
    .....
    .....
    11211
    00000`;

  it('counts one clue against another', () => {
    expect(hintFor(wall, 3, { near: 7 })).toMatchObject({
      kind: 'safe',
      cell: 7,
      proof: { steps: [{ plus: [10], minus: [11] }] },
    });
  });

  it('finds the 2’s mine in the cell that the 1 does not touch', () => {
    expect(hintFor(wall, 3, { near: 8 })).toMatchObject({
      kind: 'mine',
      cell: 8,
      proof: { technique: '1-2-1' },
    });
  });

  it('takes one clue as the reason once such a mine is flagged', () => {
    expect(hintFor('..... ...F. 11211 00000', 3, { near: 9 })).toMatchObject({
      kind: 'safe',
      cell: 9,
      proof: { level: 1, known: [8] },
    });
  });

  it('is the same wherever the hidden mines are', () => {
    const [left, right] = ['*....', '....*'].map((top) =>
      findHint(gameOf(`${top} .*.*. ..... .....`, 'dig 15')),
    );
    expect(left).toEqual(right);
  });
});

describe('a harder hint', () => {
  it('cites several clues where no two will do', () => {
    const picture = `
      .211.
      ..1..
      1112.
      0001.`;
    expect(hintFor(picture, 4, { safeOnly: true })).toMatchObject({
      kind: 'safe',
      proof: { level: 3 },
    });
  });

  it('says that the count is why, in an ending that only the count decides', () => {
    const ending = `
      .....
      2FFF2
      12321
      00000`;
    const hint = hintFor(ending, 5);
    expect(hint).toMatchObject({
      kind: 'safe',
      cell: 2,
      risk: 0,
      proof: { technique: 'mine-count' },
    });
    expect(hintFor(ending, 6)).toMatchObject({
      kind: 'mine',
      cell: 2,
      proof: { technique: 'mine-count' },
    });
  });

  it('offers the best guess and its risk when nothing is proved', () => {
    expect(hintFor('1. ..', 1)).toMatchObject({
      kind: 'guess',
      risk: expect.closeTo(1 / 3),
      exact: true,
      proof: null,
    });
  });

  it('still comes when the largest board ends on the count', () => {
    const size = { width: 100, height: 100, mineCount: 1999 };
    const wall = [1, 100, 101];
    const mines = new Set([...wall, ...layMines(size, [0], createRandom(1))]);
    const cells = Array.from(
      { length: 10_000 },
      (_, cell) => neighbours(size, cell).filter((next) => mines.has(next)).length,
    );
    for (const mine of mines) cells[mine] = 'flag';
    cells[0] = 'hidden';
    const hint = findHint({ ...size, mineCount: mines.size, cells });
    expect(hint).toMatchObject({ kind: 'safe', cell: 0, proof: { technique: 'no-mines-left' } });
  });
});

describe('flags', () => {
  it('that the clues prove wrong come before any simpler step', () => {
    const picture = `
      .....
      ..F..
      11211
      00011
      0001.`;
    const hint = hintFor(picture, 4, { near: 24 });
    expect(hint).toMatchObject({ kind: 'safe', cell: 7, wrongFlag: true });
  });

  it('beside a wrong one are proved, and not taken as known', () => {
    for (const options of [{}, { cell: 6 }]) {
      const { proof, ...hint } = hintFor('01F. 01F. 01.. 01..', 3, options);
      expect(hint).toMatchObject({ cell: 6, wrongFlag: true });
      expect(proof.known).toEqual([]);
      expect(proof.level).toBe(2);
    }
  });

  it('prove nothing', () => {
    expect(hintFor('1F ..', 1).kind).toBe('guess');
  });
});

describe('no hint', () => {
  it('is left when every covered cell is a flagged mine', () => {
    expect(() => hintFor('F1001F', 2)).toThrow(failsWith('no-move'));
    expect(() => hintFor('.1001.', 2, { safeOnly: true })).toThrow(failsWith('no-move'));
  });

  it.each([
    ['.3.', 2, {}, 'contradictory-position'],
    ['.1.', 2, {}, 'impossible-mine-total'],
    ['.1.', 1, { near: 3 }, 'invalid-cell'],
    ['.1.', 1, { safeOnly: 'yes' }, 'invalid-options'],
    ['.1.', 1, null, 'invalid-options'],
  ])('is given for %s with %i mines and options %o', (picture, mineCount, options, code) => {
    expect(() => hintFor(picture, mineCount, options)).toThrow(failsWith(code));
  });
});
