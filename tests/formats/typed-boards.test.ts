import fc from 'fast-check';
import { createGame, play } from 'minewise/core';
import { readFile, readInput } from 'minewise/formats';
import { expect, test } from 'vitest';
import { pictureOf } from '../pictures.ts';
import { RUNS } from './arbitraries.ts';
import { refusal } from './samples.ts';

/** Here `/` is a line break. */
const read = (text) => readInput(text.replaceAll('/', '\n'));

test.each([
  ['?1___/?1111/11???/?????/?????', '.1000 .1111 11... ..... .....'],
  [' 1?/ 1?/ 1?', '01. 01. 01.'],
  ['01../01*./011.', '01.. 01F. 011.'],
  ['001../001!./0012./0001.', '001.. 001F. 0012. 0001.'],
  ['?1  1?/?1  1?/?1  1?', '.1001. .1001. .1001.'],
  ['?1/?21/???', '.10 .21 ...'],
  ['-1x/-1x/-1x', '01. 01. 01.'],
  ['01?/01#/01?', '01. 01. 01.'],
  ['1_/1_', '1. 1.'],
  [',1,?/,1,?', '01. 01.'],
  ['"0";"1";"?"/"0";"1";"?"', '01. 01.'],
  ['\t1\t?/\t1\t?', '01. 01.'],
  ['| | | |/|:-:|---|---|/|0|1|?|/|0|1|?|', '01. 01.'],
  ['0️⃣1️⃣⬜/0️⃣1️⃣⬜', '01. 01.'],
  ['||:zero:|| ||:one:|| :question:/||:zero:|| ||:one:|| :question:', '01. 01.'],
  ['1x1/1x1/xxx', '1.1 1.1 ...'],
  ['Help!/０１？/０１？/Is 1 safe?', '01. 01.'],
])('%j is read as %s, with nothing to ask', async (text, picture) => {
  const input = await read(text);
  expect([pictureOf(input.position), input.unclear]).toEqual([picture, undefined]);
});

test.each([
  ['3x3x2/###/#21/#1.', '... .21 .10', '.', ['hidden', 0]],
  ['1x?/11?', '1F. 11.', 'x', ['hidden', 'flag']],
  ['1???/1???/1?z?', '1... 1... 1.F.', 'z', ['hidden', 'flag']],
])('%j is likeliest %s, but %j is asked about', async (text, picture, symbol, meanings) => {
  const { position, unclear } = await read(text);
  expect(pictureOf(position)).toBe(picture);
  expect(unclear).toMatchObject([{ symbol, meanings }]);
  await expect(readFile(text.replaceAll('/', '\n'))).rejects.toEqual(refusal('unsupported', /may/));
});

test.each([
  ['1F?/11?/3x2x2', 2],
  ['Mines: 2/1F?/11?', 2],
  ['1F?/11?/2 mines', 2],
  ['1F?/11?/1 mine left', 2],
  ['I have flagged 2 mines/1F?/11?', undefined],
])('the total of %j is %s', async (text, total) => {
  expect((await read(text)).position.mineCount).toBe(total);
});

test('~ is a cell that is out of view', async () => {
  expect((await read('~11/~??')).position.cells).toEqual([
    'unseen',
    1,
    1,
    'unseen',
    'hidden',
    'hidden',
  ]);
});

test.each([
  '||:bomb:||||:one:||||:zero:||/||:one:||||:one:||||:zero:||',
  '||💣|| ||1️⃣|| ||⬜||/||1️⃣|| ||1️⃣|| ||⬜||',
  '*1./11.',
  '*00/000',
])('%j is a board to play', async (text) => {
  expect((await read(text)).game).toMatchObject({ width: 3, height: 2, mines: [0] });
});

test.each([
  ['##10/##1/1110', /Row 2, "##1", has 3 cells, not 4/],
  ['1??/1???/1???', /Row 1/],
  ['1???/and so on/1???', /Row 2, "and so on"/],
  ['3x2x1/01./01./01.', /3 rows, not the stated 2/],
  ['about 01?/01?/01?', /Row 1, "about 01\?"/],
  ['0.0,1.0,?/0.0,1.0,?', /one symbol/],
  ['11100000/12100111', /only numbers/],
])('%j is refused with its cause', async (text, cause) => {
  await expect(read(text)).rejects.toEqual(refusal('damaged', cause));
});

const positions = fc
  .record({
    width: fc.integer({ min: 4, max: 9 }),
    height: fc.integer({ min: 4, max: 9 }),
    seed: fc.nat(),
    cellsPerMine: fc.constantFrom(5, 10),
    moves: fc.array(fc.nat(), { minLength: 1, maxLength: 8 }),
  })
  .map(({ width, height, seed, cellsPerMine, moves }) => {
    const size = { width, height, mineCount: Math.floor((width * height) / cellsPerMine) };
    return moves.reduce(
      (game, choice) => {
        const cell = choice % game.cells.length;
        return play(game, { type: game.mines?.includes(cell) ? 'flag' : 'dig', cell, ms: 0 });
      },
      createGame({ ...size, seed, rules: { win: 'clear' } }),
    );
  })
  .filter(({ status }) => status === 'playing');

const LAYOUTS = {
  together: (rows) => rows.map((row) => row.join('')),
  ...Object.fromEntries(
    [' ', ',', '; ', '\t'].map((gap) => [gap, (rows) => rows.map((row) => row.join(gap))]),
  ),
  Markdown: (rows) =>
    rows.map((row) => `| ${row.join(' | ')} |`).toSpliced(1, 0, '|---'.repeat(rows[0].length)),
};

const spellings = fc
  .record({
    0: fc.constantFrom(...'0. _-o'),
    hidden: fc.constantFrom(...'?#.xH_⬜'),
    flag: fc.constantFrom(...'F!*x🚩'),
  })
  .filter((spelling) => new Set(Object.values(spelling)).size === 3);

test('any position, in any spelling, reads back the same or asks', async () => {
  const property = fc.asyncProperty(
    positions,
    spellings,
    fc.constantFrom(...Object.keys(LAYOUTS)),
    fc.constantFrom('bare', 'size above', 'size below, trimmed'),
    async ({ width, height, mineCount, cells }, spelling, layout, frame) => {
      const rows = Array.from({ length: height }, (_, y) =>
        cells.slice(y * width, (y + 1) * width).map((cell) => spelling[cell] ?? cell),
      );
      const lines = LAYOUTS[layout](rows);
      const size = `${width}x${height}x${mineCount}`;
      const text = {
        bare: lines,
        'size above': [size, ...lines],
        'size below, trimmed': [...lines.map((line) => line.trimEnd()), size],
      }[frame].join('\n');

      const { position, unclear = [] } = await readInput(text);
      const answered = [...position.cells];
      for (const { meanings, cells: places } of unclear) {
        expect(meanings, text).toContain(cells[places[0]]);
        for (const cell of places) answered[cell] = cells[places[0]];
      }
      expect(pictureOf({ ...position, cells: answered }), text).toBe(pictureOf({ width, cells }));
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: Number(process.env.RUNS ?? 400) });
});

test('a board is found among any amount of spacing', async () => {
  const text = `1?${'/'.repeat(60_000)}1?${' '.repeat(60_000)}`;
  expect(pictureOf((await read(text)).position)).toBe('1. 1.');
});
