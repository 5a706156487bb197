import { gameMachine } from 'minewise/machine';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { statechartFiles } from '../../scripts/statechart/files.ts';
import { TEXTS } from '../../src/app/inspector/texts.ts';

const written = JSON.parse(readFileSync('docs/statechart.json', 'utf8'));
const statesIn = (parent) =>
  Object.values(parent.states).flatMap((state) => [state, ...statesIn(state)]);
const states = statesIn(gameMachine.root);

test('the diagram and the JSON in docs/ are those of the present machine', async () => {
  for (const [path, text] of await statechartFiles()) {
    expect(readFileSync(path, 'utf8'), `${path} is stale: npm run statechart`).toBe(text);
  }
});

test('createMachine makes the same machine from the JSON', () => {
  const actor = createActor(createMachine(written).provide(gameMachine.implementations));
  expect(statesIn(actor.logic.root).map(({ id }) => id)).toEqual(states.map(({ id }) => id));

  actor.start();
  const size = { width: 8, height: 8, mineCount: 10 };
  actor.send({ type: 'game.new', size, seed: 1, id: 'one', at: 0 });
  actor.send({ type: 'cell.play', move: 'dig', at: 0 });
  expect(actor.getSnapshot().value).toEqual({ playing: { running: 'idle' } });
});

test('every guarded or acting transition in the JSON says what it does', () => {
  const descriptions = statesIn(createMachine(written).root)
    .flatMap((state) => [...[...state.transitions.values()].flat(), ...(state.always ?? [])])
    .filter(({ guard, actions }) => guard || actions.length > 0)
    .map(({ description }) => description);
  expect(descriptions).toContain(
    'If: A mine was dug. Tells the host that a move won or lost the game.',
  );
  for (const description of descriptions) expect(description).toMatch(/^(?!.*undefined).+\.$/);
});

test('every state is explained in English and in Chinese', () => {
  expect(states.filter(({ description }) => !description).map(({ id }) => id)).toEqual([]);
  const paths = states.map(({ path }) => path.join('.'));
  expect(Object.keys(TEXTS.zh.states).sort()).toEqual(paths.sort());
});
