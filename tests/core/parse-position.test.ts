import { parsePosition } from 'minewise/core';
import { expect, test } from 'vitest';

test('a position is read from rows of symbols', () => {
  expect(parsePosition('?FQ*\n018!\nX???', { mineCount: 3 })).toEqual({
    width: 4,
    height: 3,
    mineCount: 3,
    // prettier-ignore
    cells: [
      'hidden', 'flag', 'question', 'mine',
      0, 1, 8, 'exploded',
      'wrongFlag', 'hidden', 'hidden', 'hidden',
    ],
  });
});

test('indentation, spaces, blank lines, line ends and case make no difference', () => {
  const read = (text) => parsePosition(text, { mineCount: 1 });
  expect(read('\uFEFF\r\n   ? f\r\n\t1 1 \r\n\r\n')).toEqual(read('?F\n11'));
});

test.each([
  ['??\n1', { mineCount: 1 }, 'Row 2 has 1 cells, but row 1 has 2.'],
  ['??\n19', { mineCount: 1 }, /^Row 2, column 2 must be .*, not "9"\.$/],
  [' \n', { mineCount: 1 }, 'no rows'],
  ['??', { mineCount: 2 }, 'mineCount on a 2×1 board'],
  ['??', 2, '{ mineCount }'],
  [['??'], { mineCount: 1 }, 'must be text, not an array'],
])('%j with %j is refused with the cause', (text, options, message) => {
  expect(() => parsePosition(text, options)).toThrow(message);
});
