import fc from 'fast-check';
import { createGame, GRADES, PRESETS, replay } from 'minewise/core';
import { analyzeGame, explain, orientPuzzle, summarizeSkills } from 'minewise/solver';
import { describe, expect, it } from 'vitest';
import { gameOf, pictureOf } from '../pictures.ts';
import { expectFair } from './check-puzzle.ts';
import { playBlindTo, playGuessing } from './simulated-player.ts';

// Digging the bottom row shows 1 1 2 1 1 under the wall, and a 1-1 at each end.
const WALL = `..*..
              .*.*.
              .....
              .....`;

describe('the analysis of a game', () => {
  it('counts a step once, with the time before its first move', () => {
    const { techniques, loss, mistakes } = analyzeGame(gameOf(WALL, 'dig 17, dig 7, flag 6'));
    expect(techniques['1-1']).toEqual({ found: 1, missed: 0, ms: 1000 });
    expect([loss, mistakes]).toEqual([null, []]);
  });

  it('credits a player without flags with the mine that a dig rests on', () => {
    const game = playBlindTo(null, GRADES.medium, 3);
    const digs = game.moves.filter(({ type }) => type === 'dig');
    const { found, missed, ms } = analyzeGame(replay(game, digs)).techniques['all-mines'];
    expect([found > 10, missed, ms]).toEqual([true, 0, undefined]);
  });

  it('takes a lucky guess for a miss, once however often it is made', () => {
    const { techniques, mistakes } = analyzeGame(gameOf(WALL, 'dig 17, dig 1'));
    expect(techniques).toEqual({ '1-1': { found: 0, missed: 1 } });
    expect(mistakes).toMatchObject([{ kind: 'missedSafeCell', technique: '1-1', move: 1 }]);
  });

  it.each([
    ['dig 17, dig 2', 'missedSafeCell', 'missedSafeCell'],
    ['dig 17, flag 7, chord 11', 'wrongFlag', 'wrongFlag'],
  ])('says why "%s" lost, and makes a puzzle of it', (moves, loss, kind) => {
    const analysis = analyzeGame(gameOf(WALL, moves));
    expect(analysis.loss).toBe(loss);
    expect(analysis.mistakes[0]).toMatchObject({ kind, move: 1 });
    expectFair(analysis.mistakes[0]);
  });

  it('finds no mistake in a lost coin toss, or in a flag that is taken off at once', () => {
    const toss = analyzeGame(gameOf('*. .. .. ..', 'dig 7, dig 0'));
    expect(toss).toEqual({ techniques: {}, loss: 'badLuck', mistakes: [] });
    expect(analyzeGame(gameOf(WALL, 'dig 17, flag 7, flag 7')).mistakes).toEqual([]);
  });

  it('makes a puzzle of an unusually long think, but not of a break', () => {
    const game = playBlindTo(null, GRADES.medium, 3);
    const withPause = (ms) =>
      replay(
        game,
        game.moves.map((move, index) => (index < 1 ? move : { ...move, ms: move.ms + ms })),
      );
    expect(analyzeGame(game).mistakes).toEqual([]);
    expect(analyzeGame(withPause(9000)).mistakes).toMatchObject([{ kind: 'longThink', move: 1 }]);
    expect(analyzeGame(withPause(600_000)).mistakes).toEqual([]);
  });

  it('makes fair puzzles of any careless play, which stay fair when they are turned', () => {
    const moves = fc.array(
      fc.tuple(fc.constantFrom('dig', 'dig', 'flag', 'chord', 'question'), fc.nat(99)),
      { minLength: 30 },
    );
    const kinds = new Set();
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom('opening', 'blind'), moves, (seed, firstDig, list) => {
        const setup = { width: 10, height: 10, mineCount: 14, seed, rules: { firstDig } };
        const game = replay(
          setup,
          list.map(([type, cell], index) => ({ type, cell, ms: index * 700 })),
        );
        const { loss, mistakes } = analyzeGame(game);
        expect(loss !== null).toBe(game.status === 'lost');
        for (const mistake of mistakes) {
          kinds.add(mistake.kind);
          expectFair(orientPuzzle(mistake, seed % 8));
        }
      }),
      { seed: 1, numRuns: 40 },
    );
    expect([...kinds]).toEqual(
      expect.arrayContaining(['missedSafeCell', 'provedMine', 'wrongFlag']),
    );
  });

  it('is empty for a game that has not begun', () => {
    const game = createGame({ ...GRADES.junior, seed: 1 });
    expect(analyzeGame(game)).toEqual({ techniques: {}, loss: null, mistakes: [] });
  });
});

describe('a mistake on a large board', () => {
  it('is a small part of it, with every open cell as it stood and the same technique', () => {
    const sides = [];
    for (let seed = 0; seed < 12; seed++) {
      const game = playGuessing(({ level }) => level === 1, PRESETS.expert, seed);
      for (const mistake of analyzeGame(game).mistakes) {
        const { position, cell, technique, move } = mistake;
        expectFair(mistake);
        expect(explain(position, { cell }).technique).toBe(technique);
        // A flag that the part cannot prove is left off.
        const rowsOf = (shown) =>
          pictureOf(shown).replaceAll('F', '.').replaceAll('-', '').trim().split(' ');
        const [part, whole] = [position, replay(game, game.moves.slice(0, move))].map(rowsOf);
        const isAt = (x, y) => part.every((row, down) => whole[y + down]?.startsWith(row, x));
        expect(whole.some((row, y) => [...row].some((_, x) => isAt(x, y)))).toBe(true);
        sides.push(Math.max(position.width, position.height));
      }
    }
    expect(sides.length).toBeGreaterThan(10);
    expect(sides.filter((side) => side <= 12).length / sides.length).toBeGreaterThan(0.8);
  });
});

describe('a simulated player', () => {
  const analysesOf = (knows, size, count, from = 0) =>
    Array.from({ length: count }, (_, seed) => analyzeGame(playGuessing(knows, size, from + seed)));
  const shareOf = ({ found, cameUp }) => found / cameUp;

  it.each([0, 10, 20, 30])(
    'who lacks the 1-1 is told so within five Medium games, from seed %i',
    (from) => {
      const games = analysesOf(({ technique }) => technique !== '1-1', GRADES.medium, 5, from);
      expect(summarizeSkills(games).recommendation).toMatchObject({
        technique: '1-1',
        reason: 'missed',
      });
    },
  );

  it('has something to work on after any one avoidable loss', () => {
    const flawless = analysesOf(() => true, GRADES.junior, 15);
    expect(summarizeSkills(flawless).recommendation).toBeNull();
    const losses = analysesOf(({ level }) => level === 1, GRADES.junior, 40).filter(({ loss }) =>
      ['missedSafeCell', 'provedMine'].includes(loss),
    );
    expect(losses.length).toBeGreaterThan(5);
    for (const lost of losses)
      expect(summarizeSkills([...flawless, lost]).recommendation).not.toBeNull();
  });

  it('who only guesses is not credited with the guesses that land on a provable cell', () => {
    const games = analysesOf(() => false, GRADES.junior, 50);
    const uncorrected = summarizeSkills(games.map((game) => ({ ...game, luck: undefined })));
    expect(shareOf(uncorrected.levels[0])).toBeGreaterThan(0.4);
    expect(shareOf(summarizeSkills(games).levels[0])).toBeLessThan(0.15);
  });

  it('who learns the steps from two numbers sees them rise', () => {
    const before = analysesOf(({ level }) => level === 1, GRADES.medium, 12);
    const after = analysesOf(({ level }) => level <= 2, GRADES.medium, 12, 50);
    const [was, is] = [before, [...before, ...after]].map(
      (games) => summarizeSkills(games).levels[1],
    );
    expect(shareOf(was)).toBeLessThan(0.4);
    expect([shareOf(is) > 0.6, is.trend]).toEqual([true, 'better']);
  });
});

describe('the summary of skills', () => {
  const games = (count, techniques, loss = null) => Array(count).fill({ techniques, loss });
  const skillOf = ({ skills }, id) => skills.find(({ technique }) => technique === id);
  const easy = { 'all-safe': { found: 50, missed: 0, ms: 500 } };

  it.each(['1-1', '1-2', 'corner'])('recommends %s to a player who is blind to it', (blind) => {
    const size = { width: 9, height: 9, mineCount: 18 };
    const count = blind === 'corner' ? 50 : 25;
    const played = [...Array(count).keys()].map((seed) => playBlindTo(blind, size, seed));
    const { recommendation } = summarizeSkills(played.map(analyzeGame));
    expect(recommendation).toMatchObject({ technique: blind, reason: 'missed' });
  });

  it('says where there is too little to tell', () => {
    const summary = summarizeSkills(games(2, { hole: { found: 1, missed: 1, ms: 9000 } }));
    expect(skillOf(summary, 'hole')).toMatchObject({
      cameUp: 4,
      enough: false,
      ms: null,
      trend: null,
    });
    expect(summary.recommendation).toBeNull();
    expect(summarizeSkills([]).recommendation).toBeNull();
  });

  it('recommends what costs the most time, and nothing to a player who loses none', () => {
    const slow = {
      ...easy,
      '1-1': { found: 4, missed: 0, ms: 1000 },
      '1-2-1': { found: 2, missed: 0, ms: 8500 },
    };
    expect(summarizeSkills(games(10, slow)).recommendation).toEqual({
      technique: '1-2-1',
      reason: 'slow',
      perGame: 2,
      extraMs: 8000,
      losses: 0,
    });
    expect(summarizeSkills(games(10, easy)).recommendation).toBeNull();
  });

  it.each([
    [{ found: 2, missed: 0, ms: 2000 }, 'better'],
    [{ found: 1, missed: 1, ms: 4000 }, 'worse'],
    [{ found: 2, missed: 0, ms: 3800 }, 'steady'],
  ])('takes a change to %o for %s', (newer, trend) => {
    const older = games(20, { '1-2': { found: 2, missed: 0, ms: 4000 } });
    const summary = summarizeSkills([...older, ...games(20, { '1-2': newer })]);
    expect(skillOf(summary, '1-2').trend).toBe(trend);
  });

  it('counts the last 50 games, and their losses, and keeps the puzzles apart', () => {
    const history = [...games(30, {}, 'wrongFlag'), ...games(45, easy, 'badLuck')];
    const summary = summarizeSkills(history, Array(6).fill({ technique: 'hole', found: false }));
    expect(summary).toMatchObject({ games: 50, puzzles: 6, losses: { wrongFlag: 5, badLuck: 45 } });
    expect(skillOf(summary, 'hole')).toMatchObject({ cameUp: 0, puzzles: { cameUp: 6, found: 0 } });
  });
});
