import { neighbours } from 'minewise/core';
import { describeProof } from 'minewise/explain';
import { mineProbabilities, TECHNIQUES } from 'minewise/solver';
import { describe, expect, test } from 'vitest';
import { apply, isSolved, nextProof } from '../../src/app/learn/exercise.ts';
import { LESSON_IDS, LESSONS } from '../../src/app/learn/lessons.ts';
import { makeExercise } from '../../src/app/learn/make-exercise.ts';
import { BASICS, GUESSING } from '../../src/app/learn/scene.ts';
import { howToPlay, LEARN_ENGLISH } from '../../src/app/learn/texts.ts';
import { createTexts } from '../../src/app/texts/index.ts';
import { ENGLISH } from '../../src/locales/languages.ts';

const lessonExercise = (lesson, step, seed) => makeExercise({ lesson, step, seed });
const steps = LESSON_IDS.flatMap((lesson) => LESSONS[lesson].map((_, step) => [lesson, step]));
const risksOf = ({ position }) => mineProbabilities(position).probabilities;
const coveredAround = ({ position, clue }) =>
  neighbours(position, clue).filter((cell) => position.cells[cell] === 'hidden');

describe.each(steps)('%s, board %i', (lesson, step) => {
  const start = lessonExercise(lesson, step, 1);
  const { position, mines, goal } = start;

  test('has numbers that fit its mines, and only flags that can be proved', () => {
    const risks = risksOf(start);
    position.cells.forEach((shown, cell) => {
      const around = neighbours(position, cell).filter((next) => mines.includes(next));
      if (typeof shown === 'number') expect(shown, `cell ${cell}`).toBe(around.length);
      if (shown === 'flag') expect(risks[cell], `cell ${cell}`).toBe(1);
    });
  });

  test.runIf(['settle', 'find', 'win'].includes(goal))('is solved by following its proofs', () => {
    let exercise = start;
    expect(isSolved(exercise)).toBe(false);
    for (let count = 0; count < 64 && !isSolved(exercise); count++) {
      const proof = nextProof(exercise);
      // The first course teaches nothing but one number at a time.
      if (lesson === 'basics') expect(proof.level).toBe(1);
      for (const cell of proof.mines) exercise = apply(exercise, { type: 'flag', cell });
      for (const cell of proof.safe) exercise = apply(exercise, { type: 'dig', cell });
    }
    expect(isSolved(exercise)).toBe(true);
    expect(exercise.position.cells).not.toContain('exploded');
  });
});

test.each(TECHNIQUES)('the example of $id is proved by it, cell for cell', ({ id }) => {
  const example = lessonExercise(id, 0, 1);
  const { technique, safe, mines } = nextProof(example);
  expect(technique).toBe(id);
  expect(new Set([...safe, ...mines])).toEqual(new Set(example.targets));
});

test.each([
  // The number, its flags, and its covered cells without a flag, as each step's words state them.
  [1, [1, 0, 1]],
  [2, [1, 1, 1]],
  [3, [2, 0, 2]],
  [4, [1, 1, 3]],
])('the marked number on board %i of the first course is as its words say', (step, facts) => {
  const exercise = lessonExercise('basics', step, 1);
  const { position, clue } = exercise;
  const flags = neighbours(position, clue).filter((cell) => position.cells[cell] === 'flag');
  expect([position.cells[clue], flags.length, coveredAround(exercise).length]).toEqual(facts);
});

test.each([
  [0, '1-1'],
  [1, '1-2-1'],
  [2, '1-1'],
])('board %i of the lesson on known mines is a %s, reduced', (step, name) => {
  const exercise = lessonExercise('reducing', step, 1);
  expect(describeProof(exercise.position, nextProof(exercise)).technique).toBe(`${name}, reduced`);
});

test.each([
  ['dig', 'tap', 'touch and hold'],
  ['flag', 'touch and hold', 'tap'],
])('with the switch on %s, the words say to dig by %s and to flag by %s', (tapMode, dig, flag) => {
  const t = createTexts(ENGLISH, LEARN_ENGLISH);
  expect(howToPlay(t, { isTouch: true, tapMode })).toMatchObject({ dig, flag });
});

test('the first guess is safest away from the number, and the second is a 50/50', () => {
  const [first, second] = [0, 1].map((step) => risksOf(lessonExercise('guessing', step, 1)));
  expect(first[1]).toBeCloseTo(1 / 3);
  expect(first[14]).toBeCloseTo(1 / 11);
  expect(second.slice(0, 2)).toEqual([0.5, 0.5]);
});

test('every board of the two courses has its words', () => {
  expect(BASICS).toHaveLength(LESSONS.basics.length);
  expect(GUESSING).toHaveLength(LESSONS.guessing.length);
});
