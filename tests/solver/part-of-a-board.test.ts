import fc from 'fast-check';
import { createGame, cutSides, impossibleNumbers, play, PRESETS } from 'minewise/core';
import { bestMove, explain, findHint, mineProbabilities } from 'minewise/solver';
import { describe, expect, test } from 'vitest';
import { positionOf } from '../pictures.ts';
import { allLayouts } from './brute-force.ts';
import { checkProof } from './check-proof.ts';
import { codeOf, smallPositions } from './odds-positions.ts';

test('a cut side is not a wall', () => {
  expect(explain(positionOf('.... 1111 0000'), { near: 2 })).toMatchObject({ safe: [2] });
  const midBoard = positionOf('-....- -1111- -0000-');
  expect(cutSides(midBoard)).toEqual({ top: false, right: true, bottom: false, left: true });
  expect(explain(midBoard)).toBeNull();
  expect(mineProbabilities(midBoard).probabilities[0]).toBeNull();
});

describe('the mine total', () => {
  const ending = '..... 2FFF2 12321 00000';

  test('proves nothing when it is not given, and the odds say what they assume', () => {
    expect(findHint(positionOf(ending, 5)).kind).toBe('safe');
    expect(mineProbabilities(positionOf(ending, 5)).assumedDensity).toBeUndefined();
    expect(findHint(positionOf(ending))).toMatchObject({
      kind: 'guess',
      assumedDensity: 0.2,
      couldHelp: 'total',
    });
  });

  test('still counts when a toolbar hides a spot, but not when the board goes on', () => {
    expect(findHint(positionOf('..... 2FFF2 12321 00-00', 5)).kind).toBe('safe');
    expect(findHint(positionOf(`${ending} -----`, 99))).toMatchObject({
      kind: 'guess',
      couldHelp: 'moreBoard',
    });
  });

  test('is not asked for where a 50/50 is walled in, nor is more of the board', () => {
    for (const picture of ['.. 11 00', '.. 11 00 --']) {
      const { kind, risk, couldHelp } = findHint(positionOf(picture));
      expect([kind, risk, couldHelp]).toEqual(['guess', 0.5, undefined]);
    }
  });
});

describe('flags that nothing proves', () => {
  const options = { trustFlags: true, safeOnly: true };

  test('are trusted only on request, and the hint names them', () => {
    const position = positionOf('F. 11 00');
    expect(findHint(position).kind).toBe('guess');
    expect(findHint(position, options)).toMatchObject({ kind: 'safe', cell: 1, assumedFlags: [0] });
  });

  test('are not used while the numbers prove a safe cell', () => {
    const hint = findHint(positionOf('F. 11 00 0.'), { ...options, near: 1 });
    expect([hint.cell, hint.assumedFlags]).toEqual([7, undefined]);
  });

  test('are not trusted if they cannot all be right', () => {
    const hint = findHint(positionOf('FF 11 00'), options);
    expect(hint).toMatchObject({ kind: 'guess', flagsConflict: true });
  });
});

test('a proof can be asked to go on to a safe cell, through the mines that it needs', () => {
  const rows = '00000000 00000000 00122111 112..... 1.22....';
  const position = positionOf(`${rows}${' ........'.repeat(3)}`, 10);
  expect(explain(position).safe).toEqual([]);
  const proof = explain(position, { safeOnly: true });
  expect([proof.safe.length > 0, proof.mines.length > 0]).toEqual([true, true]);
  checkProof(position, proof, () => false);
});

test('without a total, the odds are those of mines that fall on each cell by its own chance', () => {
  const property = fc.property(smallPositions(11), ({ mineCount, ...position }) => {
    const layouts = allLayouts(position, { total: false });
    const weigh = (some) => some.reduce((sum, mines) => sum + 0.25 ** mines.length, 0);
    mineProbabilities(position).probabilities.forEach((chance, cell) => {
      if (chance === null) return;
      const mined = layouts.filter((mines) => mines.includes(cell));
      expect(chance).toBeCloseTo(weigh(mined) / weigh(layouts), 10);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

describe('any window of any real game', () => {
  /** An Expert game after some safe digs, with a third of its mines flagged. */
  function gameAfter(seed, digs) {
    let game = play(createGame({ ...PRESETS.expert, seed }), { type: 'dig', cell: 0, ms: 0 });
    const isSafe = (cell) => game.cells[cell] === 'hidden' && !game.mines.includes(cell);
    for (let dig = 0; dig < digs; dig++) {
      const best = bestMove(game);
      const cell = isSafe(best) ? best : game.cells.findIndex((_, each) => isSafe(each));
      game = play(game, { type: 'dig', cell, ms: 0 });
    }
    const isFlag = (cell) => cell % 3 === 0 && game.mines.includes(cell);
    return { ...game, cells: game.cells.map((shown, cell) => (isFlag(cell) ? 'flag' : shown)) };
  }
  const games = Array.from({ length: 12 }, (_, seed) => gameAfter(seed, 20 + seed * 10));

  /** The window with a row of unseen cells on each cut side, and where its cells are in the game. */
  function cut(game, [x, y, across, down], toolbar) {
    const [left, right] = [Math.max(x - 1, 0), Math.min(x + across, game.width - 1)];
    const [top, bottom] = [Math.max(y - 1, 0), Math.min(y + down, game.height - 1)];
    const places = [];
    const cells = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const isInView = column >= x && column < x + across && row >= y && row < y + down;
        const isHidden = !isInView || toolbar.includes(cells.length);
        places.push(row * game.width + column);
        cells.push(isHidden ? 'unseen' : game.cells[places.at(-1)]);
      }
    }
    return { position: { width: right - left + 1, height: bottom - top + 1, cells }, places };
  }

  test('gets only answers that are in view, and true of the whole game', () => {
    const kinds = new Set();
    const side = fc.integer({ min: 2, max: 14 });
    const windows = fc.tuple(fc.nat(28), fc.nat(14), side, side);
    const toolbars = fc.array(fc.nat(60), { maxLength: 4 });
    const check = (game, window, toolbar, hasTotal, trustFlags) => {
      const { position, places } = cut(game, window, toolbar);
      if (hasTotal) position.mineCount = game.mineCount;
      const isMine = (cell) => game.mines.includes(places[cell]);
      const expectAnswer = (cell, mine) => {
        expect(position.cells[cell]).toMatch(/hidden|flag/);
        if (mine !== undefined) expect(isMine(cell)).toBe(mine);
      };
      expect(impossibleNumbers(position)).toEqual([]);
      const { probabilities } = mineProbabilities(position);
      probabilities.forEach((risk, cell) => {
        if (risk === 0 || risk === 1) expectAnswer(cell, risk === 1);
      });
      if (probabilities.every((risk) => risk === null || risk === 1)) {
        return expect(codeOf(() => bestMove(position))).toBe('no-move');
      }
      expectAnswer(bestMove(position), probabilities.includes(0) ? false : undefined);
      const { kind, cell, proof, assumedFlags } = findHint(position, { trustFlags });
      kinds.add(assumedFlags ? 'assumed' : kind);
      expectAnswer(cell, kind === 'guess' ? undefined : kind === 'mine');
      if (!proof) return;
      checkProof(position, proof, isMine);
      for (const safe of proof.safe) expectAnswer(safe, false);
      for (const mine of proof.mines) expectAnswer(mine, true);
      if (assumedFlags) expect(assumedFlags).not.toEqual([]);
    };
    const game = fc.constantFrom(...games);
    const property = fc.property(game, windows, toolbars, fc.boolean(), fc.boolean(), (...args) => {
      check(...args);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    expect([...kinds].sort()).toEqual(['assumed', 'guess', 'mine', 'safe']);
  });
});
