// Writes drawn cells for train.py: `tsx training-data.ts FONTS FILE`, as train.sh runs it.
// A record is the index of its symbol, and then its ink, two bytes for each pixel.
import { appendFileSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { SYMBOLS, type CellSymbol } from '../../src/screenshot/network.ts';
import { readPatch, SIDE, type Patch } from '../../src/screenshot/patch.ts';
import { createDice, css, type Dice } from './dice.ts';
import { degrade } from './files.ts';
import { randomSkin } from './skins.ts';
import { loadFonts } from './fonts.ts';
import { randomImitation } from './imitations.ts';
import { drawRing, type Pen } from './symbols.ts';

const [fontFolder, file] = process.argv.slice(2);
const families = loadFonts(fontFolder);
const SKINS = 24_000;
const ACROSS = 6;
// prettier-ignore
const CONTENTS = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, '0', '9', 'letter', 'hidden', 'hidden', 'hidden', 'hidden', 'flag', 'flag', 'flag', 'flag', 'mine', 'mine', 'question'];
/** An imitation draws no letters. */
const IMITATED = CONTENTS.filter(
  (shown) => typeof shown === 'number' || /hidden|flag|mine/.test(shown),
);

function symbolOf(shown: number | string): CellSymbol {
  if (shown === 0 || shown === 'hidden') return 'blank';
  return shown === '0' ? 0 : (SYMBOLS.find((symbol) => symbol === shown) ?? 'other');
}

/** Covers a good part of the cell at the origin with a button, a bar or some text. */
function drawOver(pen: Pen, dice: Dice, fonts: readonly string[]): void {
  pen.beginPath();
  pen.rect(0, 0, 100, 100);
  pen.clip();
  const ground = dice.colour();
  pen.fillStyle = css(ground);
  if (dice.chance(0.4)) {
    pen.fillRect(0, 0, 100, 100);
    pen.fillStyle = css(dice.colourUnlike(ground, 60));
    pen.font = `${dice.between(20, 70)}px "${dice.pick(fonts)}"`;
    pen.fillText(
      dice.pick(['Game Options', '00:12:47', 'Mines 99', '1048576']),
      dice.between(-60, 5),
      dice.between(40, 80),
    );
    return;
  }
  pen.translate(50, 50);
  pen.rotate((dice.below(4) * Math.PI) / 2);
  pen.beginPath();
  pen.roundRect(
    dice.between(-15, 15),
    dice.pick([-100, dice.between(-40, 0)]),
    200,
    200,
    dice.pick([0, 20, 50]),
  );
  pen.fill();
  Object.assign(pen, {
    strokeStyle: css(dice.colourUnlike(ground, 40)),
    lineWidth: dice.between(2, 12),
  });
  pen.stroke();
}

const hasInkInside = ({ ink }: Patch): boolean =>
  ink.filter(
    (value, at) =>
      at % 2 === 0 &&
      value > 0.5 &&
      [(at / 2) % SIDE, at / 2 / SIDE].every((place) => place >= 6 && place < SIDE - 6),
  ).length > 6;

writeFileSync(file, '');
for (let seed = 0; seed < SKINS; seed++) {
  const dice = createDice(seed);
  const fonts = dice.pick(families);
  const [makeSkin, contents] = dice.chance(0.1)
    ? [randomImitation, IMITATED]
    : [randomSkin, CONTENTS];
  const cells = Array.from({ length: ACROSS ** 2 }, () => dice.pick(contents)).map((shown) =>
    shown === 'letter' ? dice.pick([...'AEHKMNRUVWYahkmnuw+=%']) : shown,
  );
  const symbols = cells.map(symbolOf);
  // The reader halves a picture until its cells are under about 40 px.
  const pitch = dice.chance(0.3) ? dice.between(12, 20) : dice.between(20, 40);
  const drawnPitch = dice.pick([16, 24, 40, Math.round(pitch)]);
  const canvas = createCanvas(ACROSS * drawnPitch, ACROSS * drawnPitch);
  const pen = canvas.getContext('2d');
  pen.scale(drawnPitch / 100, drawnPitch / 100);
  makeSkin(dice, fonts).draw(pen, { width: ACROSS, height: ACROSS, cells });
  if (dice.chance(0.15)) drawRing(pen, dice, dice.between(150, 450), dice.between(150, 450));
  const hidden = [dice.below(cells.length), dice.below(cells.length)];
  for (const cell of hidden) {
    pen.save();
    pen.translate(100 * (cell % ACROSS), 100 * Math.floor(cell / ACROSS));
    drawOver(pen, dice, fonts);
    pen.restore();
    symbols[cell] = 'other';
  }
  // A cursor, and the picture's edge or a toolbar over up to a quarter of the outer cells.
  Object.assign(pen, { strokeStyle: css(dice.colour()), lineWidth: dice.between(4, 10) });
  pen.strokeRect(100 * dice.below(ACROSS) + 6, 100 * dice.below(ACROSS) + 6, 88, 88);
  pen.fillStyle = css(dice.colour());
  if (dice.chance(0.3)) pen.fillRect(0, 0, 100 * ACROSS, dice.between(0, 25));
  if (dice.chance(0.3)) pen.fillRect(0, 100 * ACROSS, 100 * ACROSS, -dice.between(0, 25));
  const whole = await degrade(canvas, pitch / drawnPitch, dice);
  const [left, right] = [0, 0].map(() =>
    dice.chance(0.3) ? Math.round(pitch * dice.between(0, 0.25)) : 0,
  );
  const picture = whole
    .getContext('2d')
    .getImageData(left, 0, whole.width - left - right, whole.height);

  const records: Uint8Array[] = [];
  const record = (symbol: CellSymbol, x: number, y: number, size: number): void => {
    const [width, height] = [size * pitch, size * pitch];
    const patch = readPatch(picture, {
      x: x * pitch - left - width / 2,
      y: y * pitch - height / 2,
      width,
      height,
    });
    if (patch.isPlain || (symbol === 'other' && !hasInkInside(patch))) return;
    const ink = new Uint8Array(patch.ink.map((value) => 255 * value + 0.5));
    records.push(Uint8Array.of(SYMBOLS.indexOf(symbol)), ink);
  };
  const jitter = (): number => dice.between(-0.06, 0.06) + dice.between(-0.05, 0.05);
  symbols.forEach((symbol, cell) => {
    const [x, y] = [(cell % ACROSS) + 0.5, Math.floor(cell / ACROSS) + 0.5];
    record(symbol, x + jitter(), y + jitter(), dice.between(0.96, 1.04));
  });
  // Cells cut out in the wrong place, or at the wrong size.
  for (let wrong = 0; wrong < 7; wrong++) {
    const size = dice.pick([1, 1, 1, 1, 1, 2, 2, 3]);
    const shifts = [dice.between(0.3, 0.7), dice.pick([0, 0.5, dice.between(0, 1)])];
    const [dx, dy] = dice.chance(0.5) ? shifts : shifts.reverse();
    record('other', 1.5 + dice.below(3) + dx, 1.5 + dice.below(3) + dy, size);
  }
  appendFileSync(file, Buffer.concat(records));
  // Canvases are freed only between turns of the event loop.
  await setImmediate();
}
