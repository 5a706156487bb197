// Random ways to draw what stands in a cell. Each draws on a square from -50 to 50.
import { GlobalFonts, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { css, type Colour, type Dice } from './dice.ts';

export type Pen = SKRSContext2D;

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
  const font = `${dice.chance(0.06) ? 'italic' : ''} ${dice.pick([400, 400, 400, 700])} 100px "${dice.pick(fonts)}"`;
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

/** Only training loads it. */
const EMOJI_FONT = 'NotoColorEmoji';

function drawEmoji(pen: Pen, emoji: string, size: number): void {
  Object.assign(pen, {
    font: `${size}px "${EMOJI_FONT}"`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  pen.fillText(emoji, 0, 0);
}

function fillDisc(pen: Pen, colour: Pen['fillStyle'], radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fill();
}

const CLOTHS = [
  'L1 .5L0 1',
  'L1 .5L0 1',
  'H1V1H0',
  'H1L.7 .5L1 1H0',
  'L1 1H0',
  'H.55V.2H1V1.2H.45V1H0',
  'C.3 -.3 .6 .3 1 0V1C.6 1.3 .3 .7 0 1',
  'C.3 -.1 .5 .5 1 .5C.6 1 .3 .7 0 1',
  'C.4 .3 .6 -.2 1 .2L.9 1.2C.6 .8 .4 1.3 0 1',
  'Q.5 .1 1 .7Q.5 .7 0 1',
  'L1 .2V.8L0 1',
];

export function randomFlag(
  dice: Dice,
  ground: Colour,
  fonts: readonly string[],
): (pen: Pen) => void {
  const height = dice.between(34, 82);
  if (dice.chance(0.05) && GlobalFonts.has(EMOJI_FONT))
    return (pen) => drawEmoji(pen, '🚩', height);
  if (dice.chance(0.09)) return randomLetterFlag(dice, ground, height, dice.pick(fonts));
  const pole = dice.colourUnlike(ground, 45);
  const cloth = dice.chance(0.42)
    ? pole
    : dice.pick([
        [240, 20, 20],
        [240, 20, 20],
        [200, 50, 40],
        [150, 25, 25],
        [250, 200, 30],
        dice.colourUnlike(ground, 40),
      ]);
  const [wide, deep, thick] = [
    dice.between(0.35, 0.95),
    dice.between(0.35, 0.75),
    dice.between(0.03, 0.14),
  ];
  const base = dice.pick([0, 0, dice.between(0.12, 0.25), dice.between(0.25, 0.45)]);
  const poleX = base > 0.25 ? dice.between(-0.1, 0.05) : -wide / 2;
  const [shape, isOutline] = [dice.pick(CLOTHS), dice.chance(0.08)];
  const [facing, lean] = [
    dice.chance(base > 0.25 ? 0.7 : 0.2) ? -1 : 1,
    dice.chance(0.25) ? dice.between(-0.35, 0.35) : 0,
  ];
  const baseHeight = dice.between(0.07, 0.2);
  const [x, y] = [dice.between(-7, 7), dice.between(-5, 5)];
  const [hasEdge, fold] = [dice.chance(0.2), dice.pick([0, 0, dice.between(0.1, 0.5)])];
  const disc = dice.chance(0.05) && dice.colourUnlike(pole, 60);
  return (pen) => {
    if (disc) fillDisc(pen, css(disc), 0.55 * height);
    pen.translate(x, y);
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
    const path = new Path2D(`M0 0${shape}Z`);
    pen[isOutline ? 'stroke' : 'fill'](path);
    Object.assign(pen, {
      strokeStyle: css(pole),
      lineWidth: 0.08,
      fillStyle: `rgba(0,0,0,${fold})`,
    });
    if (hasEdge) pen.stroke(path);
    pen.clip(path);
    pen.fillRect(0.45, -1, 0.3, 3);
  };
}

/** An F, alone or on a label. */
function randomLetterFlag(
  dice: Dice,
  ground: Colour,
  height: number,
  font: string,
): (pen: Pen) => void {
  const label = dice.chance(0.7) ? dice.colourUnlike(ground, 45) : ground;
  const ink = label !== ground && dice.chance(0.5) ? ground : dice.colourUnlike(label, 70);
  const [notch, wide] = [dice.pick([50, 25]), dice.between(1, 1.25)];
  const size = label === ground ? 120 : dice.between(65, 100);
  return (pen) => {
    pen.scale(height / 100, height / 100);
    pen.fillStyle = css(label);
    const outline = `M${-50 * wide} -48H${50 * wide}L${notch * wide} 0L${50 * wide} 48H${-50 * wide}Z`;
    if (label !== ground) pen.fill(new Path2D(outline));
    Object.assign(pen, { fillStyle: css(ink), font: `${size}px "${font}"`, textAlign: 'center' });
    pen.fillText('F', (notch - 50) / 2.5, 0.36 * size);
  };
}

/** A ball with spikes or a fuse, a star or a cog. */
export function randomMine(dice: Dice, ground: Colour): (pen: Pen) => void {
  const reach = dice.between(20, 44);
  const emoji =
    dice.chance(0.08) && GlobalFonts.has(EMOJI_FONT) && dice.pick(['💣', '💣', '💥', '🌼']);
  if (emoji) return (pen) => drawEmoji(pen, emoji, 1.8 * reach);
  const colour = css(dice.colourUnlike(ground, 45));
  const spikes = dice.pick([0, 1, 1, 4, 6, 6, 8, 8, 8, 12]);
  const radius = reach * dice.between(spikes > 4 ? 0.45 : 0.65, 0.88);
  const tip = dice.pick([0, dice.between(2, 6)]);
  const root = tip || 0.5 * radius;
  const spike = new Path2D(
    `M${-root} ${-0.7 * radius}L${-tip} ${-reach}H${tip}L${root} ${-0.7 * radius}Z`,
  );
  const [x, y] = [dice.between(-5, 5), dice.between(-4, spikes === 1 ? 10 : 4)];
  const turn = dice.pick([0, dice.between(-0.8, 0.8)]);
  const isCrossed = dice.chance(0.12);
  const glint = dice.pick([0, dice.between(0.15, 0.4)]) * radius;
  const [glintAt, glintColour] = [
    dice.pick([0, -0.35, -0.35]) * radius,
    dice.pick(['#eee', '#fff8', css(ground)]),
  ];
  return (pen) => {
    pen.translate(x, y);
    fillDisc(pen, colour, radius);
    pen.rotate(turn);
    for (let drawn = 0; drawn < spikes; drawn++) {
      pen.rotate((2 * Math.PI) / spikes);
      pen.fill(spike);
    }
    pen.rotate(-turn);
    Object.assign(pen, { strokeStyle: '#e00', lineWidth: 9 });
    if (isCrossed) pen.stroke(new Path2D('M-32 -32L32 32M32 -32L-32 32'));
    pen.translate(glintAt, glintAt);
    fillDisc(pen, glintColour, glint);
  };
}

/** A ring around a point, as a player draws one to ask about some cells. */
export function drawRing(pen: Pen, dice: Dice, x: number, y: number): void {
  pen.strokeStyle = dice.pick(['#e22', '#e22', '#fd0', '#26f', '#2c4', '#fff', '#000']);
  pen.lineWidth = dice.between(4, 13);
  pen.beginPath();
  pen.ellipse(x, y, dice.between(110, 280), dice.between(110, 280), dice.between(0, 3), 0, 7);
  pen.stroke();
}
