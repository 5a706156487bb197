import { gameMachine } from 'minewise/machine';
import { createActor, fromPromise, SimulatedClock } from 'xstate';

/** A running machine whose time is set by hand and whose solver answers when told to. */
export function table(game, snapshot) {
  const jobs = [];
  const byHand = fromPromise(
    ({ input, signal }) =>
      new Promise((resolve, reject) => jobs.push({ input, signal, resolve, reject })),
  );
  const actors = { dealNoGuess: byHand, advise: byHand, judgeGame: byHand };
  const clock = new SimulatedClock();
  const input = game && { game, id: 'first', at: 0 };
  const actor = createActor(gameMachine.provide({ actors }), { clock, input, snapshot });
  const emitted = [];
  actor.on('*', (event) => emitted.push(event));
  actor.start();

  const send = (type, fields = {}) => actor.send({ type, at: clock.now(), ...fields });
  return {
    actor,
    jobs,
    send,
    can: (type, fields = {}) => actor.getSnapshot().can({ type, at: clock.now(), ...fields }),
    wait: (ms) => clock.increment(ms),
    play: (move, cell) => send('cell.play', { move, cell }),
    emitted: (type) => emitted.filter((event) => event.type === type),
    async answer(result, job = jobs.at(-1)) {
      if (result instanceof Error) job.reject(result);
      else job.resolve(result);
      await Promise.resolve().then().then();
    },
    get state() {
      return actor.getSnapshot().value;
    },
    get context() {
      return actor.getSnapshot().context;
    },
  };
}
