import { extractMachinesFromFile } from '@xstate/machine-extractor';
import { gameMachine } from 'minewise/machine';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createActor, createMachine, initialTransition, transition } from 'xstate';
import { statechartFiles } from '../../scripts/statechart/files.ts';
import { shortName } from '../../src/app/inspector/arrows.ts';
import { inspector } from '../../src/locales/en.json';

const written = JSON.parse(readFileSync('docs/developers/statechart.json', 'utf8'));
const statesIn = (parent) =>
  Object.values(parent.states).flatMap((state) => [state, ...statesIn(state)]);
const states = statesIn(gameMachine.root);

test('the generated files in docs/ are those of the present machine', async () => {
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

const transitionsOf = (state) => [
  ...[...state.transitions.values()].flat(),
  ...(state.always ?? []),
];

test('Stately’s parser finds every state and transition in machine.ts', () => {
  const outline = ({ root }) =>
    [root, ...statesIn(root)].map((state) => [
      state.id,
      state.type,
      transitionsOf(state)
        .map(
          ({ eventType, target = [] }) =>
            `${shortName(eventType).split(' ')[0]} → ${target.map(({ id }) => id)}`,
        )
        .sort(),
    ]);
  const { machines } = extractMachinesFromFile(readFileSync('src/machine/machine.ts', 'utf8'));
  // The parser gives a config for XState 4, where a guard is called `cond`.
  const config = JSON.stringify(machines[0].toConfig()).replaceAll('"cond":', '"guard":');
  expect(outline(createMachine(JSON.parse(config)))).toEqual(outline(gameMachine));
});

// A simulator such as Stately Sketch has no code for the guards. It takes one as true if the user
// clicked it, or if it is used only by eventless transitions.
test('a simulator that knows only the JSON stops wherever a player would', () => {
  const plain = createMachine(written);
  const guarded = [plain.root, ...statesIn(plain.root)]
    .flatMap(transitionsOf)
    .filter((t) => t.guard);
  const isEventless = (name) => guarded.every((t) => t.guard !== name || !t.eventType);
  const guards = guarded.map(({ guard: name }) => [
    name,
    ({ event }) => (event.clicked ? event.clicked === name : isEventless(name)),
  ]);
  const machine = plain.provide({ guards: Object.fromEntries(guards) });

  let [snapshot] = initialTransition(machine);
  expect(snapshot.value).toBe('gradeSelect');
  for (const [event, state] of [
    [{ type: 'game.new' }, 'playing.ready'],
    [{ type: 'cell.play', clicked: 'hasBegun' }, 'playing.running'],
    [{ type: 'game.pause' }, 'playing.paused'],
    [{ type: 'game.resume' }, 'playing.running'],
    [{ type: 'cell.play', clicked: 'isLost' }, 'lost'],
  ]) {
    [snapshot] = transition(machine, snapshot, event);
    expect(snapshot.matches(state), `${event.type} leads to ${state}`).toBe(true);
  }
});

test('every guarded or acting transition in the JSON says what it does', () => {
  const descriptions = statesIn(createMachine(written).root)
    .flatMap(transitionsOf)
    .filter(({ guard, actions }) => guard || actions.length > 0)
    .map(({ description }) => description);
  expect(descriptions).toContain(
    'If: A mine was dug. Clears what belonged to the screen being left. Tells the host that a move won or lost the game.',
  );
  for (const description of descriptions) expect(description).toMatch(/^(?!.*undefined).+\.$/);
});

test('every state is explained in the catalogue, as in the machine', () => {
  expect(states.filter(({ description }) => !description).map(({ id }) => id)).toEqual([]);
  const texts = states.map(({ path, description }) => [`state.${path.join('.')}`, description]);
  expect(
    Object.entries(inspector)
      .filter(([key]) => key.startsWith('state.'))
      .sort(),
  ).toEqual(texts.sort());
});
