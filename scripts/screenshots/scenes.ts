// Whole pictures of a board, as people post them, and what is true of each.
import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { createGame, neighbours, play, type Game, type Position } from 'minewise/core';
import type { Box } from '../../src/screenshot/picture.ts';
import { createDice, css, type Dice } from './dice.ts';
import { degrade } from './files.ts';
import type { Skin } from './skins.ts';
import { drawRing, type Pen } from './symbols.ts';

/** A picture of all or part of a board. */
export interface Scene {
  readonly name: string;
  readonly canvas: Canvas;
  /** The whole board, and where all of it would be. */
  readonly position: Position;
  readonly box: Box;
  /** The part of the picture in which the board can be seen. */
  readonly view: Box;
  /** A button that floats over the board. */
  readonly button?: Box;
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
  for (
    let digs = dice.between(0.02, dice.pick([0.3, 0.3, 0.6])) * width * height;
    digs > 0;
    digs--
  ) {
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

/** Most games are still going on. The others show their mines, or have a flag on each. */
function randomPosition(dice: Dice, width: number, height: number): Position {
  const game = randomGame(dice, width, height);
  const ending = dice.pick(['lost', 'won', ...Array<string>(10).fill('none')]);
  const isMine = (cell: number): boolean => !!game.mines?.includes(cell);
  const cells = game.cells.map((shown, cell) => {
    if (ending === 'won')
      return isMine(cell) ? 'flag' : neighbours(game, cell).filter(isMine).length;
    return ending === 'lost' && shown === 'hidden' && isMine(cell) ? 'mine' : shown;
  });
  return { width, height, cells };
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

/** The switch between digging and flagging that many phone games float over the board. */
function drawSwitch(pen: Pen, dice: Dice, view: Box): Box {
  const button = {
    x: dice.pick([390, 740]),
    y: view.y + view.height - 220,
    width: 300,
    height: 150,
  };
  const ground = dice.colour();
  Object.assign(pen, {
    fillStyle: css(ground),
    strokeStyle: css(dice.colourUnlike(ground, 50)),
    lineWidth: 4,
  });
  pen.beginPath();
  pen.roundRect(button.x, button.y, button.width, button.height, 75);
  pen.fill();
  pen.stroke();
  pen.fillStyle = pen.strokeStyle;
  pen.beginPath();
  pen.roundRect(button.x + 15, button.y + 15, 120, 120, 60);
  pen.rect(button.x + 195, button.y + 45, 50, 35);
  pen.rect(button.x + 195, button.y + 45, 8, 60);
  pen.fill();
  return button;
}

/** A board on a desktop or a phone, whole or cropped, scaled and compressed. */
export async function drawScene(
  seed: number,
  fonts: readonly string[],
  makeSkin: (dice: Dice, fonts: readonly string[]) => Skin,
): Promise<Scene> {
  const dice = createDice(seed);
  const skin = makeSkin(dice, fonts);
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
  const position = randomPosition(dice, columns, rows);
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
  surround(1e4, skin.page);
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
    surround(margin, skin.page);
    drawPanel(
      pen,
      dice,
      fonts,
      { x: box.x - margin, y: box.y - margin - 60, width: width + 2 * margin, height: 60 },
      20,
    );
  }
  pen.save();
  pen.translate(box.x, box.y);
  pen.scale(pitch / 100, pitch / 100);
  skin.frame?.(pen, 100 * columns, 100 * rows);
  pen.beginPath();
  pen.rect(0, 0, 100 * columns, 100 * rows);
  pen.clip();
  skin.draw(pen, position);
  // The cell under the pointer, or those that a hint has tinted.
  pen.fillStyle = dice.pick(['#fff4', '#0f03', '#ff04']);
  for (let tinted = dice.pick([0, 0, 1, 3]); tinted > 0; tinted--)
    pen.fillRect(100 * dice.below(columns), 100 * dice.below(rows), 100, 100);
  if (dice.chance(0.1)) drawRing(pen, dice, dice.below(100 * columns), dice.below(100 * rows));
  pen.restore();
  const button =
    device === 'zoomed phone' && dice.chance(0.5) ? drawSwitch(pen, dice, view) : undefined;
  drawPanel(pen, dice, fonts, { x: 0, y: 0, width: canvas.width, height: bar }, 44);
  drawPanel(
    pen,
    dice,
    fonts,
    { x: 0, y: view.y + view.height, width: canvas.width, height: bar },
    44,
  );
  return share(
    { name: `${seed} ${skin.kind} ${device}`, canvas, position, box, view, button },
    dice,
  );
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
    const reach = (): number => pitch * dice.between(2.5, 8);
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
    button: scene.button && move(scene.button),
  };
}

export function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}
