import { readFile, readInput } from 'minewise/formats';
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../pictures.ts';
import { LAYOUT, LAYOUT_TEXTS, POSITION_TEXTS, refusal, RESAVED, tathamSave } from './samples.ts';

const PASTED = Object.entries({
  ...RESAVED,
  'nothing changed': (text) => text,
  'a post around it': (text) => `Stuck again\n\`\`\`\n${text}\`\`\`\nAny ideas?`,
});

test.each(Object.entries(LAYOUT_TEXTS))('a %s is a board to play', async (_, text) => {
  for (const [how, resave] of PASTED) {
    expect(await readInput(resave(text)), how).toMatchObject({ kind: 'board', game: LAYOUT });
  }
});

test.each(Object.entries(POSITION_TEXTS))('a %s is a position', async (_, text) => {
  for (const [how, resave] of PASTED) {
    const { position } = await readInput(resave(text));
    expect(pictureOf(position), how).toBe('.1000 .1000 .1121 ..F..');
  }
});

test.each([
  [LAYOUT_TEXTS.query, 'query'],
  [LAYOUT_TEXTS.grid, 'grid'],
  [LAYOUT_TEXTS['Tatham save'], 'tatham-save'],
  [POSITION_TEXTS['copied view'], 'metasweeper'],
])('text %# names its format', async (text, format) => {
  expect(await readFile(text)).toMatchObject({ format });
});

describe('a ?b=…&m=… link', () => {
  const zeros = (count) => '0'.repeat(count);

  test.each([
    [`b=1&m=${zeros(16)}g`, 9, 9, [80]],
    [`?m=G${zeros(95)}&amp;b=3&x=1`, 30, 16, [0]],
    [`(?b=4005&m=${zeros(20)}\n${zeros(19)}1).`, 40, 5, [199]],
    [`?b=916&m=8${zeros(28)} is hard`, 9, 16, [1]],
    [`?b=5120&m=${zeros(204)}`, 51, 20, []],
    [`?b=5120&m=${zeros(120)}`, 5, 120, []],
  ])('in form %# gives its size and mines', async (text, width, height, mines) => {
    expect((await readFile(text)).game).toMatchObject({ width, height, mines });
  });
});

describe('a bare grid', () => {
  test('has no mine total, until a line above it gives one', async () => {
    const text = POSITION_TEXTS['grid of numbers'];
    expect((await readInput(text)).position).not.toHaveProperty('mineCount');
    await expect(readFile(text)).rejects.toEqual(refusal('unsupported', /total .* 5x4x10/));
    expect((await readFile(`5x4x3\n${text}`)).position.mineCount).toBe(3);
  });

  test.each([
    ['only hexadecimal digits', '11100000\n1F100111', '11100000 1F100111'],
    ['tabs between its cells', '1\t?\n1\t?', '1. 1.'],
    ['quotation marks of a mail', '> 1?\n> 1?', '1. 1.'],
  ])('with %s is a position', async (_, text, picture) => {
    expect(pictureOf((await readInput(text)).position)).toBe(picture);
  });

  test('is not mistaken for a whole MBF in hexadecimal', async () => {
    expect((await readFile('0F040002\n01030000')).game).toMatchObject({ width: 15, height: 4 });
  });
});

describe('a save of Tatham’s Mines', () => {
  test.each([
    ['several moves in a line', tathamSave(['O4,0', 'F2,3;C1,2']), '.1000 11000 01121 01F..'],
    ['a fatal dig undone', tathamSave(['O4,0', 'O0,0'], 1), '.1000 .1000 .1121 .....'],
    ['no move for its first click', tathamSave(['F0,0']), 'F1000 .1000 .1121 .....'],
    ['a restart', tathamSave(['O4,0', 'F0,0', 'RESTART']), '.1000 .1000 .1121 .....'],
  ])('with %s opens where the player left it', async (_, text, picture) => {
    expect(pictureOf((await readFile(text)).game)).toBe(picture);
  });

  test('that is lost is there to be reviewed', async () => {
    expect((await readInput(tathamSave(['O4,0', 'O0,0']))).kind).toBe('replay');
  });
});

const [copied, save] = [LAYOUT_TEXTS['copied board'], LAYOUT_TEXTS['Tatham save']];

test.each([
  ['?b=54&m=g00', 'truncated', /4 digits, but it has 3/],
  ['?b=54&m=g0055', 'damaged', /4 digits, but it has 5/],
  ['?b=54&m=g00z', 'damaged', /base 32/],
  ['?b=7&m=g', 'damaged', /b=7 is not a size/],
  ['?b=200200&m=g', 'unsupported', /200×200/],
  [copied.replace('mines: 3', 'mines: 4'), 'damaged', /states 4 mines/],
  [copied.replace('rows: 4\n', ''), 'damaged', /no rows line/],
  [copied.replace('v0.1', 'v1.0'), 'unsupported', /version 0/],
  [copied.slice(0, copied.indexOf('01*2*')), 'truncated', /row 4 of 4/],
  [save.replace('5:Mines', '3:Net'), 'unsupported', /"Net"/],
  [save.slice(0, -2), 'truncated', /MOVE line/],
  [save.slice(0, save.lastIndexOf('MOVE')), 'truncated', /last move/],
  [tathamSave(['O9,9']), 'damaged', /Column 10/],
])('%j is refused with its cause', async (text, code, cause) => {
  await expect(readInput(text)).rejects.toEqual(refusal(code, cause));
});
