// Skins drawn to look like well-known games.
import { Path2D } from '@napi-rs/canvas';
import type { Position } from 'minewise/core';
import type { Dice } from './dice.ts';
import type { Skin } from './skins.ts';
import type { Pen } from './symbols.ts';

/** A cell to draw, on a square from 0 to 100. */
interface Place {
  readonly x: number;
  readonly y: number;
  readonly shown: Position['cells'][number];
  /** What the cell so many steps away shows, if there is one. */
  readonly next: (dx: number, dy: number) => Place['shown'] | undefined;
}

type Imitation = (dice: Dice, font: string) => Omit<Skin, 'kind' | 'draw'> & { cell: DrawCell };
type DrawCell = (pen: Pen, place: Place) => void;

const isCovered = (shown?: Place['shown']): boolean => shown === 'hidden' || shown === 'flag';

function box(pen: Pen, colour: Pen['fillStyle'], sides: number[], radius: number | number[] = 0) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(sides[0], sides[1], sides[2], sides[3], radius);
  pen.fill();
}

function shape(pen: Pen, colour: string, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

function digit(pen: Pen, { shown }: Place, font: string, inks: string): void {
  if (typeof shown !== 'number' || shown === 0) return;
  const colours = inks.split(' ');
  Object.assign(pen, { font, textAlign: 'center', fillStyle: colours[shown - 1] ?? colours[0] });
  pen.fillText(String(shown), 50, 50 + pen.measureText('8').actualBoundingBoxAscent / 2);
}

function mine(pen: Pen, { shown }: Place, colour: string): void {
  if (shown !== 'mine') return;
  box(pen, colour, [25, 25, 56, 56], 28);
  shape(pen, colour, 'M50 12h6v82h-6ZM12 50h82v6H12Z');
  box(pen, '#fff', [38, 38, 12, 12]);
}

/** Ten rows of ten pixels for each of 1 to 8, a row as a number in base 32. */
const PIXEL_DIGITS = [
  '1g 3g 7g fg 3g 3g 3g 3g fu fu',
  'fu vv s7 07 0u 3s fg u0 vv vv',
  'vu vv 07 07 3u 3u 07 07 vv vu',
  '7e 7e ee ee vv vv 0e 0e 0e 0e',
  'vv vv s0 s0 vu vv 07 07 vv vu',
  'fu vu s0 s0 vu vv s7 s7 vv fu',
  'vv vv 07 07 0e 0e 0s 0s 1o 1o',
  'fu vv s7 s7 fu fu s7 s7 vv fu',
].map((rows) =>
  rows
    .split(' ')
    .flatMap((row, y) =>
      [...parseInt(row, 32).toString(2).padStart(10, '0')].map((bit, x) =>
        bit === '1' ? `M${6.25 * (x + 3)} ${6.25 * (y + 3)}h6.25v6.25h-6.25Z` : '',
      ),
    )
    .join(''),
);

/** The colours are those of a covered face, an open one, light, shadow, a flag's pole and 1 to 8. */
const classic =
  (colours: string): Imitation =>
  (dice) => {
    const [face, open, light, shadow, pole, ...inks] = colours.split(' ');
    const bevel = (pen: Pen, [x, y, w, h]: number[], upper: string, lower: string, by: number) => {
      box(pen, lower, [x, y, w, h]);
      shape(pen, upper, `M${x} ${y}h${w}l${-by} ${by}L${x + by} ${y + h - by}l${-by} ${by}Z`);
      box(pen, face, [x + by, y + by, w - 2 * by, h - 2 * by]);
    };
    return {
      page: dice.pick(['#fff', '#202124', face]),
      frame(pen, width, height) {
        bevel(pen, [-75, -345, width + 150, height + 420], light, shadow, 19);
        bevel(pen, [-19, -19, width + 38, height + 38], shadow, light, 19);
        bevel(pen, [-19, -290, width + 38, 232], shadow, light, 13);
        bevel(pen, [width / 2 - 80, -255, 160, 160], light, shadow, 13);
        box(pen, '#ff0', [width / 2 - 52, -227, 104, 104], 52);
        for (const x of [25, width - 270]) {
          box(pen, '#000', [x, -250, 245, 150]);
          Object.assign(pen, { fillStyle: '#f00', font: 'bold 130px monospace' });
          pen.fillText(String(100 + dice.below(900)), x + 5, -128);
        }
      },
      cell(pen, place) {
        const { shown } = place;
        box(pen, shadow, [0, 0, 100, 100]);
        if (isCovered(shown)) bevel(pen, [0, 0, 100, 100], light, shadow, 12.5);
        else box(pen, open, [6.25, 6.25, 95, 95]);
        if (typeof shown === 'number' && shown > 0)
          shape(pen, inks[shown - 1], PIXEL_DIGITS[shown - 1]);
        mine(pen, place, '#000');
        if (shown !== 'flag') return;
        shape(pen, pole, 'M50 45h6v18h7v6h12v12H25V69h13v-6h12Z');
        shape(pen, '#f22', 'M56 19V50H46L25 34L46 19Z');
      },
    };
  };

/** Covered cells and flags are two shapes, each with round corners and no line inside. */
function blob(pen: Pen, { shown, next }: Place, colour: string, gap: number): void {
  const [left, top, right, bottom] = [next(-1, 0), next(0, -1), next(1, 0), next(0, 1)].map(
    (other) => (other === shown ? -1 : gap),
  );
  const radii = [left, top, right, bottom].map((side, at, all) =>
    side > 0 && all[(at + 1) % 4] > 0 ? 11 : 0,
  );
  box(pen, colour, [left, top, 100 - left - right, 100 - top - bottom], radii);
}

const WAVING_FLAG = 'M32 30h22l2 5h14v24H52l-2-5H37v18h-5Z';

const IMITATIONS: Record<string, Imitation> = {
  classic: classic('#c0c0c0 #c0c0c0 #fff #808080 #000 #00f #080 #f00 #008 #800 #088 #000 #888'),
  'dark classic': classic(
    '#4c545c #384048 #707880 #1e262e #d8e0e8 #7cc7ff #66c266 #f78 #e8f #da2 #6cc #999 #ddd',
  ),
  'blue glass': (dice, font) => ({
    page: '#b9c4d8',
    frame: (pen, width, height) => box(pen, '#111', [-5, -5, width + 10, height + 10]),
    cell(pen, place) {
      const { x, y, shown, next } = place;
      const light = Math.max(72 - 1.1 * (x + y), 48);
      const [hue, tone] = isCovered(shown)
        ? [`${272 - light} 70%`, light]
        : ['215 40%', 92 - x / 3];
      const face = pen.createLinearGradient(0, 0, 100, 100);
      face.addColorStop(0, `hsl(${hue} ${tone + 7}%)`);
      face.addColorStop(1, `hsl(${hue} ${tone - 7}%)`);
      box(pen, '#10141f', [0, 0, 101, 101]);
      box(pen, face, [3, 3, 94, 94], 3);
      if (isCovered(shown)) shape(pen, '#fff4', 'M10 10H88V15H40Q17 17 15 45V88H10Z');
      if (!isCovered(shown) && isCovered(next(0, -1))) box(pen, '#0005', [3, 3, 94, 11]);
      if (!isCovered(shown) && isCovered(next(-1, 0))) box(pen, '#0005', [3, 3, 11, 94]);
      digit(pen, place, `bold 92px "${font}"`, '#4050be #1d6a04 #aa0808 #020284 #7b0101 #087b7b');
      mine(pen, place, '#334');
      if (shown !== 'flag') return;
      shape(pen, '#e8e8f0', 'M56 10h8V78l18 5v7H36v-7l20-5Z');
      shape(pen, '#e00', 'M57 12V52L13 30Z');
    },
  }),
  grass: (dice, font) => ({
    page: dice.pick(['#fff', '#202124', '#111']),
    frame: (pen, width) => box(pen, '#4a752c', [0, -200, width, 200]),
    cell(pen, place) {
      const { x, y, shown, next } = place;
      const faces = isCovered(shown) ? ['#aad751', '#a2d149'] : ['#e5c29f', '#d7b899'];
      box(pen, faces[(x + y) % 2], [0, 0, 101, 101]);
      for (const dx of isCovered(shown) ? [] : [-1, 0, 1]) {
        for (const dy of [-1, 0, 1].filter((step) => isCovered(next(dx, step))))
          box(pen, '#87af3a', [dx > 0 ? 92 : 0, dy > 0 ? 92 : 0, dx ? 8 : 100, dy ? 8 : 100]);
      }
      digit(pen, place, `bold 72px "${font}"`, '#1976d2 #388e3c #d32f2f #7b1fa2 #ff8f00 #0097a7');
      if (shown === 'flag') shape(pen, '#f23607', 'M28 14h8L80 34L36 54V78h6v8H22v-8h6Z');
      if (shown !== 'mine') return;
      box(pen, `hsl(${(67 * (x + 3 * y)) % 360} 75% 58%)`, [0, 0, 100, 100]);
      box(pen, '#0006', [25, 25, 50, 50], 25);
    },
  }),
  dashes(dice, font) {
    const [page, covered, flagged, line, ink] = dice
      .pick([
        '#333 #d87f33 #666 #555 #eee',
        '#fff #5b9bd5 #ccc #ddd #333',
        '#000 #8a8a8a #333 #333 #fff',
        '#1c2331 #4fb3a5 #3b465c #333d50 #dde',
        '#f6efe0 #e0787a #cdc3b0 #d9d0bd #554',
      ])
      .split(' ');
    return {
      page,
      cell(pen, place) {
        const { shown, next } = place;
        box(pen, page, [0, 0, 101, 101]);
        if (isCovered(shown)) blob(pen, place, shown === 'flag' ? flagged : covered, 9);
        const colourBeside = (other?: Place['shown']): string => {
          if (other === undefined || (isCovered(shown) && other === shown)) return '#0000';
          return shown === 'hidden' || other === 'hidden' ? '#0000' : line;
        };
        box(pen, colourBeside(next(-1, 0)), [-1, 20, 2, 60]);
        box(pen, colourBeside(next(0, -1)), [20, -1, 60, 2]);
        digit(pen, place, `48px "${font}"`, ink);
        mine(pen, place, ink);
        if (shown === 'flag') shape(pen, page, WAVING_FLAG);
      },
    };
  },
  fading(dice, font) {
    const [page, tile, covered, flagged] = dice
      .pick([
        '#fff #ebebeb #424242 #252525',
        '#eee #ddd #68a038 #3c5f20',
        '#212121 #303030 #d5d2cc #999',
      ])
      .split(' ');
    return {
      page,
      cell(pen, place) {
        const { x, y, shown, next } = place;
        box(pen, page, [0, 0, 101, 101]);
        if (isCovered(shown)) blob(pen, place, shown === 'flag' ? flagged : covered, 7);
        else if ((x + y) % 2 === 0) box(pen, tile, [6, 6, 88, 88], 11);
        const steps = [-1, 0, 1];
        const isFinished = steps.every((dx) => steps.every((dy) => next(dx, dy) !== 'hidden'));
        pen.globalAlpha = isFinished ? 0.45 : 1;
        digit(pen, place, `bold 44px "${font}"`, '#527f91 #2b8d43 #e65100 #20a5f7 #ed1c24 #ffc107');
        pen.globalAlpha = 1;
        mine(pen, place, '#777');
        if (shown === 'flag') shape(pen, tile, WAVING_FLAG);
      },
    };
  },
};

export function randomImitation(dice: Dice, fonts: readonly string[]): Skin {
  const kind = dice.pick(Object.keys(IMITATIONS));
  const { cell, ...skin } = IMITATIONS[kind](dice, dice.pick(fonts));
  function draw(pen: Pen, { width, cells }: Position): void {
    cells.forEach((shown, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      const next: Place['next'] = (dx, dy) =>
        x + dx >= 0 && x + dx < width ? cells[at + dy * width + dx] : undefined;
      pen.save();
      pen.translate(100 * x, 100 * y);
      cell(pen, { x, y, shown, next });
      pen.restore();
    });
  }
  return { ...skin, kind, draw };
}
