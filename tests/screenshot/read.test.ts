import { createCanvas, Path2D } from '@napi-rs/canvas';
import { withUnseenSides } from 'minewise/core';
import { readScreenshot } from 'minewise/screenshot';
import { explain } from 'minewise/solver';
import { describe, expect, test } from 'vitest';
import { createDice } from '../../scripts/screenshots/dice.ts';
import { pixelsOf } from '../../scripts/screenshots/files.ts';
import { drawNoBoard } from '../../scripts/screenshots/no-board.ts';
import { share } from '../../scripts/screenshots/scenes.ts';
import { score } from '../../scripts/screenshots/score.ts';
import { pictureOf, positionOf } from '../pictures.ts';

const ROWS =
  '......... ......... ..F1112.. .2110013. .1000002. .1111001. ...F2111. ......... .........';
const BOX = { x: 60, y: 90, width: 288, height: 288 };
const NO_CUT = { top: false, right: false, bottom: false, left: false };

/** In strokes, so that no font of the machine's is needed. */
const SYMBOLS = {
  1: 'M12 11L17 8V25',
  2: 'M10 12C11 6 22 6 21 13C20 17 13 20 11 24H23',
  3: 'M10 10C15 5 25 10 16 15.500C27 18 18 28 10 23',
  flag: 'M12 26V8L22 12L13 16V11L18 12',
};

const SKINS = {
  tiles(pen, isCovered) {
    pen.fillStyle = isCovered ? '#58a' : '#ddd';
    pen.fillRect(1, 1, 30, 30);
  },
  merged(pen, isCovered) {
    pen.fillStyle = isCovered ? '#e93' : '#fff';
    pen.fillRect(0, 0, 32, 32);
  },
};

function draw(rows = ROWS, skin = 'tiles', symbols = SYMBOLS) {
  const canvas = createCanvas(420, 460);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, 420, 460);
  const { width, cells } = positionOf(rows);
  cells.forEach((shown, cell) => {
    pen.setTransform(
      1,
      0,
      0,
      1,
      BOX.x + 32 * (cell % width),
      BOX.y + 32 * Math.floor(cell / width),
    );
    SKINS[skin](pen, typeof shown === 'string');
    Object.assign(pen, { lineWidth: 3, strokeStyle: shown === 'flag' ? '#900' : '#222' });
    if (symbols[shown]) pen.stroke(new Path2D(symbols[shown]));
  });
  pen.resetTransform();
  return canvas;
}

const failsWith = (code) => expect.objectContaining({ name: 'MinewiseError', code });

describe.each(Object.keys(SKINS))('a board of %s cells', (skin) => {
  test('is read whole, with its walls, its place and no doubt', () => {
    const { position, cut, box, doubtful } = readScreenshot(pixelsOf(draw(ROWS, skin)));
    expect([pictureOf(position), cut, doubtful]).toEqual([ROWS, NO_CUT, []]);
    expect(position.mineCount).toBeUndefined();
    for (const key of Object.keys(BOX)) expect(Math.abs(box[key] - BOX[key])).toBeLessThan(4);
  });

  test('gives its whole cells and a cut side when it is cropped through a cell', () => {
    const picture = draw(ROWS, skin)
      .getContext('2d')
      .getImageData(BOX.x + 80, 0, 280, 460);
    const { position, cut } = readScreenshot(picture);
    expect(pictureOf(position)).toBe(ROWS.replace(/\S{3}(\S{6})/g, '$1'));
    expect(cut).toMatchObject({ left: true, right: false });
    expect(explain(withUnseenSides(position, cut))).not.toBeNull();
  });

  test.each([1, 2, 3, 4])(
    'is read after it is cropped, scaled and compressed (%i)',
    async (seed) => {
      const view = { x: 0, y: 0, width: 420, height: 460 };
      const scene = { canvas: draw(ROWS, skin), position: positionOf(ROWS), box: BOX, view };
      expect(score(await share(scene, createDice(seed))).outcome).toBe('right');
    },
  );
});

test('cells that look alike form one group', () => {
  const { position, groups } = readScreenshot(pixelsOf(draw()));
  expect(groups.flat()).toHaveLength(81);
  expect(
    groups.map((group) => [...new Set(group.map((cell) => position.cells[cell]))].join()).sort(),
  ).toEqual(['0', '1', '2', '3', 'flag', 'hidden']);
});

test('a cell under a button is unseen and doubtful', () => {
  const canvas = draw();
  const pen = Object.assign(canvas.getContext('2d'), { fillStyle: '#000' });
  pen.fillRect(BOX.x + 4 * 32 - 3, BOX.y + 7 * 32 + 14, 36, 20);
  const { position, doubtful } = readScreenshot(pixelsOf(canvas));
  expect(position.cells[67]).toBe('unseen');
  expect(doubtful).toContain(67);
});

test('a flag of a shape never seen is known by the numbers around it, and is doubtful', () => {
  const rows = ROWS.replace('.1000002.', '.1000002F');
  const canvas = draw(rows, 'tiles', { ...SYMBOLS, flag: 'M8 24V9L16 20L24 9V24' });
  const { position, doubtful } = readScreenshot(pixelsOf(canvas));
  expect([pictureOf(position), doubtful]).toEqual([rows, [20, 44, 57]]);
});

test('a strip of merged cells belongs to the board if the numbers need its mines', () => {
  const rows = '11. 11. 11. 12. 02. 02. 12. F1.';
  const { position } = readScreenshot(pixelsOf(draw(rows, 'merged')));
  expect(pictureOf(position)).toBe(rows);
});

test('mines that stand only where flags would are doubtful', () => {
  const canvas = draw(ROWS, 'tiles', { ...SYMBOLS, flag: 'M9 9L23 23M23 9L9 23M16 6V26M6 16H26' });
  expect(readScreenshot(pixelsOf(canvas)).doubtful).toEqual([20, 57]);
});

test('a crop of nine cells is read', () => {
  const pen = draw().getContext('2d');
  const { position, cut } = readScreenshot(pen.getImageData(BOX.x + 20, BOX.y + 52, 120, 120));
  expect(pictureOf(position)).toBe('.F1 211 100');
  expect(Object.values(cut)).toEqual([true, true, true, true]);
});

test('a crop on a plain ground has no wall where it ends between two columns', () => {
  const canvas = draw();
  const pen = Object.assign(canvas.getContext('2d'), { fillStyle: '#000' });
  pen.fillRect(0, 0, BOX.x + 18, 460);
  pen.fillRect(BOX.x + 8 * 32, 0, 200, 460);
  expect(readScreenshot(pixelsOf(canvas)).cut).toMatchObject({ left: true, right: true });
});

test('a board at a slant, as in a photograph, is refused', () => {
  const canvas = createCanvas(420, 460);
  const pen = canvas.getContext('2d');
  pen.rotate(0.04);
  pen.drawImage(draw(), 0, 0);
  expect(() => readScreenshot(pixelsOf(canvas))).toThrow(failsWith('no-board'));
});

test('a number that the rules forbid is doubtful', () => {
  const { doubtful } = readScreenshot(pixelsOf(draw(ROWS.replace('.2110013.', '.2130013.'))));
  expect(doubtful).toContain(30);
});

test('corners that the player gives are followed, and need only be near', () => {
  const box = { x: BOX.x + 36, y: BOX.y + 60, width: 188, height: 134 };
  const { position, cut } = readScreenshot(pixelsOf(draw()), { box, width: 6, height: 4 });
  expect(pictureOf(position)).toBe('.F1112 211001 100000 111100');
  expect(Object.values(cut)).toEqual([true, true, true, true]);
});

test('a grid can be given on a picture that is only a few pixels high', () => {
  const picture = { width: 40, height: 5, data: new Uint8Array(800) };
  const grid = { box: { x: 0, y: 0, width: 40, height: 5 }, width: 4, height: 1 };
  expect(pictureOf(readScreenshot(picture, grid).position)).toBe('....');
});

test.each(
  [
    'text',
    'a spreadsheet',
    'a sudoku',
    'a calendar',
    'blurs',
    'chess',
    'a crossword',
    '2048',
    'a table of digits',
    'an empty table',
  ].map((name, seed) => [name, seed]),
)('%s is no board', (_, seed) => {
  expect(() => readScreenshot(pixelsOf(drawNoBoard(seed, ['sans-serif'])))).toThrow(
    failsWith('no-board'),
  );
});

test.each([
  [null, undefined, 'invalid-picture'],
  [{ width: 2, height: 2, data: new Uint8Array(12) }, undefined, 'invalid-picture'],
  [{ width: 8000, height: 8000 }, undefined, 'too-large'],
  [{ width: 1, height: 1, data: new Uint8Array(4) }, undefined, 'no-board'],
  [pixelsOf(draw()), { box: { ...BOX, x: NaN }, width: 9, height: 9 }, 'invalid-options'],
  [pixelsOf(draw()), { box: BOX, width: 0, height: 9 }, 'invalid-size'],
])('bad input is refused with its cause (%#)', (picture, grid, code) => {
  expect(() => readScreenshot(picture, grid)).toThrow(failsWith(code));
});
