import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { GRADES, neighbours, replay } from 'minewise/core';
import { explain, makePuzzle, TECHNIQUES } from 'minewise/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fromPicture } from '../../src/app/learn/exercise.ts';
import { readLearner } from '../../src/app/learn/learner.ts';
import { nextLesson } from '../../src/app/learn/set.ts';
import { mergePractice, readProgress } from '../../src/app/storage/practice.ts';
import { createRandom } from '../../src/core/random.ts';
import { makePuzzleLink, parsePuzzleLink } from '../../src/formats/puzzle-link.ts';
import { FIRST_RATING } from '../../src/solver/skills/rating.ts';
import { gameOf } from '../pictures.ts';
import { playGuessing } from '../solver/simulated-player.ts';
import { addGames, newTab, startLearn } from './start.ts';

let store, random;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 14, 9) });
  globalThis.indexedDB = new IDBFactory();
  store = newTab();
  random = createRandom(5);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => {
    new Uint8Array(words.buffer).forEach((_, at, bytes) => (bytes[at] = random(256)));
    return words;
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const wait = (ms) => vi.setSystemTime(Date.now() + ms);
const isOpen = (shown) => typeof shown === 'number';

async function open(task) {
  const learn = startLearn(store, task);
  await learn.ready();
  return learn;
}

/** Finds the cell if the player `knows` its proof, and otherwise picks any cell beside a number. */
function answer({ now, play }, knows) {
  const { position, mines, cell } = now().context.exercise;
  const beside = [...position.cells.keys()].filter(
    (at) =>
      position.cells[at] === 'hidden' &&
      neighbours(position, at).some((next) => isOpen(position.cells[next])),
  );
  const move = mines.includes(cell) ? 'flag' : 'dig';
  wait(4000);
  if (!knows(explain(position, { cell }))) play(move, beside[random(beside.length)]);
  play(move, cell);
}

/** Plays a set to its summary, and gives its tries. */
async function playSet(knows) {
  const learn = await open({ kind: 'set' });
  while (learn.now().matches('exercise')) {
    answer(learn, knows);
    await learn.send('task.next');
  }
  expect(learn.now().value).toBe('summary');
  return learn.now().context.set;
}

describe('a puzzle', () => {
  const task = { kind: 'puzzles', technique: '1-1' };
  const outcomes = async () =>
    (await readProgress(store)).tries.map(({ found, ms }) => [found, ms]);

  test('is solved by any one safe cell, and then still offers the proof of that cell', async () => {
    const { now, play, send } = await open(task);
    const cell = now().context.exercise.targets.at(-1);
    wait(3000);
    play('dig', cell);
    expect(now().value).toEqual({ exercise: { solved: 'result' } });
    await send('proof.open');
    expect(now().context.walkthrough.slides[0].marks[cell].kind).toBe('safe');
    expect(await outcomes()).toEqual([[true, 3000]]);
  });

  test('stays missed after its proof was shown, also across a reload', async () => {
    await (await open(task)).send('proof.open');
    const { now, play } = await open();
    play('dig', now().context.exercise.cell);
    expect(now().matches({ exercise: 'solved' })).toBe(true);
    expect(await outcomes()).toEqual([[false, 0]]);
  });

  test('takes a lucky dig for wrong, and shows a layout in which it fails', async () => {
    const { position, mines } = fromPicture('.*s.* 11111 00000');
    const { now, play, send } = await open({ kind: 'shared', puzzle: { position, mines } });
    play('dig', 0);
    expect(now().context.wrongMove).toMatchObject({ risk: 0.5, counterexample: [0, 3] });
    await send('proof.open');
    play('dig', 2);
    expect(now().matches({ exercise: 'solved' })).toBe(true);
    expect(await outcomes(), 'a link can be opened again, so it does not count').toEqual([]);
  });

  test.each(TECHNIQUES)('of $id comes back from its link', ({ id }) => {
    const puzzle = makePuzzle({ technique: id, seed: 3, side: 8 });
    const link = makePuzzleLink(puzzle);
    expect(parsePuzzleLink(`<https://example.org/#${link}>`)).toEqual(puzzle);
    expect(() => parsePuzzleLink(link.slice(0, -2))).toThrow(/cut off/);
  });
});

test('a mistake is asked on the board as it stood, and its answer changes no figure', async () => {
  const lost = gameOf('..*.. .*.*. ..... .....', 'dig 17, dig 2');
  await addGames(store, [lost]);
  const before = await readLearner(store);
  const { now, play } = await open({ kind: 'mistakes' });
  const { position, cell, mistake } = now().context.exercise;
  expect([position.cells, mistake.played]).toEqual([replay(lost, lost.moves.slice(0, 1)).cells, 2]);
  play('dig', cell);
  expect(await readLearner(store)).toMatchObject({ skills: before.skills, rating: FIRST_RATING });
});

describe('today’s set', () => {
  test('has the mistakes that are due, the weakest technique of the games, and a stretch', async () => {
    const lacksOneOne = (seed) =>
      playGuessing(({ technique }) => technique !== '1-1', GRADES.medium, seed);
    await addGames(store, [0, 1, 2, 3, 4, 5, 6, 7].map(lacksOneOne));
    const set = await playSet(() => true);
    const made = set.filter(({ mistake }) => !mistake).map(({ technique }) => technique);
    expect([set.length, made.length]).toEqual([10, 6]);
    expect(made.filter((technique) => technique === '1-1')).toHaveLength(4);
    expect(TECHNIQUES.find(({ id }) => id === made.at(-1)).level).toBeGreaterThan(2);
  });

  test('counts the puzzles that another tab has done', async () => {
    const tabs = [await open({ kind: 'set' }), await open({ kind: 'set' })];
    for (const learn of [tabs[0], tabs[0], tabs[1]]) {
      wait(1000);
      answer(learn, () => true);
      await learn.send('task.next');
    }
    expect(tabs[1].now().context.set).toHaveLength(3);
  });

  test('goes on where it was left, and is the next task until it is done, and again next day', async () => {
    const next = async (hasPlayed) => nextLesson(await readLearner(store), hasPlayed);
    expect([await next(false), await next(true)]).toEqual(['basics', undefined]);
    const learn = await open({ kind: 'set' });
    answer(learn, () => true);
    const [first] = learn.now().context.set;
    expect((await playSet(() => true))[0]).toEqual(first);
    expect(await next(false)).toBe('1-1');
    wait(86_400_000);
    expect(await next(false)).toBeUndefined();
  });
});

describe('over a week of sets', () => {
  async function ratingsOver(days, knowsOn) {
    const ratings = [];
    for (let day = 0; day < days; day++, wait(86_400_000)) {
      await playSet(knowsOn(day));
      ratings.push((await readLearner(store)).rating);
    }
    return ratings;
  }

  test('a player who answers at random gains nothing', async () => {
    const ratings = await ratingsOver(7, () => () => false);
    expect(Math.max(...ratings)).toBeLessThan(FIRST_RATING);
    const { skills, ratings: tries } = await readLearner(store);
    const credited = skills.levels.reduce((sum, { puzzles }) => sum + puzzles.found, 0);
    expect(tries.filter(({ found }) => found).length).toBeGreaterThan(5);
    expect(credited).toBeLessThan(5);
    expect(skills.levels.map(({ cameUp }) => cameUp)).toEqual([0, 0, 0, 0]);
  });

  test('a player who learns a level every other day sees the rating rise, and the boards grow', async () => {
    const ratings = await ratingsOver(
      7,
      (day) =>
        ({ level }) =>
          level <= 1 + day / 2,
    );
    const everyOther = ratings.filter((_, day) => day % 2 === 0);
    expect(everyOther).toEqual(everyOther.toSorted((a, b) => a - b));
    expect(ratings.at(-1)).toBeGreaterThan(ratings[0] + 500);
    const { now } = await open({ kind: 'puzzles', technique: '1-1' });
    expect(now().context.exercise.position.width).toBeGreaterThan(7);
  });
});

test('tries from before there were ratings give one, but for those at highlighted mistakes', async () => {
  const old = { at: 1, technique: 'corner', found: true };
  await mergePractice(store, [
    { ...old, id: 'a' },
    { ...old, id: 'b', mistake: 'game 3' },
  ]);
  const { ratings, rating } = await readLearner(store);
  expect([ratings.length, rating > FIRST_RATING]).toEqual([1, true]);
});

describe('Back', () => {
  test('leads from practice to Skills, then to Learn’s home, then to the game', async () => {
    const { now, send, isClosed } = await open();
    await send('skills.open');
    await send('task.start', { task: { kind: 'puzzles', technique: 'hole' } });
    for (const screen of ['skills', 'home']) expect((await send('back')).value).toBe(screen);
    expect([now().value, isClosed()]).toEqual(['home', false]);
    await send('back');
    expect(isClosed()).toBe(true);
  });

  test('leads from a lesson that a hint opened straight to the game', async () => {
    const { send, isClosed } = await open({ kind: 'lesson', lesson: '1-2', step: 0 });
    await send('back');
    expect(isClosed()).toBe(true);
  });
});

test('a lesson keeps its place until it is finished', async () => {
  const task = { kind: 'lesson', lesson: 'guessing' };
  for (const step of [0, 1, 0]) {
    wait(1000);
    const { now, play, send } = await open(task);
    expect(now().context.task.step).toBe(step);
    wait(1000);
    play('dig', 1);
    await send('task.next');
  }
});
