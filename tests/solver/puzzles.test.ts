import { explain, judgePuzzleMove, makePuzzle, orientPuzzle, TECHNIQUES } from 'minewise/solver';
import { describe, expect, it } from 'vitest';
import { pictureOf, positionOf } from '../pictures.ts';
import { answersOf, expectFair, expectFits } from './check-puzzle.ts';

const failsWith = (code) => expect.objectContaining({ name: 'MinewiseError', code });
const SEEDS = [...Array(12).keys()];

describe.each(TECHNIQUES)('a puzzle for $id', ({ id: technique, level }) => {
  const puzzles = () => SEEDS.map((seed) => makePuzzle({ technique, seed }));

  it('is small and fair, begins with its technique, and needs no higher level', () => {
    const made = puzzles();
    for (const puzzle of made) {
      const { position } = puzzle;
      expectFair(puzzle);
      expect(Math.max(position.width, position.height)).toBeLessThanOrEqual(7);
      expect(explain(position).technique, pictureOf(position)).toBe(technique);
      for (const cell of answersOf(position)) {
        expect(explain(position, { cell }).level).toBeLessThanOrEqual(level);
      }
    }
    expect(new Set(made.map(({ position }) => pictureOf(position))).size).toBeGreaterThan(10);
    expect(makePuzzle({ technique, seed: 0 })).toEqual(made[0]);
  });

  it.each([7, 10])(
    'with a side of %i asks for a cell that takes it, and that a blind pick seldom finds',
    (side) => {
      for (const seed of SEEDS.slice(0, 4)) {
        const puzzle = makePuzzle({ technique, seed, side });
        const { position, mines, cell } = puzzle;
        expectFair(puzzle);
        expect(Math.min(position.width, position.height)).toBeGreaterThanOrEqual(side - 1);
        expect(mines.includes(cell)).toBe(technique === 'all-mines');
        expect(explain(position, { cell }).technique, pictureOf(position)).toBe(technique);
        const right = answersOf(position).filter(
          (other) => mines.includes(other) === mines.includes(cell),
        );
        const covered = position.cells.filter((shown) => shown === 'hidden');
        if (technique !== 'no-mines-left')
          expect(3 * right.length).toBeLessThanOrEqual(covered.length);
      }
    },
  );

  it('takes every provable move, and answers each other one with a layout in which it fails', () => {
    const { position } = makePuzzle({ technique, seed: 99 });
    const rightCells = [];
    position.cells.forEach((shown, cell) => {
      for (const type of shown === 'hidden' ? ['dig', 'flag'] : []) {
        const verdict = judgePuzzleMove(position, { type, cell });
        if (verdict.right) {
          rightCells.push(cell);
          expect(verdict.proof[type === 'dig' ? 'safe' : 'mines']).toContain(cell);
        } else {
          expectFits(position, verdict.counterexample);
          expect(verdict.counterexample.includes(cell)).toBe(type === 'dig');
          expect(verdict.proof).not.toBeNull();
        }
      }
    });
    expect(rightCells).toEqual(answersOf(position));
  });
});

describe('a move in a puzzle', () => {
  it('is wrong on a coin toss, where there is nothing to prove', () => {
    expect(judgePuzzleMove(positionOf('.. 11 00', 1), { type: 'dig', cell: 1 })).toEqual({
      right: false,
      risk: 0.5,
      counterexample: [1],
      proof: null,
    });
  });

  it('is answered with the proof of the opposite, if there is one', () => {
    const verdict = judgePuzzleMove(positionOf('... 121', 2), { type: 'flag', cell: 1 });
    expect(verdict).toMatchObject({ right: false, counterexample: [0, 2], proof: { safe: [1] } });
  });

  it.each([
    [{ type: 'dig', cell: 3 }, 'invalid-move'],
    [{ type: 'chord', cell: 0 }, 'invalid-move'],
    [{ type: 'dig', cell: 6 }, 'invalid-cell'],
  ])('is refused if it is %o', (move, code) => {
    expect(() => judgePuzzleMove(positionOf('... 121', 2), move)).toThrow(failsWith(code));
  });
});

describe('a puzzle’s orientation', () => {
  const puzzle = { position: positionOf('F.. 110', 1), mines: [0], cell: 1, kind: 'wrongFlag' };

  it('is one of eight, and carries the mines and the cell along', () => {
    const turned = [...Array(8).keys()].map((orientation) => orientPuzzle(puzzle, orientation));
    expect(turned[0]).toEqual(puzzle);
    expect(turned[5]).toEqual({
      ...puzzle,
      position: positionOf('.0 .1 F1', 1),
      mines: [4],
      cell: 2,
    });
    expect(new Set(turned.map(({ position }) => pictureOf(position))).size).toBe(8);
    for (const { position, mines } of turned) expectFits(position, mines);
  });

  it('is refused past 7, as are an unknown technique and a bad seed', () => {
    expect(() => orientPuzzle(puzzle, 8)).toThrow(failsWith('invalid-options'));
    expect(() => makePuzzle({ technique: '3-3', seed: 1 })).toThrow(failsWith('invalid-options'));
    expect(() => makePuzzle({ technique: '1-1', seed: 1, side: 11 })).toThrow(/side/);
    expect(() => makePuzzle({ technique: '1-1', seed: 0.5 })).toThrow(failsWith('invalid-seed'));
  });
});
