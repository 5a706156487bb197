import fc from 'fast-check';
import { createGame, play, replay } from 'minewise/core';
import { expect, test } from 'vitest';

const stories = fc
  .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 2, max: 9 }) })
  .chain(({ width, height }) =>
    fc.record({
      setup: fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        mineCount: fc.integer({ min: 0, max: Math.floor((width * height) / 2) }),
        seed: fc.maxSafeInteger(),
        rules: fc.record({
          firstDig: fc.constantFrom('opening', 'safe', 'blind'),
          win: fc.constantFrom('flags', 'clear'),
        }),
      }),
      moves: fc.array(
        fc.record({
          type: fc.constantFrom('dig', 'flag', 'flag', 'question', 'chord'),
          cell: fc.nat(width * height - 1),
          ms: fc.nat(),
        }),
        { maxLength: 40, size: 'max' },
      ),
    }),
  );

const always = (check) =>
  fc.assert(
    fc.property(stories, ({ setup, moves }) => {
      check(moves.reduce(play, createGame(setup)), setup, moves);
    }),
    { seed: 1, numRuns: 400 },
  );

test('a dug board holds exactly the mines asked for', () => {
  always((game, { mineCount }) => {
    expect(game.mines && new Set(game.mines).size).toBe(game.status === 'ready' ? null : mineCount);
  });
});

test('every digit counts the mines around it', () => {
  always(({ cells, mines, width }) => {
    const apart = (a, b) =>
      Math.max(
        Math.abs((a % width) - (b % width)),
        Math.abs(Math.floor(a / width) - Math.floor(b / width)),
      );
    const counted = cells.map((shown, cell) =>
      typeof shown === 'number' ? mines.filter((mine) => apart(mine, cell) <= 1).length : shown,
    );
    expect(cells).toEqual(counted);
  });
});

test('the recorded moves give the same game, from the seed or from the layout', () => {
  always((game, setup) => {
    expect(replay(setup, game.moves)).toEqual(game);
    expect(replay(game, game.moves)).toEqual(game);
  });
});

test('a game is plain JSON', () => {
  always((game) => expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game));
});

test('the input is never changed', () => {
  const freeze = (value) => {
    if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(freeze);
    return value;
  };
  always((game, setup, moves) => {
    const frozen = moves.reduce(
      (next, move) => play(freeze(next), freeze(move)),
      createGame(freeze(setup)),
    );
    expect(frozen).toEqual(game);
  });
});
