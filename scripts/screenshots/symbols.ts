// Random ways to draw what stands in a cell. Each draws on a square from -50 to 50.
import { GlobalFonts, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { css, type Colour, type Dice } from './dice.ts';

export type Pen = SKRSContext2D;

const NO_DIGITS = /emoji|symbol|D050000L|Z003|math|dingbat|CJK|IPA|unifont|thin|hairline/i;

/** The machine's fonts. Every fourth is kept out of training, for the benchmark. */
export function fontsFor(use: 'training' | 'testing'): string[] {
  const names = GlobalFonts.families
    .map(({ family }) => family)
    .filter((name) => !NO_DIGITS.test(name));
  const kin = (name: string): string => name.split(' ')[0];
  const kinds = [...new Set(names.map(kin))].sort();
  return names
    .filter((name) => (kinds.indexOf(kin(name)) % 4 === 0) === (use === 'testing'))
    .sort();
}

/** Digits as strokes on a 4×4 grid, as pixel fonts and segment displays have them. */
const STROKES: Record<string, string[]> = {
  0: ['M0 0H4V4H0Z', 'M1 0H3L4 1V3L3 4H1L0 3V1Z'],
  1: ['M.8 1.2L2 0V4M.5 4H3.5', 'M1 0H2V4M0 4H4', 'M1 .8L2 0V4', 'M2 0V4'],
  2: ['M0 0H4V2H0V4H4', 'M0 .8L.6 0H3.4L4 .6V1.4L0 3.2V4H4', 'M0 1L1 0H3L4 1L0 4H4'],
  3: [
    'M0 0H4V4H0M1 2H4',
    'M0 0H3.4L4 .6V1.4L3.4 2H1.6H3.4L4 2.6V3.4L3.4 4H0',
    'M0 0H4L2 1.7L4 2.5V3.3L3 4H0',
  ],
  4: ['M0 0V2.3H4M4 0V4', 'M1 0L0 2H4M3.4 0V4', 'M3 4V0L0 2.8H4'],
  5: ['M4 0H0V2H4V4H0', 'M4 0H0V2H3.4L4 2.6V3.4L3.4 4H0'],
  6: ['M4 0H0V4H4V2H0', 'M3.6 0H.6L0 .6V3.4L.6 4H3.4L4 3.4V2.6L3.4 2H0'],
  7: ['M0 0H4V4', 'M0 0H4V1.2L2.2 4', 'M0 .6V0H4L1.5 4'],
  8: [
    'M0 0H4V4H0ZM0 2H4',
    'M.6 0H3.4L4 .6V1.4L3.4 2L4 2.6V3.4L3.4 4H.6L0 3.4V2.6L.6 2L0 1.4V.6ZM.6 2H3.4',
  ],
};

/** Draws one character, in a font or in strokes. */
export function randomLettering(dice: Dice, fonts: readonly string[]) {
  const height = dice.chance(0.8) ? dice.between(36, 68) : dice.between(26, 80);
  const font = `${dice.chance(0.06) ? 'italic' : ''} ${dice.pick([400, 400, 700, 700, 900])} 100px "${dice.pick(fonts)}"`;
  const stretch = dice.chance(0.75) ? 1 : dice.between(0.8, 1.4);
  const thicken = dice.chance(0.25) ? dice.between(2, 9) : 0;
  const [x, y] = [dice.between(-4, 4), dice.between(-5, 5)];
  const shadow = dice.chance(0.15)
    ? { colour: dice.pick(['#0008', '#fff8']), by: dice.between(0, 4) }
    : undefined;
  const strokes = dice.chance(0.2) && {
    variant: dice.below(12),
    width: dice.between(0.55, 1.15),
    wide: dice.between(0.6, 1.05),
  };

  const write = (pen: Pen, text: string, colour: string, offset: number, outline: number): void => {
    pen.save();
    pen.fillStyle = pen.strokeStyle = colour;
    pen.translate(x + offset, y + offset);
    if (strokes && STROKES[text]) {
      const unit = height / (4 + strokes.width);
      pen.scale(unit * strokes.wide, unit);
      pen.translate(-2, -2);
      Object.assign(pen, {
        lineWidth: strokes.width,
        lineCap: 'square',
        lineJoin: 'miter',
        miterLimit: 1.5,
      });
      const path = new Path2D(STROKES[text][strokes.variant % STROKES[text].length]);
      // Pixel fonts have thicker uprights than bars, and a 1 thicker still.
      const spread = strokes.variant < 6 ? 0 : text === '1' ? 0.4 : 0.2;
      for (const step of [-spread, 2 * spread]) {
        pen.translate(step, 0);
        pen.stroke(path);
      }
    } else {
      pen.font = font;
      const { actualBoundingBoxAscent: tall } = pen.measureText('8');
      pen.scale((stretch * height) / tall, height / tall);
      Object.assign(pen, { textAlign: 'center', lineJoin: 'round', lineWidth: thicken + outline });
      pen.fillText(text, 0, tall / 2);
      if (thicken + outline > 0) pen.strokeText(text, 0, tall / 2);
    }
    pen.restore();
  };
  return (pen: Pen, text: string, colour: Colour): void => {
    if (shadow) write(pen, text, shadow.colour, shadow.by, shadow.by < 2 ? 8 : 0);
    write(pen, text, css(colour), 0, 0);
  };
}

function drawEmoji(pen: Pen, emoji: string, size: number): void {
  Object.assign(pen, {
    font: `${size}px "Noto Color Emoji"`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  pen.fillText(emoji, 0, 0);
}

const HAS_EMOJI = GlobalFonts.has('Noto Color Emoji');
const CLOTHS = [
  'L1 .5L0 1',
  'L1 .5L0 1',
  'H1V1H0',
  'H1L.7 .5L1 1H0',
  'L1 1H0',
  'H.55V.2H1V1.2H.45V1H0',
  'C.3 -.3 .6 .3 1 0V1C.6 1.3 .3 .7 0 1',
  'C.3 -.1 .5 .5 1 .5C.6 1 .3 .7 0 1',
];

export function randomFlag(dice: Dice, ground: Colour): (pen: Pen) => void {
  const height = dice.between(38, 76);
  if (dice.chance(0.06) && HAS_EMOJI) return (pen) => drawEmoji(pen, '🚩', height);
  if (dice.chance(0.07)) return randomLetterFlag(dice, ground, height);
  const pole = dice.colourUnlike(ground, 45);
  const cloth = dice.chance(0.5)
    ? pole
    : dice.pick([
        [240, 20, 20],
        [240, 20, 20],
        [200, 50, 40],
        [250, 200, 30],
      ]);
  const [wide, deep, thick] = [
    dice.between(0.35, 0.8),
    dice.between(0.4, 0.68),
    dice.between(0.04, 0.14),
  ];
  const base = dice.pick([0, 0, dice.between(0.12, 0.25), dice.between(0.25, 0.45)]);
  const poleX = base > 0.25 ? dice.between(-0.1, 0.05) : -wide / 2;
  const [shape, isOutline] = [dice.pick(CLOTHS), dice.chance(0.08)];
  const [facing, lean] = [
    dice.chance(base > 0.25 ? 0.7 : 0.2) ? -1 : 1,
    dice.chance(0.25) ? dice.between(-0.35, 0.35) : 0,
  ];
  const baseHeight = dice.between(0.07, 0.2);
  return (pen) => {
    pen.scale(facing * height, height);
    pen.rotate(lean);
    pen.translate(poleX, -0.5);
    pen.fillStyle = css(pole);
    pen.fillRect(-thick / 2, 0, thick, 1);
    pen.fillRect(-base, 1 - baseHeight, 2 * base, baseHeight);
    pen.fillRect(-base / 2, 1 - 1.5 * baseHeight, base, baseHeight);
    pen.scale(base > 0.25 ? Math.min(wide, 0.55) : wide, deep);
    pen.fillStyle = pen.strokeStyle = css(cloth);
    pen.lineWidth = 0.16;
    pen[isOutline ? 'stroke' : 'fill'](new Path2D(`M0 0${shape}Z`));
  };
}

/** An F, alone or on a label. */
function randomLetterFlag(dice: Dice, ground: Colour, height: number): (pen: Pen) => void {
  const label = dice.chance(0.6) ? dice.colourUnlike(ground, 45) : ground;
  const [ink, notch] = [dice.colourUnlike(label, 70), dice.pick([50, 30])];
  const [thickness, size] = [dice.between(8, 16), label === ground ? 1.5 : dice.between(0.8, 1.1)];
  return (pen) => {
    pen.scale(height / 100, height / 100);
    pen.fillStyle = css(label);
    if (label !== ground) pen.fill(new Path2D(`M-50 -45H50L${notch} 0L50 45H-50Z`));
    pen.scale(size, size);
    Object.assign(pen, { strokeStyle: css(ink), lineWidth: thickness });
    pen.stroke(new Path2D('M-20 30V-25H14M-20 0H10'));
  };
}

export function randomMine(dice: Dice, ground: Colour): (pen: Pen) => void {
  const radius = dice.between(13, 36);
  const emoji = HAS_EMOJI && dice.chance(0.1) && dice.pick(['💣', '💣', '💥', '🌼']);
  if (emoji) return (pen) => drawEmoji(pen, emoji, 2.2 * radius);
  const colour = css(dice.colourUnlike(ground, 45));
  const [spikes, reach, thick] = [
    dice.pick([0, 1, 4, 6, 8, 8, 8]),
    dice.between(1.15, 1.45),
    dice.between(4, 12),
  ];
  const [x, y] = [dice.between(-5, 5), dice.between(-4, 10)];
  const isCrossed = dice.chance(0.12);
  const glint = dice.pick([0, dice.between(4, 8)]);
  return (pen) => {
    pen.translate(x, y);
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.fill();
    for (let spike = 0; spike < spikes; spike++) {
      pen.rotate((2 * Math.PI) / spikes);
      pen.fillRect(-thick / 2, -radius * reach, thick, radius);
    }
    pen.fillStyle = '#eee';
    pen.fillRect(-radius / 2, -radius / 2, 1.5 * glint, 1.5 * glint);
    Object.assign(pen, { strokeStyle: '#e00', lineWidth: 9 });
    if (isCrossed) pen.stroke(new Path2D('M-32 -32L32 32M32 -32L-32 32'));
  };
}
