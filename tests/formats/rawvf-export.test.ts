import fc from 'fast-check';
import { createGame, PRESETS } from 'minewise/core';
import { readFile, writeRawvf } from 'minewise/formats';
import { expect, test } from 'vitest';
import { gameOf } from '../pictures.ts';
import { games, RUNS } from './arbitraries.ts';
import { PICTURE, refusal } from './samples.ts';

const game = gameOf(PICTURE, 'dig 4, flag 0, flag 17, flag 19');

test('any game reads back with the same moves, times and result', async () => {
  const property = fc.asyncProperty(games, async (game) => {
    const { mines, moves, status } = game;
    expect((await readFile(writeRawvf(game))).game).toMatchObject({ mines, moves, status });
  });
  await fc.assert(property, { ...RUNS, numRuns: 60, examples: [[game]] });
});

test('its clicks alone, as another program reads them, give every change of mark', async () => {
  const marks = fc.array(fc.constantFrom('flag 0', 'question 0', 'flag 17', 'question 17'));
  const property = fc.asyncProperty(marks, async (marks) => {
    const game = gameOf(PICTURE, `dig 4, ${marks.join(', ')}, chord 11`, { win: 'clear' });
    const foreign = await readFile(writeRawvf(game).replace('Program: Minewise', ''));
    expect(foreign.game.cells).toEqual(game.cells);
  });
  await fc.assert(property, RUNS);
});

test('the player, the clicks and moved mines are kept, and unknown clicks stay unknown', async () => {
  const details = { clicks: { left: 7, right: 3, chord: 0 }, minesMoved: true };
  const text = writeRawvf({ ...game, ...details }, { player: 'Zoë\nBoard:' });
  expect(await readFile(text)).toMatchObject({ ...details, player: 'Zoë Board:' });
  expect(await readFile(writeRawvf(game))).not.toHaveProperty('clicks');
});

test('there is nothing to write before the mines are laid', () => {
  const undealt = createGame({ ...PRESETS.beginner, seed: 1 });
  expect(() => writeRawvf(undealt)).toThrow(refusal('layout-needed'));
});

const asForeign = (game) => readFile(writeRawvf(game).replace('Program: Minewise', ''));

test('another program sees a win by flags as won, at the same time', async () => {
  const { game: seen } = await asForeign(game);
  expect([game.status, seen.status, seen.moves.at(-1).ms]).toEqual(['won', 'won', 3000]);
});

test('another program counts the wasted clicks too', async () => {
  const clicks = { left: 7, right: 3, chord: 4 };
  const played = gameOf(PICTURE, 'dig 4, flag 17, chord 11, dig 5');
  expect(await asForeign({ ...played, clicks })).toMatchObject({
    clicks,
    game: { moves: played.moves },
  });
});

test('it has no line that flop-player or the reference parser refuses', () => {
  const text = writeRawvf({ ...gameOf(PICTURE, 'dig 4, question 0, flag 0'), assisted: true });
  expect(text).toMatch(/^Marks: On$/m);
  expect(text).not.toMatch(/ mt |Cheat/);
});
