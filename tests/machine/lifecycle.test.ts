import { createGame, GRADES } from 'minewise/core';
import { describe, expect, test } from 'vitest';
import { gameOf, layoutOf, pictureOf } from '../pictures.ts';
import { table } from './table.ts';

const WALL = '..*.. ..*.. ..*..';
const RUNNING = { playing: { running: 'idle' } };
const junior = { size: GRADES.junior, seed: 1, id: 'a' };

test('a game goes from the grade prompt to a win, the question, and round again', () => {
  const t = table();
  expect(t.state).toBe('gradeSelect');
  t.send('game.new', junior);
  expect(t.state).toEqual({ playing: 'ready' });
  t.play('dig');
  expect(t.state).toEqual(RUNNING);
  for (const mine of t.context.game.mines) t.play('flag', mine);
  expect(t.state).toBe('won');
  t.wait(600);
  expect(t.state).toBe('confirmRestart');
  t.send('restart.yes');
  expect([t.state, t.context.game]).toEqual(['gradeSelect', null]);
  expect(t.emitted('game.changed')).toHaveLength(12);
  expect(t.emitted('game.ended')).toMatchObject([{ game: { id: 'a', status: 'won' } }]);
  expect(t.emitted('game.left')).toHaveLength(1);
});

test('after a loss, answers wait for a beat while the cursor still travels; no closes', () => {
  const t = table(gameOf(WALL));
  t.play('dig', 2);
  t.send('restart.yes');
  t.send('cursor.move', { direction: 'down' });
  expect([t.state, t.context.cursor]).toEqual(['lost', 7]);
  t.wait(600);
  t.send('restart.no');
  expect(t.state).toBe('closed');
  expect(t.emitted('game.closed')).toHaveLength(1);
  t.send('restart.yes');
  expect(t.state).toBe('gradeSelect');
});

test('a quit game can be resumed, and a finished one cannot', () => {
  const t = table(gameOf(WALL, 'dig 0'));
  const { game } = t.context;
  t.send('game.quit');
  expect(t.state).toBe('confirmRestart');
  t.send('game.resume');
  expect(t.state).toEqual(RUNNING);
  expect(t.context.game).toBe(game);

  const over = table(gameOf(WALL, 'dig 2'));
  over.send('game.resume');
  expect([over.state, over.emitted('game.ended')]).toEqual(['confirmRestart', []]);
});

test('a dig on a number is a chord, and a refusal says why', () => {
  const t = table(gameOf(WALL, 'dig 1, flag 2'));
  t.play('dig', 1);
  expect(t.context.feedback).toEqual({ kind: 'flagsDiffer', flags: 1, clue: 2 });
  expect(t.emitted('game.changed')).toEqual([]);
  t.play('flag', 7);
  t.play('dig', 1);
  expect(t.context.game.moves.at(-1).type).toBe('chord');
  expect(t.context.feedback).toEqual({ kind: 'opened', count: 5 });
});

describe('the clock', () => {
  test.each([
    ['game.pause', 'game.resume'],
    ['player.away', 'player.back'],
    ['game.quit', 'game.resume'],
  ])('starts with the first dig, and stands between %s and %s', (stop, go) => {
    const t = table(gameOf(WALL));
    t.wait(9000);
    t.play('question', 4);
    t.play('dig', 0);
    t.wait(5000);
    t.send(stop);
    t.wait(60_000);
    t.play('dig', 2);
    t.send(go);
    t.wait(250);
    t.play('dig', 2);
    t.wait(60_000);
    expect(t.context.game.moves.map(({ ms }) => ms)).toEqual([0, 0, 5250]);
    expect(t.context.clock).toEqual({ bankedMs: 5250, runningSince: null });
  });

  test('stays paused by the player when the tab comes back', () => {
    const t = table(gameOf(WALL, 'dig 0'));
    t.send('game.pause');
    t.send('player.away');
    t.send('player.back');
    expect(t.state).toEqual({ playing: { paused: 'onRequest' } });
  });

  test('goes on from a saved reading', () => {
    const t = table({ ...gameOf(WALL, 'dig 0'), elapsedMs: 7000, cursor: 2 });
    t.wait(500);
    t.play('flag');
    expect(t.context.game.moves.at(-1)).toEqual({ type: 'flag', cell: 2, ms: 7500 });
  });
});

describe('the cursor', () => {
  test.each([
    [0, 'left', 'step', 0],
    [0, 'up', 'step', 0],
    [4, 'right', 'step', 4],
    [5, 'left', 'step', 5],
    [6, 'down', 'step', 11],
    [6, 'right', 'edge', 9],
    [6, 'left', 'corner', 0],
    [6, 'right', 'corner', 14],
    [1, 'down', 'page', 11],
    [0, 'right', 'covered', 3],
    [0, 'down', 'covered', 0],
  ])('goes from %i %s by %s to %i', (cursor, direction, reach, end) => {
    const t = table({ ...gameOf(WALL, 'dig 0, flag 2'), cursor });
    t.send('cursor.move', { direction, reach });
    expect(t.context.cursor).toBe(end);
  });

  test('starts every new game at the top left', () => {
    const t = table(gameOf(WALL, 'dig 4'));
    t.send('game.new', junior);
    expect(t.context.cursor).toBe(0);
  });
});

describe('playing a layout again', () => {
  test('undo takes back the losing move, and the game is assisted', () => {
    const t = table(gameOf(WALL, 'dig 0, dig 7'));
    t.send('move.undo');
    expect([t.state, pictureOf(t.context.game)]).toEqual([RUNNING, '02... 03... 02...']);
    expect(t.context.details).toEqual({ id: 'first', assisted: true });
  });

  test('a win cannot be undone', () => {
    const t = table(gameOf(WALL, 'dig 0, dig 4'));
    t.send('move.undo');
    expect([t.state, t.context.game.status]).toEqual(['confirmRestart', 'won']);
  });

  test('every retry keeps the mines, the first cell and the source', () => {
    const t = table({ ...gameOf(WALL, 'dig 9, dig 7'), source: { kind: 'link' } });
    for (const id of ['second', 'third']) {
      t.send('game.retry', { id });
      expect(t.context.game).toMatchObject({ mines: [2, 7, 12], firstCell: 9, moves: [] });
      expect(t.context).toMatchObject({
        cursor: 9,
        details: { id, assisted: true, source: { kind: 'link' } },
      });
      t.send('game.quit');
    }
  });

  test('a board with a first cell starts there wherever the player digs', () => {
    const t = table(createGame({ ...layoutOf(WALL), firstCell: 9 }));
    t.play('dig', 2);
    expect(pictureOf(t.context.game)).toBe('...20 ...30 ...20');
  });
});
