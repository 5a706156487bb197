import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { writeBackup } from 'minewise/formats';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createJobs } from '../../src/app/jobs.ts';
import { analyzeHistory } from '../../src/app/learn/skills/analyze-history.ts';
import { recentAnalyses } from '../../src/app/storage/analyses.ts';
import { saveGames } from '../../src/app/storage/attempts.ts';
import { deleteGames, readUnsaved } from '../../src/app/storage/backup.ts';
import { allSummaries } from '../../src/app/storage/history.ts';
import { dueMistakes } from '../../src/app/storage/mistakes.ts';
import { readProgress, recordLesson, recordTry } from '../../src/app/storage/practice.ts';
import { countSetAside } from '../../src/app/storage/set-aside.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { runHere } from '../../src/worker/run.ts';
import { gameOf } from '../pictures.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const newBrowser = () => vi.stubGlobal('indexedDB', new IDBFactory());
const newTab = () =>
  createStore({
    localStorage: {},
    sessionStorage: {},
    BroadcastChannel: class {
      postMessage() {}
    },
  });
const run = (store, ...job) => runHere(createJobs(store))(...job);
const wait = (ms) => vi.setSystemTime(Date.now() + ms);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: 1000 * DAY });
  newBrowser();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Stores a game that was lost by a guess beside a 1-1. Each `rows` gives another board. */
function lose(store, id, { rows = 2, ...details } = {}) {
  const game = gameOf(`..*.. .*.*. ${'..... '.repeat(rows)}`, 'dig 17, dig 2');
  const attempt = { ...game, id, cursor: 0, elapsedMs: 1000, assisted: false, ...details };
  wait(MINUTE);
  return saveGames(store, [{ game: attempt, savedAt: Date.now() }]);
}

/** Gives how many games it took on. */
async function analyze(store, limit = Infinity) {
  const left = [];
  for await (const count of analyzeHistory(store, limit)) left.push(count);
  return left[0] ?? 0;
}

const recordPuzzle = (store, outcome) =>
  recordTry(store, { id: crypto.randomUUID(), at: Date.now(), ...outcome });
const dueIds = async (store) => (await dueMistakes(store)).map(({ id }) => id);
const tryMistake = (store, found) =>
  recordPuzzle(store, { technique: '1-1', found, mistake: 'a 1' });

describe('the history', () => {
  test('is analysed once for each game, the latest first', async () => {
    const store = newTab();
    for (const [index, id] of ['c', 'a', 'b'].entries()) await lose(store, id, { rows: 2 + index });
    expect(await analyze(store, 2)).toBe(2);
    expect(await dueIds(store)).toEqual(['b 1', 'a 1']);
    expect(await analyze(newTab())).toBe(1);
    expect(await analyze(store)).toBe(0);
    expect(await recentAnalyses(store, 2)).toMatchObject([{ loss: 'missedSafeCell' }, {}]);
  });

  test('gives no skills from an assisted game, and nothing from one that cannot be judged', async () => {
    const store = newTab();
    await lose(store, 'hinted', { assisted: true });
    await lose(store, 'moved', { rows: 3, minesMoved: true });
    await (await store.database()).put('games', { finishedAt: 1, save: 'damaged' }, 'damaged');
    await analyze(store);
    expect(await recentAnalyses(store, 10)).toEqual([]);
    expect(await dueIds(store)).toEqual(['hinted 1']);
    expect(await analyze(store)).toBe(0);
  });

  test('leaves nothing behind if it is deleted during the analysis', async () => {
    const store = newTab();
    await lose(store, 'a');
    const work = analyzeHistory(store, 1);
    await work.next();
    await Promise.all([work.next(), deleteGames(store)]);
    expect([await dueIds(store), await recentAnalyses(store, 10)]).toEqual([[], []]);
  });
});

describe('a mistake', () => {
  test('comes back at growing intervals until it is found twice in a row', async () => {
    const store = newTab();
    await lose(store, 'a');
    await analyze(store);
    for (const [found, ms] of [
      [false, 10 * MINUTE],
      [false, DAY],
      [true, 3 * DAY],
      [false, 10 * MINUTE],
      [true, 3 * DAY],
    ]) {
      await tryMistake(store, found);
      wait(ms - 1);
      expect(await dueIds(store)).toEqual([]);
      wait(1);
      expect(await dueIds(store)).toEqual(['a 1']);
    }
    await tryMistake(store, true);
    wait(999 * DAY);
    expect(await dueIds(store)).toEqual([]);
  });

  test('is not learnt by finding it in two tabs at once', async () => {
    const [one, other] = [newTab(), newTab()];
    await lose(one, 'a');
    await Promise.all([analyze(one), analyze(other)]);
    await Promise.all([tryMistake(one, true), tryMistake(other, true)]);
    wait(3 * DAY);
    expect(await dueMistakes(newTab())).toMatchObject([{ id: 'a 1' }]);
  });
});

describe('progress', () => {
  test('from two tabs adds up, and touches no record', async () => {
    const [one, other] = [newTab(), newTab()];
    await lose(one, 'a');
    const records = await allSummaries(one);
    await Promise.all([
      recordLesson(one, 'flag'),
      recordLesson(other, 'flag'),
      recordLesson(other, 'dig'),
      recordPuzzle(one, { technique: 'hole', found: true }),
      recordPuzzle(other, { technique: 'hole', found: true }),
    ]);
    const { lessons, tries } = await readProgress(newTab());
    expect([[...lessons].sort(), tries.length]).toEqual([['dig', 'flag'], 2]);
    expect(await allSummaries(one)).toEqual(records);
  });

  test('travels in a backup with its schedule, and is the same after a second import', async () => {
    const here = newTab();
    await lose(here, 'a');
    await analyze(here);
    await recordLesson(here, 'flag');
    await tryMistake(here, true);
    const { file } = await run(here, 'exportBackup', {
      settings: {},
      unsaved: readUnsaved(here, null),
    });

    newBrowser();
    const there = newTab();
    await recordLesson(there, 'dig');
    for (let times = 0; times < 2; times++) await run(there, 'importBackup', file);
    await analyze(there);
    expect(await readProgress(there)).toMatchObject({
      lessons: new Set(['dig', 'flag']),
      tries: [{ technique: '1-1', found: true }],
    });
    expect(await dueIds(there)).toEqual([]);
    wait(3 * DAY);
    expect(await dueIds(there)).toEqual(['a 1']);
  });

  test.each([[[{ id: 'x', at: 'noon' }]], ['lessons']])(
    'is set aside if it reads %j',
    async (learn) => {
      const store = newTab();
      const file = writeBackup({ games: [], inProgress: [], setAside: [], settings: null, learn });
      expect(await run(store, 'importBackup', file)).toMatchObject({ unreadable: 1 });
      expect(await countSetAside(store)).toBe(1);
    },
  );
});
