import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { makePuzzle, TECHNIQUES } from 'minewise/solver';
import { beforeEach, expect, test } from 'vitest';
import { waitFor } from 'xstate';
import { makePuzzleLink, parsePuzzleLink } from '../../src/formats/puzzle-link.ts';
import { fromPicture, fromPuzzle, unsolved } from '../../src/app/learn/exercise.ts';
import { solvedScene, tryingScene } from '../../src/app/learn/scene.ts';
import { chooseTechnique } from '../../src/app/learn/tasks.ts';
import { LEARN_ENGLISH } from '../../src/app/learn/texts.ts';
import { createTexts } from '../../src/app/texts/index.ts';
import { ENGLISH } from '../../src/locales/languages.ts';
import { readProgress } from '../../src/app/storage/practice.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { startLearn } from './start.ts';

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

/** Learn with a puzzle in which only the middle cell of the top row can be known. */
async function openPuzzle(picture = '.*s.* 11111 00000') {
  const store = createStore(globalThis);
  const actor = startLearn(store);
  const { position, mines } = fromPicture(picture);
  actor.send({ type: 'task.start', task: { kind: 'shared', puzzle: { position, mines } } });
  await waitFor(actor, (now) => now.matches('exercise'));
  const play = (type, cell) => actor.send({ type: 'cell.play', action: { type, cell } });
  const results = async () => (await readProgress(store)).puzzles;
  return { actor, play, results, now: () => actor.getSnapshot() };
}

test('a puzzle that is settled without help counts as found', async () => {
  const { play, results, now } = await openPuzzle();
  play('dig', 2);
  expect(now().value).toEqual({ exercise: 'solved' });
  await expect.poll(results).toEqual([{ technique: '1-1', found: true }]);
});

test('a lucky dig is wrong, is shown a layout in which it fails, and counts once', async () => {
  const { actor, play, results, now } = await openPuzzle();
  play('dig', 0);
  expect(now().value).toEqual({ exercise: 'refuted' });
  expect(now().context.wrongMove).toMatchObject({ risk: 0.5, counterexample: [0, 3] });
  actor.send({ type: 'proof.open' });
  expect(now().context.proof.safe).toEqual([2]);
  play('dig', 2);
  expect(now().value).toEqual({ exercise: 'solved' });
  await expect.poll(results).toEqual([{ technique: '1-1', found: false }]);
});

test('a right move can follow a wrong one at once, and the puzzle stays missed', async () => {
  const { play, results, now } = await openPuzzle();
  play('flag', 2);
  play('dig', 2);
  expect(now().value).toEqual({ exercise: 'solved' });
  await expect.poll(results).toEqual([{ technique: '1-1', found: false }]);
});

test.each(['missedSafeCell', 'provedMine', 'wrongFlag', 'longThink'])(
  'a mistake of the kind %s hides its answer',
  (cause) => {
    const exercise = fromPuzzle({ ...fromPicture('.*s.* 11111 00000'), cell: 2 });
    const task = { kind: 'mistakes', cause };
    const environment = { t: createTexts(ENGLISH, LEARN_ENGLISH) };
    const asked = tryingScene(exercise, task, 0, environment);
    expect(asked.detail).toBeUndefined();
    expect(asked.marks).toEqual({ 2: { highlighted: true } });
    expect(solvedScene(exercise, task, environment).detail).toContain(
      LEARN_ENGLISH[`mistakeCause.${cause}`],
    );
  },
);

test('the link of a half-solved puzzle gives nothing away', async () => {
  const { play, now } = await openPuzzle('smsms 11211 00000');
  const before = now().context.exercise;
  play('flag', 1);
  expect(parsePuzzleLink(makePuzzleLink(unsolved(now().context.exercise)))).toEqual({
    position: before.position,
    mines: before.mines,
  });
});

test.each(TECHNIQUES)('a puzzle of $id comes back from its link', ({ id }) => {
  const { position, mines } = makePuzzle({ technique: id, seed: 3 });
  const puzzle = { position, mines, cell: position.cells.indexOf('hidden') };
  const link = makePuzzleLink(puzzle);
  expect(parsePuzzleLink(`<https://example.org/#${link}>`)).toEqual(puzzle);
  expect(() => parsePuzzleLink(link.slice(0, -2))).toThrow(/cut off/);
});

test('mixed puzzles get harder while they are found, and easier while they are missed', () => {
  const results = [];
  const levelsOver = (count, found) =>
    Array.from({ length: count }, (_, seed) => {
      const technique = chooseTechnique(results, seed * 7);
      results.push({ technique, found });
      return TECHNIQUES.find(({ id }) => id === technique).level;
    });
  const rising = levelsOver(20, true);
  expect([rising[0], Math.min(...rising.slice(-4)), Math.max(...rising)]).toEqual([1, 3, 4]);
  expect(levelsOver(10, false).at(-1)).toBe(1);
});
