import { UNDECIDED } from '../odds/knowledge.ts';
import { ROUNDING, type GuessContext } from './context.ts';

/**
 * Two ways to mine a few cells, drawn as `a` and `b`, with an `a` at row 1, column 1. Only the
 * `*` cells touch more of one way than of the other, so if they are mines no number can tell.
 */
const SHAPES = [
  ['*..*', '*ab*', '*..*'],
  ['***', '.a.', '.b.', '***'],
  ['*..*', '.ab.', '.ba.', '*..*'],
];

/** A 50/50 that looks less likely than this is not counted. */
const MIN_CHANCE = 0.002;

/**
 * A cell whose whole risk is a 50/50 that must be taken some time. Digging it now costs nothing.
 * Each likely 50/50 takes one count.
 */
export function findFreeGuess(context: GuessContext): number | undefined {
  const { risks, knowledge } = context;
  const { state, stride, unseen } = knowledge;
  for (const shape of SHAPES) {
    const [oneWay, otherWay, ring] = ['a', 'b', '*'].map((mark) => stepsTo(mark, shape, stride));
    for (const cell of context.frontier) {
      let roughly = 1;
      for (const step of ring) roughly *= risks[cell + step];
      for (const step of oneWay) roughly *= risks[cell + step];
      if (!(roughly > MIN_CHANCE)) continue;
      const [one, other, around] = [oneWay, otherWay, ring].map((steps) =>
        steps.map((step) => cell + step),
      );
      const cells = [...one, ...other];
      if (cells.some((each) => state[each] !== UNDECIDED || unseen.has(each))) continue;
      const walls = around.filter((each) => risks[each] < 1);
      let free: number | undefined;
      const counted = context.suppose({ safe: other, mines: [...one, ...walls] }, (loss) => {
        free = cells.find((each) => risks[each] - loss < ROUNDING);
      });
      if (!counted || free !== undefined) return free;
    }
  }
  return undefined;
}

/** The steps from a shape's first `a` to each of its cells with some mark. */
function stepsTo(mark: string, shape: readonly string[], stride: number): number[] {
  return shape.flatMap((row, y) =>
    [...row].flatMap((drawn, x) => (drawn === mark ? [(y - 1) * stride + x - 1] : [])),
  );
}
