import { MinewiseError, PRESETS } from 'minewise/core';
import { generateNoGuess } from 'minewise/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { SolverClient } from '../../src/worker/client.ts';
import { jobs } from '../../src/worker/jobs.ts';
import { exposeJobs, WorkerClient } from '../../src/worker/remote.ts';

const { Worker } = vi.hoisted(() => ({ Worker: vi.fn() }));
vi.mock('../../src/worker/worker.ts?worker&inline', () => ({ default: Worker }));

/** Node has no web worker. This one works on the same thread, behind a real message channel. */
function workerWith(table) {
  const { port1, port2 } = new MessageChannel();
  exposeJobs(table, port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

function Allowed() {
  return workerWith(jobs);
}

function RefusedByThrow() {
  throw new DOMException('Refused by the content security policy.', 'SecurityError');
}

function RefusedByEvent() {
  const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  queueMicrotask(() => worker.onerror(new Event('error')));
  return worker;
}

const QUICK = { ...PRESETS.beginner, firstCell: 0, seed: 7 };
const SLOW = { width: 100, height: 100, mineCount: 7000, firstCell: 0, seed: 7 };

let client;
const deal = (...args) => client.run('dealNoGuess', ...args);

beforeEach(() => {
  Worker.mockClear();
  client = new SolverClient();
});
afterEach(() => client.stop());

describe.each([
  ['in a worker', Allowed],
  ['where a worker is refused by a throw', RefusedByThrow],
  ['where a worker is refused by an event', RefusedByEvent],
])('%s', (_, implementation) => {
  beforeEach(() => {
    Worker.mockImplementation(implementation);
  });

  test('jobs that overlap each get the answer of a direct call, and start no more workers', async () => {
    await deal(QUICK);
    const boards = [QUICK, { ...QUICK, seed: 8 }];
    const dealt = await Promise.all(boards.map((board) => deal(board)));
    expect(dealt).toEqual(boards.map(generateNoGuess));
    expect(Worker).toHaveBeenCalledOnce();
  });

  test('bad input is refused with its code and cause, and the next job still runs', async () => {
    const error = await deal({ ...QUICK, firstCell: 81 }).catch((error) => error);
    expect(error).toBeInstanceOf(MinewiseError);
    expect(error).toMatchObject({ code: 'invalid-cell', message: expect.stringContaining('81') });
    expect(await deal(QUICK)).toHaveLength(10);
  });

  test('a long job reports progress, lets a short one pass, and can be aborted', async () => {
    const controller = new AbortController();
    const onProgress = vi.fn();
    const slow = deal(SLOW, controller.signal, onProgress);
    await vi.waitFor(() => expect(onProgress).toHaveBeenCalledWith(expect.any(Number)), 20_000);
    expect(await deal(QUICK)).toHaveLength(10);

    controller.abort();
    await expect(slow).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('a job after a stop starts afresh', async () => {
    await deal(QUICK);
    client.stop();
    expect(await deal(QUICK)).toHaveLength(10);
  });
});

test('a job that is already aborted starts no worker', async () => {
  await expect(deal(QUICK, AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
  expect(Worker).not.toHaveBeenCalled();
});

test('any function is a job, and one that is aborted takes no further step', async () => {
  let steps = 0;
  async function* endless() {
    for (;;) yield ++steps;
  }
  const table = { double: (n) => 2 * n, loadedLater: async () => endless() };
  const worker = new WorkerClient(() => workerWith(table));
  const controller = new AbortController();
  const job = worker.run('loadedLater', null, controller.signal, () => controller.abort());
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });

  expect(await worker.run('double', 21)).toBe(42);
  const stepsAtAbort = steps;
  await new Promise((waited) => setTimeout(waited, 40));
  expect(steps).toBe(stepsAtAbort);
  worker.stop();
});
