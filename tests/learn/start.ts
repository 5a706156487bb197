import { createActor, setup, waitFor } from 'xstate';
import { learnMachine } from '../../src/app/learn/machine.ts';
import { makeExercise } from '../../src/app/learn/make-exercise.ts';
import { analyzeHistory } from '../../src/app/learn/skills/analyze-history.ts';
import { saveGames } from '../../src/app/storage/attempts.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { runHere } from '../../src/worker/run.ts';

/** A tab's store, with a sessionStorage of its own. */
export function newTab() {
  const items = new Map();
  const sessionStorage = { getItem: items.get.bind(items), setItem: items.set.bind(items) };
  return createStore({
    sessionStorage,
    BroadcastChannel: class {
      postMessage() {}
    },
  });
}

/** Puts finished games into the history, and analyses them. */
export async function addGames(store, games, savedAt = Date.now()) {
  const details = { cursor: 0, elapsedMs: 1000, assisted: false };
  await saveGames(
    store,
    games.map((game, at) => ({ game: { ...game, ...details, id: `${savedAt} ${at}` }, savedAt })),
  );
  await runHere({ analyze: () => analyzeHistory(store, Infinity) })('analyze');
}

/** Learn's machine under a stand-in for the page, with its boards made on this thread. */
export function startLearn(store, task) {
  const services = {
    store,
    makeExercise: async (request) => makeExercise(request),
    analyzeHistory: async () => {},
  };
  const page = createActor(
    setup({}).createMachine({
      invoke: { id: 'learn', src: learnMachine, input: { services, task } },
      initial: 'open',
      states: { open: { on: { 'learn.close': 'closed' } }, closed: {} },
    }),
  ).start();
  const actor = page.getSnapshot().children.learn;
  const ready = () => waitFor(actor, (now) => !now.matches('preparing'));
  return {
    actor,
    ready,
    now: () => actor.getSnapshot(),
    isClosed: () => page.getSnapshot().matches('closed'),
    play: (type, cell) => actor.send({ type: 'cell.play', action: { type, cell } }),
    send(type, fields) {
      actor.send({ type, ...fields });
      return ready();
    },
  };
}
