import type { Dice } from './dice.ts';
import type { Pen } from './symbols.ts';

/** Light and texture on a cell's face, which must not be taken for a symbol. */
export function randomFinish(dice: Dice): (pen: Pen) => void {
  const tone = (most: number): string =>
    `rgba(${dice.pick(['255,255,255', '255,255,255', '0,0,0'])},${dice.between(0.04, most)})`;
  const [light, grain, rim] = [tone(0.3), tone(0.1), tone(0.45)];
  const [x, y, radius] = [dice.between(0, 60), dice.between(-20, 50), dice.between(35, 90)];
  const [margin, thickness, corner] = [
    dice.between(5, 17),
    dice.between(2, 7),
    dice.pick([0, 8, 20]),
  ];
  const flecks = Array.from({ length: 8 + dice.below(40) }, () => [
    dice.below(100),
    dice.below(100),
  ]);
  const [fleckWidth, fleckHeight] = dice.pick([
    [6, 6],
    [12, 12],
    [60, 3],
    [3, 14],
  ]);
  const layers = [
    (pen: Pen) => {
      pen.fillStyle = light;
      pen.ellipse(x, y, radius, 0.7 * radius, -0.5, 0, 7);
      pen.fill();
    },
    (pen: Pen) => {
      const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
      glow.addColorStop(0, rim);
      glow.addColorStop(1, rim.replace(/[\d.]+\)/, '0)'));
      pen.fillStyle = glow;
      pen.fillRect(0, 0, 100, 100);
    },
    (pen: Pen) => {
      Object.assign(pen, { strokeStyle: rim, lineWidth: thickness });
      pen.roundRect(
        margin,
        margin,
        100 - 2 * margin + (x < 25 ? 30 : 0),
        100 - 2 * margin + (x < 25 ? 30 : 0),
        corner,
      );
      pen.stroke();
    },
    (pen: Pen) => {
      pen.fillStyle = grain;
      for (const [left, top] of flecks) pen.fillRect(left, top, fleckWidth, fleckHeight);
    },
  ].filter(() => dice.chance(0.45));
  return (pen) => {
    pen.save();
    pen.beginPath();
    pen.rect(4, 4, 92, 92);
    pen.clip();
    for (const layer of layers) {
      pen.beginPath();
      layer(pen);
    }
    pen.restore();
  };
}
