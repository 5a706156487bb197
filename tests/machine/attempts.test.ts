import { createGame, GRADES } from 'minewise/core';
import { describe, expect, test } from 'vitest';
import { gameOf, pictureOf } from '../pictures.ts';
import { table } from './table.ts';

const WALL = '..*.. ..*.. ..*..';
const RUNNING = { playing: { running: 'idle' } };
const PAUSED = { playing: { paused: 'onRequest' } };
const junior = (id) => ({ size: GRADES.junior, seed: 1, id });
const lastChange = (t) => t.emitted('game.changed').at(-1).game;

describe('an interrupted game', () => {
  test.each([
    ['game.pause', 'dig 0', PAUSED, RUNNING],
    ['game.pause', '', PAUSED, { playing: 'ready' }],
    ['game.quit', 'dig 0', 'confirmRestart', RUNNING],
  ])(
    'saved at %s after "%s" reopens as it was, and then goes on',
    (stop, moves, shown, resumed) => {
      const first = table(gameOf(WALL, moves));
      first.send(stop);
      const { game, details } = first.context;
      const t = table({ ...game, ...details });
      t.wait(60_000);
      expect(t.state).toEqual(shown);
      t.send('game.resume');
      expect(t.state).toEqual(resumed);
      const told = (actor) => actor.emitted('game.changed').map(({ game }) => game.interrupted);
      expect([told(first), told(t)]).toEqual([[details.interrupted], [undefined]]);
      t.send('game.assist');
      expect(lastChange(t)).not.toHaveProperty('interrupted');
      expect(lastChange(t).elapsedMs).toBeLessThan(60_000);
    },
  );

  test.each(['game.pause', 'game.quit'])('does not read out its numbers after %s', (stop) => {
    const t = table(gameOf(WALL, 'dig 0'));
    t.send(stop);
    t.send('cursor.look');
    expect(t.context.feedback).toBeNull();
  });

  test('can be paused as of when the computer fell asleep', () => {
    const t = table(gameOf(WALL));
    t.play('dig', 0);
    t.wait(3000);
    t.play('flag', 2);
    t.wait(8 * 3_600_000);
    t.send('game.pause', { at: 2500 });
    expect(lastChange(t).elapsedMs).toBe(3000);
  });
});

describe('dialogs', () => {
  const AWAY = { playing: { paused: 'away' } };

  test('hold the game until the last one closes and the tab is on show', () => {
    const t = table(gameOf(WALL, 'dig 0'));
    for (const type of [
      'dialog.open',
      'dialog.open',
      'player.away',
      'dialog.close',
      'dialog.close',
    ]) {
      t.send(type);
      expect(t.state).toEqual(AWAY);
    }
    t.send('player.back');
    expect(t.state).toEqual(RUNNING);
  });

  test('leave a game paused that was saved paused', () => {
    const t = table();
    t.send('dialog.open');
    t.send('game.open', { game: { ...gameOf(WALL, 'dig 0'), interrupted: 'paused' }, id: 'a' });
    t.send('dialog.close');
    expect(t.state).toEqual(PAUSED);
  });

  test('also hold a game that is opened behind them', () => {
    const t = table();
    t.send('dialog.open');
    t.send('game.open', { game: gameOf(WALL, 'dig 0'), id: 'a' });
    expect(t.state).toEqual(AWAY);
    t.send('dialog.close');
    expect(t.state).toEqual(RUNNING);
  });
});

describe('a game that a new board replaced', () => {
  test('comes back with its clock, even after two new boards', () => {
    const t = table(gameOf(WALL, 'dig 0'));
    t.wait(4000);
    t.send('game.new', junior('b'));
    t.wait(9000);
    t.send('game.new', junior('c'));
    t.send('game.restore');
    expect([t.state, pictureOf(t.context.game)]).toEqual([RUNNING, '02... 03... 02...']);
    expect(lastChange(t)).toMatchObject({ id: 'first', elapsedMs: 4000, assisted: false });
  });

  test('is given up at the first dig of the new one', () => {
    const t = table(gameOf(WALL, 'dig 0'));
    t.send('game.new', junior('b'));
    t.play('dig');
    expect(t.can('game.restore')).toBe(false);
  });
});

test('somebody else’s game reports no change until the player plays on in it', () => {
  const t = table();
  const game = { ...gameOf(WALL, 'dig 0, flag 2'), owner: 'other', source: { kind: 'file' } };
  t.send('game.open', { game, id: 'theirs', review: true, step: 1 });
  expect(t.context.moment.moves).toHaveLength(1);
  t.send('odds.toggle');
  t.send('game.quit');
  expect([t.can('game.resume'), t.can('move.undo')]).toEqual([false, false]);
  t.send('review.open');
  expect(t.emitted('game.changed')).toEqual([]);
  t.send('review.playOn', { id: 'mine' });
  expect(lastChange(t)).toMatchObject({ id: 'mine', assisted: true, source: { kind: 'file' } });
  expect(lastChange(t)).not.toHaveProperty('owner');
});

test('a game becomes assisted in place', () => {
  const t = table(gameOf(WALL, 'dig 0'));
  t.send('game.pause');
  t.send('game.assist');
  expect([t.state, lastChange(t).assisted, t.can('game.assist')]).toEqual([PAUSED, true, false]);
});

describe('clicks', () => {
  test('are counted, wasted ones too', () => {
    const t = table(gameOf(WALL));
    for (const [move, cell] of [
      ['dig', 0],
      ['dig', 1],
      ['flag', 0],
      ['flag', 2],
      ['dig', 2],
      ['dig', 4],
    ]) {
      t.play(move, cell);
    }
    expect(t.emitted('game.ended')[0].game.clicks).toEqual({ left: 3, right: 2, chord: 1 });
  });

  test('stay unknown in a game that was begun without counting them', () => {
    const t = table(gameOf(WALL, 'dig 0'));
    t.play('flag', 2);
    expect(lastChange(t)).not.toHaveProperty('clicks');
  });
});

test('a flag chord flags the neighbours of a number only when they must all be mines', () => {
  const t = table(gameOf(WALL, 'dig 1'));
  t.send('cell.play', { move: 'dig', cell: 1, flagChord: true });
  expect(pictureOf(t.context.game)).toBe('.2... ..... .....');
  t.play('dig', 0);
  t.send('cell.play', { move: 'dig', cell: 1, flagChord: true });
  expect(pictureOf(t.context.game)).toBe('02F.. 03F.. 02...');
});

describe('can()', () => {
  test('is false for what is not possible yet, and the machine says why when asked', () => {
    const t = table(gameOf(WALL));
    for (const [request, kind] of [
      ['move.undo', 'nothingToUndo'],
      ['hint.next', 'digFirst'],
      ['odds.toggle', 'digFirst'],
    ]) {
      expect(t.can(request)).toBe(false);
      t.send('refusal.explain', { request });
      expect(t.context.feedback).toEqual({ kind });
    }
  });

  test('is false for the cursor where there is no board', () => {
    const t = table();
    expect([t.can('cursor.look'), t.can('cursor.move', { direction: 'up' })]).toEqual([
      false,
      false,
    ]);
  });

  test.each([
    ['cell.play', { move: 'dig', cell: 15 }],
    ['cell.play', { move: 'dig', cell: 1.5 }],
    ['cell.play', { move: 'dig', cell: 'length' }],
    ['cell.play', { move: 'kick' }],
    ['cell.play', { move: 'dig', at: NaN }],
    ['cursor.put', { cell: -1 }],
    ['game.new', { ...junior('b'), size: { width: 2, height: 2, mineCount: 9 } }],
    ['game.new', { ...junior('b'), rules: { win: 'luck' } }],
    ['game.open', { game: null }],
    ['game.open', { game: { ...createGame({ ...GRADES.junior, seed: 1 }), cursor: 64 } }],
    ['game.open', { game: { ...gameOf(WALL), mines: [99] } }],
    ['game.open', { game: { ...gameOf(WALL), rules: undefined } }],
    ['game.open', { game: { ...gameOf(WALL), moves: [null] } }],
    ['position.open', { position: { width: 2, height: 2, mineCount: 1, cells: [] } }],
  ])('is false for %s with %o, which is refused', (type, fields) => {
    const t = table(gameOf(WALL, 'dig 0'));
    const { context } = t;
    expect(t.can(type, fields)).toBe(false);
    t.send(type, fields);
    expect([t.actor.getSnapshot().status, t.context]).toEqual(['active', context]);
  });
});

test('a review whose solver failed remembers that through every step', async () => {
  const t = table(gameOf(WALL, 'dig 0, dig 7'));
  t.send('review.open');
  await t.answer(new Error('The solver broke.'));
  t.send('review.seek', { step: 0 });
  expect(t.context.reviewError).toBe('failed');
});
