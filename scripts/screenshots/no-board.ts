import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { createDice, css, shade } from './dice.ts';
import { drawPanel } from './scenes.ts';

/** A picture with no board: text, a spreadsheet, a sudoku, a calendar, blurs such as a photo has, or another game. */
export function drawNoBoard(seed: number, fonts: readonly string[]): Canvas {
  const dice = createDice(seed);
  const canvas = createCanvas(900, 700);
  const pen = canvas.getContext('2d');
  const drawTable = (
    columns: number,
    rows: number,
    width: number,
    height: number,
    textAt: (cell: number) => string | number,
  ): void => {
    const light = dice.pick([1, 0.8, -0.8]);
    pen.fillStyle = css(shade(dice.colour(), light));
    pen.fillRect(0, 0, 900, 700);
    Object.assign(pen, {
      fillStyle: light > 0 ? '#111' : '#eee',
      strokeStyle: dice.pick(['#555', '#ccc']),
      textAlign: 'center',
      font: `${0.6 * height}px "${dice.pick(fonts)}"`,
    });
    for (let cell = 0; cell < columns * rows; cell++) {
      const [x, y] = [40.5 + width * (cell % columns), 40.5 + height * Math.floor(cell / columns)];
      pen.strokeRect(x, y, width, height);
      pen.fillText(String(textAt(cell)), x + width / 2, y + 0.72 * height);
    }
  };
  const side = 24 + dice.below(40);
  const kinds = [
    () =>
      drawPanel(pen, dice, fonts, { x: 0, y: 0, width: 900, height: 700 }, dice.between(11, 30)),
    () =>
      drawTable(12, 30, 40 + dice.below(60), 20, () =>
        dice.chance(0.6) ? dice.below(10 ** (1 + dice.below(4))) : '',
      ),
    () => drawTable(9, 9, side, side, () => (dice.chance(0.38) ? 1 + dice.below(9) : '')),
    () => drawTable(7, 5, side, side, (cell) => (cell > 2 && cell < 33 ? cell - 2 : '')),
    () => {
      for (let blot = 0; blot < 600; blot++) {
        pen.fillStyle = css(dice.colour());
        pen.globalAlpha = dice.between(0.2, 1);
        pen.beginPath();
        pen.ellipse(
          dice.below(900),
          dice.below(700),
          2 + 3000 / (blot + 10),
          2 + dice.below(60),
          dice.between(0, 3),
          0,
          7,
        );
        pen.fill();
      }
    },
    () => drawTable(8, 8, side, side, () => (dice.chance(0.3) ? dice.pick([...'♔♕♖♗♘♙♟♟']) : '')),
    () =>
      drawTable(10, 10, side, side, () =>
        dice.chance(0.5) ? dice.pick([...'ETAONRISHDLFCM']) : '',
      ),
    () => drawTable(4, 4, 2 * side, 2 * side, () => dice.pick(['', '', '', 2, 2, 4, 4, 8, 16])),
    () => drawTable(10, 10, side, side, () => 1 + dice.below(5)),
    () => drawTable(14, 25, 60, 24, () => ''),
  ];
  kinds[seed % kinds.length]();
  return canvas;
}
