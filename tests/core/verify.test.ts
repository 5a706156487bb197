import { createGame, GRADES, play, PRESETS, replay, verifyGame } from 'minewise/core';
import { expect, test } from 'vitest';

const dealt = { ...GRADES.medium, seed: 5 };

/** An honest win that digs every safe cell, one each `pace` ms. */
function win(pace = 100) {
  let game = play(createGame(dealt), { type: 'dig', cell: 0, ms: 0 });
  game.cells.forEach((_, cell) => {
    if (game.mines.includes(cell)) return;
    game = play(game, { type: 'dig', cell, ms: game.moves.length * pace });
  });
  return { ...game, elapsedMs: game.moves.at(-1).ms };
}

test('an honest win passes, and comes back as the server replayed it', () => {
  const { elapsedMs, ...game } = win();
  const submitted = JSON.parse(JSON.stringify({ ...game, cells: [], elapsedMs }));
  expect(verifyGame(submitted, dealt, { maxElapsedMs: elapsedMs + 500 })).toEqual(game);
  expect(game.status).toBe('won');
});

const { moves } = win();
test.each([
  ['a clock that shows less than the last move', { elapsedMs: 1 }, 'impossible-time'],
  ['no clock', { elapsedMs: undefined }, 'impossible-time'],
  ['more time than the server saw pass', { elapsedMs: 99_000 }, 'impossible-time'],
  ['moves out of order', { moves: moves.with(3, { ...moves[3], ms: 0 }) }, 'impossible-time'],
  ['a pace that no hand has', win(1), 'impossible-time'],
  ['other mines', { mines: [1, 2, 3] }, 'wrong-board'],
  ['a win that its moves do not reach', { moves: moves.slice(0, -1) }, 'wrong-board'],
  ['a move after the end', { moves: [...moves, moves.at(-1)] }, 'wrong-board'],
  ['moves that are no list', { moves: 'all' }, 'invalid-move'],
])('a game with %s is rejected', (_, forged, code) => {
  expect(() => verifyGame({ ...win(), ...forged }, dealt, { maxElapsedMs: 60_000 })).toThrow(
    expect.objectContaining({ code }),
  );
});

test('a win on a board of the player’s own choosing is rejected', () => {
  const { moves, elapsedMs } = win();
  expect(() => verifyGame({ moves, elapsedMs, status: 'won' }, { ...dealt, seed: 6 })).toThrow(
    expect.objectContaining({ code: 'wrong-board' }),
  );
});

test.each(Object.entries(PRESETS))('a %s win by flags must take time too', (_, size) => {
  const board = { ...size, seed: 5 };
  const dig = { type: 'dig', cell: 0, ms: 0 };
  const { mines } = replay(board, [dig]);
  const flags = (pace) => mines.map((cell, at) => ({ type: 'flag', cell, ms: (at + 1) * pace }));
  const verify = (moves) => verifyGame({ moves, elapsedMs: 60_000 }, board).status;
  expect(verify([dig, ...flags(200)])).toBe('won');
  expect(() => verify([dig, ...flags(0)])).toThrow(/faster than anyone/);
  expect(() => verify([...flags(0), dig])).toThrow(/faster than anyone/);
});
