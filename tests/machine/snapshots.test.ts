import { gameMachine } from 'minewise/machine';
import { reviewGame } from 'minewise/solver';
import { expect, test } from 'vitest';
import { matchesState } from 'xstate';
import { gameOf, positionOf } from '../pictures.ts';
import { table } from './table.ts';

const WALL = '..*.. ..*.. ..*..';
const size = { width: 5, height: 3, mineCount: 3 };
const open = (moves, more) => ['game.open', { game: gameOf(WALL, moves), id: 'one', ...more }];
const dig = (cell) => ['cell.play', { move: 'dig', cell }];
const dealing = [['game.new', { size, rules: { noGuess: true }, seed: 1, id: 'one' }], dig(0)];
const review = open('dig 0, flag 2, dig 7', { review: true });
const study = ['position.open', { position: positionOf('1. ..', 1) }];
const ODDS = { hint: null, odds: { exact: true, probabilities: [] } };

/** A step is an event, a wait in ms, or the solver's answer. */
async function take(t, steps) {
  for (const step of steps) {
    if (typeof step === 'number') t.wait(step);
    else if (Array.isArray(step)) t.send(...step);
    else await t.answer(step);
  }
}

/** Restores through JSON, on a clock that begins at 0 again. */
const restored = (t) =>
  table(undefined, JSON.parse(JSON.stringify(t.actor.getPersistedSnapshot())));

// The state, the way to it, what then happens, and where that must lead.
const CASES = [
  ['gradeSelect', [], [open('')], 'playing.ready'],
  ['playing.ready', [open('')], [dig(0)], 'playing.running'],
  ['playing.dealing', dealing, [{ mines: [2, 7, 12], at: 0 }], 'playing.running'],
  ['playing.noBoard', [...dealing, new Error('None')], [['deal.ordinary']], 'playing.running'],
  ['playing.running.idle', [open('dig 0')], [dig(4)], 'won'],
  ['playing.running.thinking', [open('dig 0'), ['odds.toggle']], [ODDS], 'playing.running.idle'],
  [
    'playing.paused.onRequest',
    [open('dig 0'), ['game.pause']],
    [['game.resume']],
    'playing.running',
  ],
  ['playing.paused.away', [open('dig 0'), ['player.away']], [['player.back']], 'playing.running'],
  ['won', [open('dig 0'), dig(4)], [600], 'confirmRestart'],
  ['lost', [open('dig 0'), dig(2)], [600], 'confirmRestart'],
  ['confirmRestart', [open('dig 0'), ['game.quit']], [['game.resume']], 'playing.running'],
  ['review.timeline.paused', [review], [['review.play']], 'review.timeline.playing'],
  ['review.timeline.playing', [review, ['review.play']], [5000], 'review.timeline.paused'],
  ['review.advice.idle', [review], [['odds.toggle']], 'review.advice.thinking'],
  [
    'review.advice.thinking',
    [review, ['odds.toggle']],
    [['review.seek', { step: 1 }], ODDS],
    'review.advice.idle',
  ],
  ['study.thinking', [study], [ODDS], 'study.idle'],
  ['study.idle', [study, ODDS], [['game.quit']], 'gradeSelect'],
  ['closed', [open('dig 2'), ['restart.no']], [['restart.yes']], 'gradeSelect'],
];

test('the cases cover every state', () => {
  const leaves = ({ states, type, path }) =>
    type === 'atomic' ? [path.join('.')] : Object.values(states).flatMap(leaves);
  expect(CASES.map(([state]) => state).sort()).toEqual(leaves(gameMachine.root).sort());
});

test.each(CASES)(
  'a snapshot taken in %s goes through JSON and plays on',
  async (state, before, after, next) => {
    const first = table();
    await take(first, before);
    expect(matchesState(state, first.state)).toBe(true);
    const t = restored(first);
    expect(t.state).toEqual(first.state);
    await take(t, after);
    expect(matchesState(next, t.state)).toBe(true);
  },
);

test.each([0, 5_000_000])(
  'a running game’s clock goes on from its last move, on a clock that reads %i',
  async (now) => {
    const first = table();
    await take(first, [70_000, open(''), dig(0), 30_000, ['cell.play', { move: 'flag', cell: 2 }]]);
    const t = restored(first);
    await take(t, [
      now,
      ['cursor.put', { cell: 7 }],
      2000,
      ['cell.play', { move: 'flag' }],
      500,
      dig(4),
    ]);
    expect(t.context.game.moves.map(({ ms }) => ms)).toEqual([0, 30_000, 32_000, 32_500]);
  },
);

test('a result that was being judged is judged again, with its progress', async () => {
  const first = table();
  await take(first, [open('dig 0'), dig(2)]);
  const t = restored(first);
  t.jobs.at(-1).input.onProgress(0.5);
  expect(t.context.progress).toBe(0.5);
  await t.answer(reviewGame(t.context.game));
  expect(t.context.review.moves).toHaveLength(2);
});
