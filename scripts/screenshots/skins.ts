// Random skins: how covered and open cells are drawn, with their symbols.
import type { Position } from 'minewise/core';
import { brightness, css, mix, shade, type Colour, type Dice } from './dice.ts';
import { randomFinish } from './finishes.ts';
import { randomFlag, randomLettering, randomMine, type Pen } from './symbols.ts';

/** A cell to draw, on a square from 0 to 100. */
interface Place {
  readonly x: number;
  readonly y: number;
  readonly isCovered: boolean;
  /** Whether the cell that lies so many steps away is drawn in the same way. */
  readonly joins: (dx: number, dy: number) => boolean;
}

interface Palette {
  readonly covered: Colour;
  readonly open: Colour;
  /** The colour around the board. */
  readonly page: Colour;
}

type Tiling = (dice: Dice, palette: Palette) => (pen: Pen, place: Place, face: Colour) => void;

function fill(pen: Pen, colour: Colour, [x, y, width, height]: number[], radius = 0): void {
  pen.fillStyle = css(colour);
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** A little more than a cell, so that no seam shows between neighbours. */
const WHOLE = [0, 0, 102, 102];
const inset = (by: number): number[] => [by, by, 100 - 2 * by, 100 - 2 * by];
const away = (colour: Colour, share: number): Colour =>
  shade(colour, brightness(colour) > 110 ? -share : share);

const TILINGS = {
  bevelled(dice) {
    const [bevel, line] = [dice.between(6, 14), dice.between(3, 7)];
    const [light, dark] = [dice.between(0.2, 1), dice.between(0.25, 0.6)];
    return (pen, { isCovered }, face) => {
      fill(pen, shade(face, -dark), WHOLE);
      if (!isCovered) return fill(pen, face, [line, line, 102, 102]);
      pen.fillStyle = css(shade(face, light));
      pen.beginPath();
      for (const [x, y] of [
        [0, 0],
        [100, 0],
        [0, 100],
      ])
        pen.lineTo(x, y);
      pen.fill();
      fill(pen, face, inset(bevel));
    };
  },
  tiles(dice, { page, open }) {
    const [gap, radius] = [dice.between(2, 9), dice.pick([0, 6, 12, 22, 45])];
    const lip = dice.chance(0.3) ? dice.between(4, 10) : 0;
    const between = dice.chance(0.5) ? page : away(open, dice.between(0.1, 0.8));
    return (pen, { isCovered }, face) => {
      fill(pen, between, WHOLE);
      if (isCovered) fill(pen, shade(face, -0.3), inset(gap), radius);
      fill(pen, face, [gap, gap, 100 - 2 * gap, 100 - 2 * gap - (isCovered ? lip : 0)], radius);
    };
  },
  glossy(dice) {
    const [gap, gloss, rim] = [dice.between(2, 6), dice.between(0.1, 0.5), dice.between(0, 9)];
    const [slant, drift] = [dice.pick([0, 100]), dice.between(0, 0.012)];
    return (pen, { x, y, isCovered }, colour) => {
      const face = shade(colour, -drift * (x + y) * (isCovered ? 1 : 0.4));
      fill(pen, shade(face, -0.7), WHOLE);
      fill(pen, shade(face, isCovered ? 0.4 : -0.2), inset(gap), 4);
      const gradient = pen.createLinearGradient(0, 0, slant, 100);
      gradient.addColorStop(0, css(shade(face, isCovered ? gloss : -gloss / 4)));
      gradient.addColorStop(1, css(shade(face, isCovered ? -gloss / 2 : 0)));
      pen.fillStyle = gradient;
      pen.fillRect(gap + rim, gap + rim, 100 - 2 * gap - rim, 100 - 2 * gap - rim);
    };
  },
  checked(dice) {
    const [step, outline] = [dice.between(0.04, 0.1), dice.pick([0, dice.between(4, 10)])];
    return (pen, { x, y, isCovered, joins }, face) => {
      fill(pen, (x + y) % 2 ? face : away(face, step), WHOLE);
      if (!isCovered || outline === 0) return;
      const edge = shade(face, -0.2);
      if (!joins(-1, 0)) fill(pen, edge, [0, 0, outline, 100]);
      if (!joins(1, 0)) fill(pen, edge, [100 - outline, 0, outline, 100]);
      if (!joins(0, -1)) fill(pen, edge, [0, 0, 100, outline]);
      if (!joins(0, 1)) fill(pen, edge, [0, 100 - outline, 100, outline]);
    };
  },
  merged(dice, { open }) {
    const [gap, radius, line] = [dice.between(3, 11), dice.between(4, 20), dice.between(1.5, 4)];
    const dash = dice.pick([0, dice.between(10, 25)]);
    const [isChecked, linesCover] = [dice.chance(0.35), dice.chance(0.3)];
    return (pen, { x, y, isCovered, joins }, face) => {
      fill(pen, open, WHOLE);
      if (isCovered) {
        const [left, top, right, bottom] = [
          joins(-1, 0),
          joins(0, -1),
          joins(1, 0),
          joins(0, 1),
        ].map((joined) => (joined ? -2 : gap));
        const round = (a: number, b: number): number => (a > 0 && b > 0 ? radius : 0);
        pen.fillStyle = css(face);
        pen.beginPath();
        pen.roundRect(left, top, 100 - left - right, 100 - top - bottom, [
          round(left, top),
          round(top, right),
          round(right, bottom),
          round(bottom, left),
        ]);
        pen.fill();
      } else if (isChecked && (x + y) % 2 === 0) fill(pen, away(open, 0.08), inset(gap), radius);
      if (isCovered ? !linesCover : isChecked) return;
      if (x > 0 && joins(-1, 0))
        fill(pen, away(face, 0.22), [-line / 2, dash, line, 100 - 2 * dash]);
      if (y > 0 && joins(0, -1))
        fill(pen, away(face, 0.22), [dash, -line / 2, 100 - 2 * dash, line]);
    };
  },
} satisfies Record<string, Tiling>;

const CLASSIC_INKS = [
  [0, 0, 0],
  [0, 0, 255],
  [0, 128, 0],
  [255, 0, 0],
  [0, 0, 128],
  [128, 0, 0],
  [0, 128, 128],
  [0, 0, 0],
  [128, 128, 128],
];

/** A way to draw a board, at the pen's origin and with cells of 100 units. */
export interface Skin {
  readonly kind: string;
  /** The colour around the board. */
  readonly page: string;
  readonly draw: (pen: Pen, position: Position) => void;
  /** Draws what stands around a board of this size. */
  readonly frame?: (pen: Pen, width: number, height: number) => void;
}

export function randomSkin(dice: Dice, fonts: readonly string[]): Skin {
  const kind = dice.pick(Object.keys(TILINGS) as (keyof typeof TILINGS)[]);
  const open = dice.colour();
  const covered = kind === 'bevelled' && dice.chance(0.6) ? open : dice.colourUnlike(open, 18);
  let page = open;
  // Covered cells in the page's own colour could not be told from it by anyone.
  while (
    kind !== 'merged' &&
    [open, covered].some((colour) => Math.abs(brightness(colour) - brightness(page)) < 12)
  )
    page = dice.colour();
  const drawTile = TILINGS[kind](dice, { covered, open, page });
  const flagged = dice.chance(0.3) ? dice.colourUnlike(open, 18) : covered;
  const mined = dice.pick([open, open, covered, [230, 30, 30]]);
  const [write, drawFlag, drawMine] = [
    randomLettering(dice, fonts),
    randomFlag(dice, flagged, fonts),
    randomMine(dice, mined),
  ];
  const inking = dice.pick(['classic', 'random', 'one']);
  const plainInk = dice.colourUnlike(open, 80);
  const inks = CLASSIC_INKS.map((ink) => {
    if (inking === 'one') return plainInk;
    const isLegible = inking === 'classic' && Math.abs(brightness(ink) - brightness(open)) > 35;
    return isLegible ? ink : dice.colourUnlike(open, 50);
  });
  const fading = dice.chance(0.2) ? dice.between(0.3, 0.6) : 0;
  const tint = kind === 'tiles' && dice.chance(0.3) ? 0.25 : 0;
  const tints = inks.map(() => dice.colour());
  const isFlat = kind === 'merged' || kind === 'checked';
  const [finishCovered, finishOpen] = [0.6, 0.2].map((share) =>
    !isFlat && dice.chance(share) ? randomFinish(dice) : undefined,
  );
  const questionInk = dice.colourUnlike(covered, 60);

  /** A cell that holds one character is drawn as an open cell with that character. */
  function draw(pen: Pen, { width, height, cells }: Position): void {
    const faceOf = (shown: number | string): Colour =>
      ({ flag: flagged, mine: mined, hidden: covered, question: covered })[shown] ?? open;
    const isCovered = (shown: number | string): boolean =>
      ['flag', 'hidden', 'question'].includes(String(shown)) ||
      (shown === 'mine' && mined === covered);
    cells.forEach((shown, cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const joins = (dx: number, dy: number): boolean =>
        x + dx >= 0 &&
        x + dx < width &&
        y + dy >= 0 &&
        y + dy < height &&
        faceOf(cells[cell + dy * width + dx]) === faceOf(shown);
      const isDigit = typeof shown === 'number' && shown > 0;
      const face = isDigit && tint ? mix(open, tints[shown], tint) : faceOf(shown);
      pen.save();
      pen.translate(100 * x, 100 * y);
      drawTile(pen, { x, y, isCovered: isCovered(shown), joins }, face);
      (isCovered(shown) ? finishCovered : finishOpen)?.(pen);
      pen.translate(50, 50);
      if (isDigit)
        write(pen, String(shown), mix(inks[shown], face, (cell * 7) % 5 < 2 ? fading : 0));
      else if (shown === 'flag') drawFlag(pen);
      else if (shown === 'mine') drawMine(pen);
      else if (shown === 'question') write(pen, '?', questionInk);
      else if (typeof shown === 'string' && shown.length === 1) write(pen, shown, plainInk);
      pen.restore();
    });
  }
  const border = kind !== 'merged' && dice.chance(0.5) ? dice.between(5, 30) : 0;
  const frame: Skin['frame'] = (pen, width, height) =>
    fill(pen, shade(page, -0.4), [-border, -border, width + 2 * border, height + 2 * border]);
  return { kind, page: css(page), draw, frame: border ? frame : undefined };
}
