import { createInspector } from '@statelyai/inspect';
import { act, render, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Minesweeper } from 'minewise';
import { createGame, GRADES } from 'minewise/core';
import { createRef, StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { after } from '../pictures.ts';

/** The machine and its one lasting child, each with its snapshot. */
const INTRODUCTION = 4;
const SEED = 987654321987;
const junior = (rules = {}) => createGame({ ...GRADES.junior, seed: SEED, rules });
const begun = () => after(junior(), 'dig 0');
const ofType = (seen, type) => seen.filter((event) => event.type === `@xstate.${type}`);

function mount(props) {
  const ref = createRef();
  const game = (more) => (
    <StrictMode>
      <Minesweeper ref={ref} {...props} {...more} />
    </StrictMode>
  );
  const { rerender, unmount } = render(game());
  act(() => ref.current.focus());
  return { ref, unmount, setProps: (more) => rerender(game(more)) };
}

/** Every value that an inspector can reach, but for the machine's fixed definition. */
function* reach(value, key = '') {
  yield [key, value];
  if (typeof value !== 'object' || value === null) return;
  if (value.getSnapshot) yield* reach(value.getSnapshot());
  for (const [name, field] of Object.entries(value)) {
    if (name !== 'logic' && name !== '_transitions') yield* reach(field, name);
  }
}

test('an inspector that joins in mid-game gets the definition and the present state', async () => {
  const sent = [];
  const { inspect } = createInspector({ send: (event) => sent.push(event) });
  mount({ defaultGame: begun() }).setProps({ inspect });

  await waitFor(() => expect(sent).toHaveLength(INTRODUCTION));
  expect(JSON.parse(sent[0].definition).states).toHaveProperty('confirmRestart');
  expect(sent[1].snapshot.value).toEqual({ playing: { running: 'idle' } });
});

test('a new function on each render gets the next events, and nothing again', async () => {
  const [first, last] = [[], []];
  const { setProps } = mount({ inspect: (event) => first.push(event) });
  await waitFor(() => expect(first).toHaveLength(INTRODUCTION));
  for (let renders = 0; renders < 5; renders++) setProps({ inspect: (event) => last.push(event) });
  await userEvent.keyboard('j');

  expect(first).toHaveLength(INTRODUCTION);
  expect(ofType(last, 'actor')).toEqual([]);
  expect(ofType(last, 'snapshot').map(({ event }) => event.type)).toEqual(['game.new']);
});

test('a removed inspector hears no more, and starts afresh when it is put back', async () => {
  const seen = [];
  const inspect = { next: (event) => seen.push(event) };
  const { setProps } = mount({ inspect });
  await waitFor(() => expect(seen).toHaveLength(INTRODUCTION));
  setProps({ inspect: undefined });
  await userEvent.keyboard('j');
  expect(seen).toHaveLength(INTRODUCTION);

  setProps({ inspect });
  await waitFor(() => expect(seen).toHaveLength(2 * INTRODUCTION));
  expect(seen[INTRODUCTION + 1].snapshot.value).toEqual({ playing: 'ready' });
});

test('an inspector that throws does not stop the game', async () => {
  const complain = vi.spyOn(console, 'error').mockImplementation(() => {});
  const inspect = () => {
    throw new Error('Broken');
  };
  const { ref, unmount } = mount({ inspect });
  await waitFor(() => expect(complain).toHaveBeenCalled());
  await userEvent.keyboard('j ');
  expect(ref.current.getGame().status).not.toBe('ready');
  unmount();
  complain.mockRestore();
});

test('nothing that an inspector can reach holds the mines or their seed', async () => {
  const seen = [];
  const inspect = (event) => seen.push(event);
  const heard = (type) =>
    waitFor(() => expect(seen.map(({ event }) => event?.type)).toContain(type), {
      timeout: 30_000,
    });
  const { ref } = mount({ inspect, defaultGame: junior({ noGuess: true }) });
  await heard('xstate.init');

  await userEvent.keyboard(' ');
  await heard('xstate.done.actor.dealNoGuess');
  await userEvent.keyboard('h');
  await heard('xstate.done.actor.advise');
  const lost = after(begun(), `dig ${begun().mines[0]}`);
  act(() => ref.current.openGame(lost, { review: true }));
  await heard('xstate.done.actor.judgeGame');
  act(() => ref.current.newGame('senior'));
  await userEvent.keyboard(' ');

  const values = seen.flatMap((event) => [...reach(event)]);
  const under = (name) => new Set(values.filter(([key]) => key === name).map(([, value]) => value));
  expect(under('mines')).toEqual(new Set([null, '(list of 10)', '(list of 96)']));
  expect([...under('seed')].filter(Boolean)).toEqual(['(withheld)']);
  expect(values.filter(([, value]) => Array.isArray(value))).toEqual([]);
  expect(values.filter(([, value]) => JSON.stringify(value)?.includes(SEED))).toEqual([]);
  expect(ofType(seen, 'action').length).toBeGreaterThan(0);
});
