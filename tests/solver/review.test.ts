import fc from 'fast-check';
import { createGame, gameMetrics, GRADES, play, replay } from 'minewise/core';
import { mineProbabilities, reviewGame } from 'minewise/solver';
import { describe, expect, it } from 'vitest';
import { scatter } from '../../bench/scattered.ts';
import { reviewSteps } from '../../src/solver/review/index.ts';
import { after, gameOf, layoutOf } from '../pictures.ts';
import { allLayouts, bruteForceOdds, cellsAround } from './brute-force.ts';
import { checkProof } from './check-proof.ts';

const CLEAR = { win: 'clear' };
const reviewOf = (picture, moves, rules = {}) =>
  reviewGame(gameOf(picture, moves, { ...CLEAR, ...rules }));
const verdicts = ({ moves }) => moves.map(({ verdict }) => verdict);
const failsWith = (code) => expect.objectContaining({ name: 'MinewiseError', code });

// Digging 15 shows a wall of 1 1 2 1 1, which settles the row above it. The top row stays unknown.
const WALL = `
  *....
  .*.*.
  .....
  .....`;

// Digging 3 leaves the left column: two cells, one mine, and no way to tell.
const TOSS = `
  *...
  ....`;

describe('a review', () => {
  it('calls proved digs and chords safe, and flags mere marks', () => {
    const review = reviewOf(WALL, 'dig 15, flag 6, question 0, chord 11, dig 9');
    expect(verdicts(review)).toEqual(['safe', 'mark', 'mark', 'safe', 'safe']);
    expect(review).toMatchObject({ survival: 1, keyMoments: [] });
  });

  it('calls a guess needless while a safe cell is there, even if it pays off', () => {
    const { moves, survival } = reviewOf(WALL, 'dig 15, dig 2');
    const risk = expect.closeTo(1 / 5);
    expect(moves[1]).toEqual({ verdict: 'needlessGuess', risk, bestRisk: 0, exact: true });
    expect(survival).toBeCloseTo(4 / 5);
  });

  it('shows a nearby safe cell and its reason when such a guess loses', () => {
    expect(reviewOf(WALL, 'dig 15, flag 9, dig 0').keyMoments.at(-1)).toMatchObject({
      kind: 'missedSafeCell',
      cell: 5,
      proof: { level: 2 },
    });
  });

  it('does not blame the player for a forced guess', () => {
    const { moves, survival, keyMoments } = reviewOf(TOSS, 'dig 3, dig 0');
    expect(moves[1]).toEqual({ verdict: 'forcedGuess', risk: 0.5, bestRisk: 0.5, exact: true });
    expect(survival).toBe(0.5);
    expect(keyMoments.at(-1).kind).toBe('forcedGuess');
  });

  it('sets a forced guess beside the best one there was', () => {
    const { moves } = reviewOf('.*... ..... ....*', 'dig 0, dig 5');
    const [risk, bestRisk] = [expect.closeTo(1 / 3), expect.closeTo(1 / 11)];
    expect(moves[1]).toMatchObject({ verdict: 'forcedGuess', risk, bestRisk });
  });

  it('tells when the dug cell was provably a mine', () => {
    const withSafeCell = reviewOf(WALL, 'dig 15, dig 6');
    expect(withSafeCell.moves[1]).toMatchObject({ verdict: 'provedMine', risk: 1, bestRisk: 0 });
    expect(withSafeCell).toMatchObject({ survival: 0, keyMoments: [{ kind: 'provedMine' }] });
    expect(reviewOf('..**.', 'dig 0, dig 2').keyMoments).toMatchObject([{ kind: 'provedMine' }]);
  });

  it('names the wrong flag under a losing chord, and no other', () => {
    const { moves, keyMoments } = reviewOf(WALL, 'dig 15, flag 4, flag 5, chord 10');
    expect(moves[3]).toMatchObject({ verdict: 'provedMine', risk: 1 });
    expect(keyMoments).toMatchObject([{ kind: 'wrongFlag', cell: 5 }]);
  });

  it('gives a chord the joint risk of its cells', () => {
    // Each of the two dug cells has a risk of 1 in 3, and they cannot both be the mine.
    const { moves } = reviewOf('.* ..', 'dig 0, flag 1, chord 0');
    expect(moves[2]).toMatchObject({ verdict: 'forcedGuess', risk: expect.closeTo(2 / 3) });
  });

  it('holds the metrics of the game', () => {
    const game = gameOf(TOSS, 'dig 3, dig 4', CLEAR);
    expect(reviewGame(game).metrics).toEqual(gameMetrics(game));
  });
});

describe('an honest review', () => {
  it('calls a 50/50 forced when it is taken with a flag and a chord', () => {
    const { moves, keyMoments } = reviewOf('*. .. .. ..', 'dig 7, flag 1, chord 2');
    expect(moves[2]).toEqual({ verdict: 'forcedGuess', risk: 0.5, bestRisk: 0.5, exact: true });
    expect(keyMoments).toMatchObject([{ move: 2, kind: 'forcedGuess' }]);
  });

  it('calls a guess poor when a far safer one was there, and names the better one', () => {
    const { moves, keyMoments } = reviewOf('.*... **... ..... .....', 'dig 2, dig 6');
    expect(moves[1]).toMatchObject({ verdict: 'forcedGuess', poorGuess: true });
    expect(keyMoments).toMatchObject([{ move: 1, kind: 'poorGuess' }]);
    expect([1, 3, 6, 7, 8]).not.toContain(keyMoments[0].cell);
  });

  it('does not blame a 50/50 that had to be taken some time', () => {
    const { moves, keyMoments } = reviewOf('*...*.. ....*..', 'dig 2, dig 1, dig 8, dig 0');
    expect(moves.at(-1)).toMatchObject({ risk: 0.5, bestRisk: 0, unavoidable: true });
    expect(keyMoments.at(-1).kind).toBe('forcedGuess');
  });

  it.each([
    ['dig 15, dig 6', 'provedMine', 6, 'mines'],
    ['dig 15, dig 0', 'missedSafeCell', 5, 'safe'],
    ['dig 15, flag 5, chord 10', 'wrongFlag', 5, 'safe'],
  ])('proves the mistake of %s', (moves, kind, cell, conclusion) => {
    const moment = reviewOf(WALL, moves).keyMoments.at(-1);
    expect(moment).toMatchObject({ kind, cell });
    expect(moment.proof[conclusion]).toContain(cell);
  });

  it('lists the three longest thinks, each with its technique', () => {
    const start = gameOf(WALL, '', CLEAR);
    const digs = [
      [15, 0],
      [7, 9000],
      [5, 11_500],
      [9, 14_500],
      [2, 18_000],
    ];
    const game = replay(
      start,
      digs.map(([cell, ms]) => ({ type: 'dig', cell, ms })),
    );
    const { keyMoments } = reviewGame(game);
    expect(keyMoments.map(({ move }) => move)).toEqual([1, 3, 4]);
    expect(keyMoments[0]).toMatchObject({
      kind: 'longThink',
      thinkMs: 9000,
      proof: { technique: '1-1' },
    });
  });
});

describe('the first dig', () => {
  it('is safe where the rules protect it, with or without flags before it', () => {
    const game = after(createGame({ ...GRADES.junior, seed: 1 }), 'flag 63, dig 0');
    expect(reviewGame(game).moves).toEqual([
      { verdict: 'mark', risk: 0, bestRisk: 0, exact: true },
      { verdict: 'safe', risk: 0, bestRisk: 0, exact: true },
    ]);
  });

  it('is a forced guess when blind, unless it is the board’s own first cell', () => {
    const game = createGame({ ...layoutOf(TOSS), rules: { firstDig: 'blind' }, firstCell: 3 });
    expect(reviewGame(after(game, 'dig 7')).moves[0]).toMatchObject({ risk: 1 / 8 });
    expect(verdicts(reviewGame(after(game, 'dig 3')))).toEqual(['safe']);
  });

  it('is a forced guess when it explodes on a fixed layout', () => {
    const review = reviewOf(TOSS, 'dig 0');
    expect(review.moves).toMatchObject([{ verdict: 'forcedGuess', risk: 1 / 8 }]);
    expect(review.keyMoments.at(-1).kind).toBe('forcedGuess');
  });

  it('need not have been made', () => {
    const review = reviewGame(createGame({ ...GRADES.junior, seed: 1 }));
    expect(review).toMatchObject({ moves: [], survival: 1, keyMoments: [] });
  });
});

describe('reviewing', () => {
  it('agrees with brute force on every move of random games', () => {
    const types = fc.constantFrom('dig', 'dig', 'flag', 'chord', 'chord');
    const moves = fc.array(fc.record({ type: types, cell: fc.nat(11), ms: fc.constant(0) }), {
      minLength: 25,
    });
    const seen = new Set();
    fc.assert(
      fc.property(fc.nat(), moves, (seed, attempts) => {
        let before = createGame({
          width: 4,
          height: 3,
          mineCount: 3,
          seed,
          rules: { firstDig: 'blind' },
        });
        const game = replay(before, attempts);
        reviewGame(game).moves.forEach(({ verdict, risk, bestRisk }, index) => {
          const { type, cell } = game.moves[index];
          const around = cellsAround(before, cell).filter((next) => before.cells[next] !== 'flag');
          const dug = { dig: [cell], chord: around, flag: [] }[type];
          const layouts = allLayouts(before);
          const fatal = layouts.filter((mines) => dug.some((target) => mines.includes(target)));
          expect(risk).toBeCloseTo(fatal.length / layouts.length, 9);
          expect(bestRisk).toBeCloseTo(
            Math.min(...bruteForceOdds(before).map((odds) => odds ?? 1)),
            9,
          );
          seen.add(verdict);
          before = play(before, game.moves[index]);
        });
      }),
      { seed: 1, numRuns: 80 },
    );
    expect(seen.size, 'every verdict came up').toBe(5);
  });

  it('proves a missed safe cell on a large board, however far away it is', () => {
    const row = `.*${'.'.repeat(48)}*${'.'.repeat(9)}`;
    const { keyMoments } = reviewOf(row, 'dig 0, dig 2, dig 51');
    expect(keyMoments.at(-1)).toMatchObject({ kind: 'missedSafeCell', move: 2, cell: 3 });
  });

  it('gives a valid proof for every needless guess on a large board', () => {
    const size = { width: 50, height: 40, mineCount: 400 };
    const { mines } = scatter(size, 0, 1);
    const safe = [...Array(2000).keys()].filter((cell) => !mines.has(cell));
    const digs = fc.sample(fc.constantFrom(...safe), { seed: 1, numRuns: 120 });
    const start = createGame({ ...size, mines: [...mines] });
    const game = replay(
      start,
      digs.map((cell) => ({ type: 'dig', cell, ms: 0 })),
    );
    const missed = reviewGame(game).keyMoments.filter(({ kind }) => kind === 'missedSafeCell');
    expect(missed.length).toBeGreaterThan(50);
    for (const { move, cell, proof } of missed) {
      const before = replay(start, game.moves.slice(0, move));
      const { probabilities } = mineProbabilities(before);
      checkProof(before, proof, (mine) => probabilities[mine] === 1);
      expect(proof.safe).toContain(cell);
    }
  });

  it('can be paused after each move', () => {
    const game = gameOf(WALL, 'dig 15, dig 5, dig 7, dig 9', CLEAR);
    expect([...reviewSteps(game)]).toEqual([0.25, 0.5, 0.75, 1]);
  });

  it('refuses what is not a game', () => {
    const game = gameOf(TOSS, 'dig 3');
    expect(() => reviewGame(null)).toThrow(failsWith('invalid-game'));
    expect(() => reviewGame({ ...game, moves: undefined })).toThrow(failsWith('invalid-game'));
    expect(() => reviewGame({ ...game, mines: [8] })).toThrow(failsWith('invalid-layout'));
    const twice = { ...game, moves: [...game.moves, ...game.moves] };
    expect(() => reviewGame(twice)).toThrow(/change nothing/);
  });
});
