import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { makeSave } from 'minewise/formats';
import { beforeEach, expect, test } from 'vitest';
import { historyCsv } from '../../src/app/records/csv.ts';
import { statisticsOf } from '../../src/app/records/statistics.ts';
import { allSummaries, bestTime } from '../../src/app/storage/history.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { categoryKey } from '../../src/app/storage/category.ts';
import { summarize } from '../../src/app/storage/summary.ts';
import { gameOf } from '../pictures.ts';

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

// After the first dig, the two cells at the top are a 50/50. Each move takes a second.
const attempt = (id, moves, more = {}) => {
  const game = gameOf('*. .. .. ..', moves);
  return { ...game, id, cursor: 0, elapsedMs: game.moves.at(-1).ms, assisted: false, ...more };
};
const probed = attempt('probed', 'dig 7, flag 1, flag 1, flag 0');
const honest = attempt('honest', 'dig 7, question 0, question 1, question 0, question 1, flag 0');

test('a win by trying out a flag is a win, but adds no best time and nothing to the streak', () => {
  const { won, streak, best } = statisticsOf([probed, honest].map(summarize));
  expect([won, streak, best.map(({ id }) => id)]).toEqual([2, 1, ['honest']]);
});

test('such a win loses the best time that it held in version 1 of the database', async () => {
  const old = await openDB('minewise', 1, {
    upgrade(db) {
      for (const name of ['games', 'seen', 'setAside']) db.createObjectStore(name);
      const summaries = db.createObjectStore('summaries');
      for (const name of ['table', 'origin']) summaries.createIndex(name, name);
    },
  });
  for (const game of [probed, honest]) {
    const { flagless, recordMs, openings, ...summary } = summarize(game, 1);
    await old.put('games', { finishedAt: 1, save: makeSave(game) }, game.id);
    await old.put('summaries', summary, game.id);
  }
  old.close();

  const store = createStore(globalThis);
  expect(await bestTime(store, categoryKey(honest))).toBe(5000);
  expect(await allSummaries(store)).toMatchObject([{ flagless: false }, { flagless: false }]);
});

test('the history as CSV has a row for each game, and no IOE where clicks were not counted', async () => {
  const counted = attempt('counted', 'dig 7, dig 1', { clicks: { left: 3, right: 0, chord: 1 } });
  const finishedAt = new Date(2026, 2, 14, 9, 26, 53).getTime();
  const text = await historyCsv([summarize(counted, finishedAt), summarize(probed, 0)]).text();
  const [names, ...rows] = text
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(
    rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]]))),
  ).toMatchObject([
    {
      finished_at: '2026-03-14 09:26:53',
      width: '2',
      result: 'won',
      no_flags: 'true',
      seconds: '1',
      '3bv': '2',
      ioe: '0.5',
      throughput: '1',
    },
    { no_flags: 'false', sets_time: 'false', ioe: '' },
  ]);
});

test('a history that is read in several batches is whole and in order', async () => {
  const store = createStore(globalThis);
  const tx = (await store.database()).transaction(['games', 'summaries'], 'readwrite');
  const [save, summary] = [makeSave(honest), summarize(honest, 0)];
  for (let at = 0; at < 2001; at++) {
    tx.objectStore('games').put({ finishedAt: at, save: { ...save, id: `${at}` } }, `${at}`);
    if (at % 500)
      tx.objectStore('summaries').put({ ...summary, id: `${at}`, finishedAt: at }, `${at}`);
  }
  await tx.done;
  expect((await allSummaries(store)).map(({ id }) => Number(id))).toEqual([...Array(2001).keys()]);
});
