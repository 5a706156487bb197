import fc from 'fast-check';
import { parsePosition } from 'minewise/core';
import { makePositionLink, parsePositionLink, readInput, writePosition } from 'minewise/formats';
import { expect, test } from 'vitest';
import { encodeNumbers } from '../../src/formats/link-code.ts';
import { RUNS } from './arbitraries.ts';
import { refusal } from './samples.ts';

const side = fc.integer({ min: 2, max: 9 });
const cell = fc.constantFrom('hidden', 'hidden', 'flag', 'unseen', 0, 1, 8);
const positions = fc.tuple(side, side).chain(([width, height]) =>
  fc.record(
    {
      width: fc.constant(width),
      height: fc.constant(height),
      cells: fc.array(cell, { minLength: width * height, maxLength: width * height }),
      mineCount: fc.nat(3),
    },
    { requiredKeys: ['width', 'height', 'cells'] },
  ),
);

test('any position comes back the same from its link, and from its text', async () => {
  const property = fc.asyncProperty(positions, fc.nat(3), async (position, cell) => {
    const address = `https://example.org/#${makePositionLink({ position, cell })}`;
    expect(await readInput(`Look: ${address}.`)).toEqual({ kind: 'position', position, cell });
    fc.pre(position.cells.includes('hidden'));
    expect((await readInput(writePosition(position))).position).toEqual(position);
  });
  await fc.assert(property, RUNS);
});

test('a link of version 1 opens', () => {
  expect(parsePositionLink('position=BVcyxVm10RSTM0yXWrG')).toEqual({
    position: parsePosition('~??F\n~112', { mineCount: 2 }),
    cell: 1,
  });
});

test('a lost game gives no mine away', () => {
  const link = makePositionLink({ position: parsePosition('*!X1') });
  expect(parsePositionLink(link).position.cells).toEqual(['hidden', 'hidden', 'flag', 1]);
});

test.each([
  [[2], 'newer-version'],
  [[1, 2, 2, 0, 0, 9], 'damaged'],
  [[1, 2, 2, 0, 0, 2 ** 40], 'damaged'],
  [[1, 2, 2, 0, 5, 45], 'damaged'],
])('the numbers %j are refused', (numbers, code) => {
  const link = `position=${encodeNumbers('position', numbers)}`;
  expect(() => parsePositionLink(link)).toThrow(refusal(code));
});
