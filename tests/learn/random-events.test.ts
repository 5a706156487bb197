import 'fake-indexeddb/auto';
import { GRADES, neighbours } from 'minewise/core';
import { mineProbabilities, TECHNIQUES } from 'minewise/solver';
import { afterEach, expect, test, vi } from 'vitest';
import { matchesState, waitFor } from 'xstate';
import { fromPicture, isSolved, targetsLeft } from '../../src/app/learn/exercise.ts';
import { LESSON_IDS, LESSONS } from '../../src/app/learn/lessons.ts';
import { learnMachine } from '../../src/app/learn/machine.ts';
import { readProgress } from '../../src/app/storage/practice.ts';
import { createRandom } from '../../src/core/random.ts';
import { playGuessing } from '../solver/simulated-player.ts';
import { addGames, newTab, startLearn } from './start.ts';

const random = createRandom(17);
const pick = (choices) => choices[random(choices.length)];

afterEach(() => vi.restoreAllMocks());

function randomTask() {
  const lesson = pick([...LESSON_IDS, 'basics', 'basics', 'guessing']);
  const { position, mines } = fromPicture('smsms 11211 00000');
  return pick([
    { kind: 'lesson', lesson, step: random(LESSONS[lesson].length) },
    { kind: 'lesson', lesson, step: 0 },
    { kind: 'puzzles', technique: pick(TECHNIQUES).id },
    { kind: 'set' },
    { kind: 'set' },
    { kind: 'mistakes' },
    { kind: 'shared', puzzle: { position, mines, cell: pick([undefined, 1, 2]) } },
  ]);
}

/** Most moves settle one of the cells that are asked for, so that exercises get solved. */
function randomEvent({ returnTo, task, set, exercise, asked, wasHelped }) {
  const roll = random(100);
  const anyCell = random(exercise?.position.cells.length ?? 1);
  if (roll < (exercise ? 4 : 50)) return { type: 'task.start', task: randomTask() };
  if (roll < 45) {
    const cell = pick([...targetsLeft(exercise), anyCell]);
    const type = exercise.mines.includes(cell) ? 'flag' : 'dig';
    return { type: 'cell.play', action: { type, cell } };
  }
  if (roll < 65) {
    const type = pick(['dig', 'flag', 'question', 'chord']);
    return { type: 'cell.play', action: { type, cell: anyCell } };
  }
  if (roll < 96) {
    return {
      type: pick(['proof.open', 'proof.close', 'task.next', 'task.next', 'slide.move']),
      by: pick([1, -1]),
    };
  }
  const place = JSON.parse(JSON.stringify({ returnTo, task, set, exercise, asked, wasHelped }));
  return pick([{ type: 'back' }, { type: 'skills.open' }, { type: 'place.restore', place }]);
}

/** What must hold after every event. Returns the name of the first that does not. */
function brokenInvariant(before, after) {
  const {
    task,
    exercise,
    wrongMove,
    walkthrough: proof,
    slide,
    wasHelped,
    round,
    set = [],
  } = after.context;
  if (after.status !== 'active') return 'the machine runs';
  if (Boolean(exercise && task) !== after.matches('exercise')) {
    return 'there is an exercise exactly while one is on show';
  }
  if (!exercise) return undefined;

  const { position, mines } = exercise;
  const fits = (layout) =>
    layout.length === (position.mineCount ?? layout.length) &&
    position.cells.every((shown, cell) =>
      typeof shown === 'number'
        ? !layout.includes(cell) &&
          shown === neighbours(position, cell).filter((next) => layout.includes(next)).length
        : shown === 'hidden' || shown === 'unseen' || (shown === 'flag' && layout.includes(cell)),
    );
  const risks = proof && mineProbabilities(position).probabilities;
  const isIn = (state) => after.matches({ exercise: state });
  const isSame = before.context.round === round;
  const invariants = {
    'the board shows only true numbers and right flags': fits(mines),
    'a set has at most ten puzzles': set.length <= 10,
    'a proof’s slide exists': !proof || slide in proof.slides,
    'it is solved exactly when nothing is left to settle': isIn('solved') === isSolved(exercise),
    'there is a proof while one is on show': !isIn('proof') || Boolean(proof),
    'a proof is true of the board':
      !isIn('proof') ||
      Object.entries(proof.slides[0].marks).every(
        ([cell, { kind }]) =>
          position.cells[cell] === 'unseen' ||
          risks[cell] === ({ safe: 0, mine: 1 }[kind] ?? risks[cell]),
      ),
    'a wrong move fails in a layout that fits':
      !isIn('refuted') ||
      (fits(wrongMove.counterexample) &&
        wrongMove.counterexample.includes(wrongMove.cell) === (wrongMove.type === 'dig')),
    'no proof hides the answer to a wrong move': !isIn('refuted') || !proof,
    'help is put away once the player goes on':
      isIn('proof') || isIn('refuted') || isIn({ solved: 'proof' }) || !(proof || wrongMove),
    'a puzzle that was helped stays so': !isSame || !before.context.wasHelped || wasHelped,
    'help in a puzzle is noted':
      task.kind === 'lesson' || !(isIn('proof') || isIn('refuted')) || wasHelped,
    'storage works': !after.context.warning,
  };
  return Object.keys(invariants).find((name) => !invariants[name]);
}

test('3,000 random events reach every state of Learn and break no invariant', async () => {
  const chance = createRandom(4);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => {
    new Uint8Array(words.buffer).forEach((_, at, bytes) => (bytes[at] = chance(256)));
    return words;
  });
  const store = newTab();
  await addGames(
    store,
    Array.from({ length: 12 }, (_, seed) =>
      playGuessing(({ level }) => level === 1, GRADES.medium, seed),
    ),
    1,
  );
  const { actor } = startLearn(store);
  const values = [];
  const kinds = new Set();
  const puzzlesWithOutcome = new Set();
  actor.subscribe(({ value }) => values.push(value));

  for (let count = 0; count < 3000; count++) {
    const before = actor.getSnapshot();
    const event = randomEvent(before.context);
    actor.send(event);
    const after = await waitFor(actor, (now) => !now.matches('preparing'));
    const broken = brokenInvariant(before, after);
    if (broken) expect.fail(`Not true after ${JSON.stringify(event)}: ${broken}.`);

    const { task, exercise, round, wasHelped } = after.context;
    if (!exercise) continue;
    kinds.add(task.kind);
    const hasOutcome = wasHelped || isSolved(exercise);
    const hadOutcome = before.context.wasHelped || event.type === 'place.restore';
    if (
      !['lesson', 'shared'].includes(task.kind) &&
      hasOutcome &&
      !hadOutcome &&
      !before.matches({ exercise: 'solved' })
    ) {
      puzzlesWithOutcome.add(round);
    }
  }

  const pathsOf = ({ path, states }) => [path.join('.'), ...Object.values(states).flatMap(pathsOf)];
  const missed = pathsOf(learnMachine.root).filter(
    (path) => path && !values.some((value) => matchesState(path, value)),
  );
  expect(missed).toEqual([]);
  expect([...kinds].sort()).toEqual(['lesson', 'mistakes', 'puzzles', 'set', 'shared']);
  expect((await readProgress(store)).tries).toHaveLength(puzzlesWithOutcome.size);
}, 60_000);
