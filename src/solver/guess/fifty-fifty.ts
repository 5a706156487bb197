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

/** A 50/50 that the board may hold. */
export interface FiftyFifty {
  readonly cells: readonly number[];
  /** The cells that would have to be mines, and are not proved to be. */
  readonly walls: readonly number[];
  /** The chance that the 50/50 is there and is lost. */
  readonly loss: number;
}

/** The likely 50/50s, at the cost of one count each. */
export function findFiftyFifties(context: GuessContext): FiftyFifty[] {
  const { risks, knowledge } = context;
  const { state, stride, unseen } = knowledge;
  const fiftyFifties: FiftyFifty[] = [];
  for (const shape of SHAPES) {
    const [oneWay, otherWay, ring] = ['a', 'b', '*'].map((mark) => stepsTo(mark, shape, stride));
    for (const cell of context.frontier.concat(context.interior)) {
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
      const supposition = { safe: other, mines: [...one, ...walls] };
      if (!context.suppose(supposition, (loss) => fiftyFifties.push({ cells, walls, loss })))
        return fiftyFifties;
    }
  }
  return fiftyFifties;
}

/**
 * A cell whose whole risk is a 50/50 that must be taken some time. Digging it now costs nothing.
 */
export function findFreeGuess(
  { risks }: GuessContext,
  fiftyFifties: readonly FiftyFifty[],
): number | undefined {
  return fiftyFifties.flatMap(({ cells, loss }) =>
    cells.filter((cell) => risks[cell] - loss < ROUNDING),
  )[0];
}

/** The steps from a shape's first `a` to each of its cells with some mark. */
function stepsTo(mark: string, shape: readonly string[], stride: number): number[] {
  return shape.flatMap((row, y) =>
    [...row].flatMap((drawn, x) => (drawn === mark ? [(y - 1) * stride + x - 1] : [])),
  );
}
