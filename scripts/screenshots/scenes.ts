// Whole pictures of a board, as people post them, and what is true of each.
import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { createGame, neighbours, play, type Game, type Position } from 'minewise/core';
import type { Box } from '../../src/screenshot/picture.ts';
import { createDice, css, shade, type Dice } from './dice.ts';
import { degrade } from './files.ts';
import { randomSkin } from './skins.ts';
import type { Pen } from './symbols.ts';

/** A picture of all or part of a board. */
export interface Scene {
  readonly name: string;
  readonly canvas: Canvas;
  /** The whole board, and where all of it would be. */
  readonly position: Position;
  readonly box: Box;
  /** The part of the picture in which the board can be seen. */
  readonly view: Box;
}

/** A game some way in, with none, some or all of the mines beside its numbers flagged. */
export function randomGame(dice: Dice, width: number, height: number): Game {
  const mineCount = Math.round(width * height * dice.between(0.12, 0.22));
  let game = createGame({
    width,
    height,
    mineCount,
    seed: dice.below(1e6),
    rules: { firstDig: 'opening', win: 'clear' },
  });
  const isFrontier = (cell: number): boolean =>
    game.cells[cell] === 'hidden' &&
    neighbours(game, cell).some((next) => typeof game.cells[next] === 'number');
  game = play(game, { type: 'dig', cell: dice.below(width * height), ms: 0 });
  for (let digs = dice.between(0.02, 0.3) * width * height; digs > 0; digs--) {
    const safe = [...game.cells.keys()].filter(
      (cell) => isFrontier(cell) && !game.mines?.includes(cell),
    );
    if (safe.length > 1) game = play(game, { type: 'dig', cell: dice.pick(safe), ms: 0 });
  }
  const flagging = dice.pick([0, 0.6, 1]);
  const isFlag = (cell: number): boolean =>
    !!game.mines?.includes(cell) && isFrontier(cell) && dice.chance(flagging);
  const flags = [...game.cells.keys()].filter(isFlag);
  return flags.reduce((next, cell) => play(next, { type: 'flag', cell, ms: 0 }), game);
}

const WORDS =
  'Game Options Help File Edit View 010 099 00:42 Score Time New the of and board mines left 3 17 2024'.split(
    ' ',
  );

/** A panel with lines of text. */
export function drawPanel(
  pen: Pen,
  dice: Dice,
  fonts: readonly string[],
  { x, y, width, height }: Box,
  size: number,
): void {
  const ground = dice.colour();
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  pen.fillStyle = css(ground);
  pen.fill();
  pen.fillStyle = css(dice.colourUnlike(ground, 80));
  pen.font = `${size}px "${dice.pick(fonts)}"`;
  for (let line = y + 1.6 * size; line < y + height - size; line += 1.6 * size) {
    pen.fillText(
      Array.from({ length: 2 + dice.below(14) }, () => dice.pick(WORDS)).join('  '),
      x + size,
      line,
    );
  }
  pen.restore();
}

/** A board in a random skin: on a desktop or a phone, whole or cropped, scaled and compressed. */
export async function drawScene(seed: number, fonts: readonly string[]): Promise<Scene> {
  const dice = createDice(seed);
  const skin = randomSkin(dice, fonts);
  const device = dice.pick(['desktop', 'phone', 'zoomed phone']);
  const [columns, rows] =
    device === 'phone'
      ? dice.pick([
          [8, 8],
          [9, 15],
          [12, 20],
        ])
      : dice.pick(
          [
            [9, 9],
            [16, 16],
            [30, 16],
            [24, 20],
          ].slice(device === 'desktop' ? 0 : 1),
        );
  const position = randomGame(dice, columns, rows);
  const canvas = device === 'desktop' ? createCanvas(1440, 900) : createCanvas(1080, 2400);
  const pitch = {
    desktop: 16 + dice.below(22),
    phone: Math.floor(dice.between(900, 1060) / columns),
    'zoomed phone': 70 + dice.below(130),
  }[device] as number;
  const [width, height] = [columns * pitch, rows * pitch];
  const bar = device === 'desktop' ? 0 : 150 + dice.below(130);
  const view = { x: 0, y: bar, width: canvas.width, height: canvas.height - 1.5 * bar };
  const box = {
    width,
    height,
    x: Math.round((canvas.width - width) / 2),
    y: Math.round(view.y + (view.height - height) / 2),
  };
  if (device === 'zoomed phone') {
    // The player has scrolled to where the numbers are.
    const cell = dice.pick(
      [...position.cells.keys()].filter((each) => Number(position.cells[each]) > 0),
    );
    box.x = Math.round(540 - pitch * ((cell % columns) + dice.between(0, 1)));
    box.y = Math.round(1200 - pitch * (Math.floor(cell / columns) + dice.between(0, 1)));
  }

  const pen = canvas.getContext('2d');
  const surround = (by: number, colour: string): void => {
    pen.fillStyle = colour;
    pen.fillRect(box.x - by, box.y - by, width + 2 * by, height + 2 * by);
  };
  surround(1e4, css(skin.page));
  if (device === 'desktop') {
    for (let panel = 0; panel < 5; panel++) {
      const place = {
        x: dice.below(1200) - 200,
        y: dice.below(700) - 100,
        width: 300 + dice.below(600),
        height: 200 + dice.below(500),
      };
      drawPanel(pen, dice, fonts, place, dice.between(11, 20));
    }
    const margin = Math.round(pitch * dice.between(0.4, 2));
    surround(margin, css(skin.page));
    drawPanel(
      pen,
      dice,
      fonts,
      { x: box.x - margin, y: box.y - margin - 60, width: width + 2 * margin, height: 60 },
      20,
    );
  }
  if (skin.kind !== 'merged' && dice.chance(0.5))
    surround(Math.round(pitch * dice.between(0.05, 0.3)), css(shade(skin.page, -0.4)));
  pen.save();
  pen.beginPath();
  pen.rect(box.x, box.y, width, height);
  pen.clip();
  pen.translate(box.x, box.y);
  pen.scale(pitch / 100, pitch / 100);
  skin.draw(pen, position);
  pen.restore();
  drawPanel(pen, dice, fonts, { x: 0, y: 0, width: canvas.width, height: bar }, 44);
  drawPanel(
    pen,
    dice,
    fonts,
    { x: 0, y: view.y + view.height, width: canvas.width, height: bar },
    44,
  );
  return share({ name: `${seed} ${skin.kind} ${device}`, canvas, position, box, view }, dice);
}

/** The scene as it may be posted: often cropped around some numbers, then scaled and compressed. */
export async function share(scene: Scene, dice: Dice): Promise<Scene> {
  const { position, box, view } = scene;
  const pitch = box.width / position.width;
  let crop: Box = { x: 0, y: 0, width: scene.canvas.width, height: scene.canvas.height };
  const numbers = position.cells
    .map((shown, cell) => ({
      shown,
      x: box.x + pitch * ((cell % position.width) + 0.5),
      y: box.y + pitch * (Math.floor(cell / position.width) + 0.5),
    }))
    .filter(
      ({ shown, x, y }) =>
        Number(shown) > 0 &&
        x > view.x &&
        x < view.x + view.width &&
        y > view.y &&
        y < view.y + view.height,
    );
  const isCropped = dice.chance(0.45);
  if (isCropped) {
    const { x, y } = dice.pick(numbers);
    const reach = (): number => pitch * dice.between(3, 8);
    const [left, top] = [x - reach(), y - reach()].map(Math.round);
    crop = overlap(crop, {
      x: left,
      y: top,
      width: Math.round(x + reach()) - left,
      height: Math.round(y + reach()) - top,
    });
  }
  const cropped = createCanvas(crop.width, crop.height);
  cropped.getContext('2d').drawImage(scene.canvas, -crop.x, -crop.y);
  const scale = dice.chance(0.4)
    ? 1
    : dice.between(Math.max(12 / pitch, 0.3), pitch > 60 ? 1 : isCropped ? 3 : 1.5);
  const move = ({ x, y, width, height }: Box): Box => ({
    x: (x - crop.x) * scale,
    y: (y - crop.y) * scale,
    width: width * scale,
    height: height * scale,
  });
  const name = `${scene.name}${isCropped ? ' cropped' : ''}, ${Math.round(pitch * scale)} px`;
  return {
    name,
    canvas: await degrade(cropped, scale, dice),
    position,
    box: move(box),
    view: move(overlap(view, crop)),
  };
}

function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}
