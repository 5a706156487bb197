import { createGame } from 'minewise/core';
import { gameMachine } from 'minewise/machine';
import { mineProbabilities, reviewGame } from 'minewise/solver';
import { describe, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { waitForNextMove } from '../../src/machine/timeline.ts';
import { explainHint } from '../../src/solver/hints/index.ts';
import { gameOf, pictureOf } from '../pictures.ts';
import { table } from './table.ts';

const WALL = '..*.. ..*.. ..*..';

describe('dealing a no-guess board', () => {
  function dealing() {
    const rules = { noGuess: true };
    const t = table(createGame({ width: 5, height: 3, mineCount: 3, seed: 1, rules }));
    t.play('dig', 0);
    return t;
  }

  test('keys pressed meanwhile are not lost, and the clock starts when the board arrives', async () => {
    const t = dealing();
    t.play('flag', 2);
    t.send('cursor.move', { direction: 'down' });
    t.jobs[0].input.onProgress(0.4);
    expect([t.state, t.context.progress]).toEqual([{ playing: 'dealing' }, 0.4]);
    await t.answer({ mines: [2, 7, 12], at: 900 });
    expect(pictureOf(t.context.game)).toBe('02F.. 03... 02...');
    expect(t.context).toMatchObject({ cursor: 7, clock: { bankedMs: 0, runningSince: 900 } });
  });

  test('so are a hint and a pause, in their order', async () => {
    const t = dealing();
    t.send('hint.next');
    t.send('game.pause');
    await t.answer({ mines: [2, 7, 12], at: 900 });
    expect(t.state).toEqual({ playing: { paused: 'onRequest' } });
    expect(t.context).toMatchObject({
      advice: { hintShown: 'clues' },
      game: { status: 'playing' },
    });
  });

  test('Esc stops the work, and the board is still undealt on return', async () => {
    const t = dealing();
    t.send('game.quit');
    expect(t.jobs[0].signal.aborted).toBe(true);
    await t.answer({ mines: [2, 7, 12], at: 0 });
    t.send('game.resume');
    expect([t.state, t.context.game.mines]).toEqual([{ playing: 'ready' }, null]);
  });

  test('when none is found the player may search again, or play under the honest name', async () => {
    const t = dealing();
    await t.answer(new Error('none'));
    expect([t.state, t.context.game.mines]).toEqual([{ playing: 'noBoard' }, null]);
    t.send('deal.retry', { seed: 2 });
    expect(t.jobs[1].input).toMatchObject({ seed: 2, firstCell: 0 });
    await t.answer(new Error('none'));
    t.send('deal.ordinary');
    expect(t.context.game).toMatchObject({ rules: { noGuess: false }, moves: [{ cell: 0 }] });
  });
});

describe('advice', () => {
  test('the solver is shown no mines, and asking makes the game assisted', () => {
    const t = table(gameOf(WALL, 'dig 0'));
    t.send('hint.next');
    expect(Object.keys(t.jobs[0].input.position)).toEqual([
      'width',
      'height',
      'mineCount',
      'cells',
    ]);
    expect(t.emitted('game.changed')).toMatchObject([{ game: { assisted: true } }]);
  });

  test('an answer for an older position is dropped', async () => {
    const t = table(gameOf(WALL, 'dig 1'));
    t.send('odds.toggle');
    t.play('dig', 0);
    await t.answer({ odds: 'old', hint: null }, t.jobs[0]);
    expect(t.context.advice.odds).toBeNull();
    await t.answer({ odds: 'new', hint: null }, t.jobs[1]);
    expect(t.context.advice.odds).toBe('new');
  });

  test('a hint shows its clues, then its answer, then goes', async () => {
    const t = table(gameOf(WALL, 'dig 0'));
    t.send('hint.next');
    await t.answer(explainHint(t.context.game, {}, mineProbabilities(t.context.game)));
    for (const shown of ['clues', 'answer', 'none']) {
      expect(t.context.advice.hintShown).toBe(shown);
      t.send('hint.next');
    }
  });

  test.each([
    ['before the first dig', ''],
    ['while paused', 'dig 0'],
  ])('%s there is none, and the game stays unassisted', (_, moves) => {
    const t = table(gameOf(WALL, moves));
    if (moves) t.send('game.pause');
    t.send('hint.next');
    t.send('odds.toggle');
    expect([t.jobs, t.context.details.assisted]).toEqual([[], false]);
  });

  test('a machine that was given no solver says so and plays on', async () => {
    const input = { game: gameOf(WALL, 'dig 0'), id: 'a', at: 0 };
    const actor = createActor(gameMachine, { input }).start();
    actor.send({ type: 'hint.next', at: 0 });
    const { context, value } = await waitFor(actor, (now) => now.context.feedback !== null);
    expect(context.feedback).toEqual({ kind: 'solverFailed', code: 'no-solver' });
    expect(value).toEqual({ playing: { running: 'idle' } });
  });
});

describe('review', () => {
  async function reviewing() {
    const t = table(gameOf(WALL, 'dig 0, flag 2, dig 7'));
    t.send('review.open');
    await t.answer(reviewGame(t.context.game));
    return t;
  }
  const step = (t) => t.context.moment.moves.length;

  test('goes round four playback speeds, which shorten the recorded waits', async () => {
    const t = await reviewing();
    const waits = Array.from({ length: 5 }, () => {
      const wait = waitForNextMove(t.context);
      t.send('review.speed');
      return wait;
    });
    expect(waits).toEqual([1000, 500, 250, 2000, 1000]);
  });

  test('opens just before the losing move, and never ends the game a second time', async () => {
    const t = await reviewing();
    expect([step(t), t.context.cursor, t.context.advice.hintShown]).toEqual([2, 7, 'none']);
    t.send('review.seek', { step: 99 });
    t.send('game.quit');
    expect([t.state, t.context.moment]).toEqual(['confirmRestart', null]);
    expect([...t.emitted('game.ended'), ...t.emitted('game.changed')]).toEqual([]);
  });

  test('plays at the recorded pace and stops at the end', async () => {
    const t = await reviewing();
    t.send('review.seek', { step: 1 });
    t.send('review.play');
    t.wait(999);
    expect(step(t)).toBe(1);
    t.wait(1);
    t.wait(1000);
    expect([step(t), t.state.review.timeline]).toEqual([3, 'paused']);
  });

  test.each([
    ['a step', (t) => t.send('review.seek', { step: 1 })],
    ['playback', (t) => t.wait(0)],
  ])('odds that were asked before %s are dropped', async (_, moveOn) => {
    const t = await reviewing();
    t.send('review.seek', { step: 0 });
    t.send('odds.toggle');
    t.send('review.play');
    const early = t.jobs.at(-1);
    moveOn(t);
    await t.answer({ odds: 'old', hint: null }, early);
    expect([step(t), t.context.advice.odds]).toEqual([1, null]);
    expect(t.jobs.at(-1).input.position.cells).toEqual(t.context.moment.cells);
  });

  test('play on from here starts an assisted game at that moment', async () => {
    const t = await reviewing();
    t.send('review.seek', { step: 1 });
    t.send('review.playOn', { id: 'second' });
    expect(pictureOf(t.context.game)).toBe('02... 03... 02...');
    expect(t.context).toMatchObject({ details: { id: 'second', assisted: true }, moment: null });
  });
});
