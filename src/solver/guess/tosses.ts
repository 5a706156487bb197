import { UNDECIDED } from '../odds/knowledge.ts';
import type { View } from './view.ts';

/**
 * Two ways to mine a few sites, drawn as `a` and `b`, with an `a` at row 1, column 1. Only the
 * `*` sites touch more of one way than of the other, so if they are mines no number can tell.
 */
const SHAPES = [
  ['*..*', '*ab*', '*..*'],
  ['***', '.a.', '.b.', '***'],
  ['*..*', '.ab.', '.ba.', '*..*'],
];

/** A toss that looks less likely than this is not counted. */
const FAINTEST = 0.002;

/** A coin toss that the board may hold. */
export interface Toss {
  readonly sites: readonly number[];
  /** The sites that would have to be mines, and are not proved to be. */
  readonly walls: readonly number[];
  /** The chance that the toss is there and is lost. */
  readonly loss: number;
}

/** The likely tosses, at the cost of one count each. */
export function findTosses(view: View): Toss[] {
  const { risks, knowledge } = view;
  const { state, stride } = knowledge;
  const tosses: Toss[] = [];
  for (const shape of SHAPES) {
    const [oneWay, otherWay, ring] = ['a', 'b', '*'].map((mark) => stepsTo(mark, shape, stride));
    for (const site of view.frontier.concat(view.inland)) {
      let roughly = 1;
      for (const step of ring) roughly *= risks[site + step];
      for (const step of oneWay) roughly *= risks[site + step];
      if (!(roughly > FAINTEST)) continue;
      const [one, other, around] = [oneWay, otherWay, ring].map((steps) =>
        steps.map((step) => site + step),
      );
      const sites = [...one, ...other];
      if (sites.some((each) => state[each] !== UNDECIDED)) continue;
      const walls = around.filter((each) => risks[each] < 1);
      const supposition = { safe: other, mines: [...one, ...walls] };
      if (!view.imagine(supposition, (loss) => tosses.push({ sites, walls, loss }))) return tosses;
    }
  }
  return tosses;
}

/** A site whose whole risk is a toss that must be taken some time. Digging it now costs nothing. */
export function findFreeGuess({ risks }: View, tosses: readonly Toss[]): number | undefined {
  return tosses.flatMap(({ sites, loss }) => sites.filter((site) => risks[site] - loss < 1e-9))[0];
}

/** The steps from a shape's first `a` to each of its sites with some mark. */
function stepsTo(mark: string, shape: readonly string[], stride: number): number[] {
  return shape.flatMap((row, y) =>
    [...row].flatMap((drawn, x) => (drawn === mark ? [(y - 1) * stride + x - 1] : [])),
  );
}
