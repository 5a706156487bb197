import { zeros } from './arrays.ts';
import { logChoose } from './binomial.ts';
import type { Budget } from './budget.ts';
import { mineChance, type Tally } from './tally.ts';
import { findTilt, tilted } from './tilt.ts';

/** What the mine total makes of the components. */
interface Combination {
  /** The logarithm of the number of layouts. */
  readonly logLayouts: number;
  /** For each component, the chance of each of its mine numbers. 0 only for the impossible. */
  readonly chances: readonly (readonly number[])[];
  /** The chance of a mine at a cell that touches no clue. */
  readonly interiorChance: number;
}

/** A product of tallies, scaled down by `exp(logScale)`, with the two that it was made from. */
interface Product {
  readonly weights: readonly number[];
  readonly logScale: number;
  readonly factors?: readonly [Product, Product];
}

/**
 * While the weights are within this range, none can vanish beside another, and no tilt is needed.
 */
const LOG_NARROW_RANGE = 250;
/** The least weight of anything possible. The product of two is still a normal double. */
const FLOOR = 1e-150;
const STEPS_PER_WEIGHT = 100;

/**
 * Shares `mines` among the components and the `interior` cells. The tallies are multiplied in a
 * balanced tree, and each is then weighed by all the others on the way back down: quadratic in the
 * spread of the frontier's mine number. Undefined if no layout has that many mines.
 */
export function combine(
  components: readonly Tally[],
  interior: number,
  mines: number,
  budget: Budget,
): Combination | undefined {
  let spare = mines;
  let spread = 0;
  for (const { fewest, ways } of components) {
    spare -= fewest;
    spread += ways.length - 1;
  }
  // With i spare mines on the frontier, `spare - i` are interior.
  const first = Math.max(spare - interior, 0);
  const last = Math.min(spare, spread);
  if (first > last) return undefined;
  budget.charge(spread * (spread + STEPS_PER_WEIGHT));

  const logs: number[][] = [];
  let logFixed = 0;
  for (const { ways } of components) {
    if (ways.length > 1) logs.push(ways.map((count) => Math.log(count)));
    else logFixed += Math.log(ways[0]);
  }
  const interiorLogs: number[] = [];
  for (let i = last; i >= first; i--) interiorLogs.push(logChoose(interior, spare - i));
  logs.push(interiorLogs);
  const logMost = logs.reduce((sum, each) => sum + Math.max(...each) + Math.log(each.length), 0);
  const logRange = logMost - Math.min(...interiorLogs);
  const tilt = logRange < LOG_NARROW_RANGE ? 0 : findTilt(logs, last);
  const leaves = logs.map((each) => tilted(each, tilt, FLOOR));

  const root = multiplyAll(leaves);
  if (root.weights[last] === 0) return undefined;
  const outside = zeros(root.weights.length);
  outside[last] = 1;
  const chances: number[][] = [];
  weigh(root, outside, chances);

  let mined = 0;
  let clear = 0;
  (chances.pop() as number[]).forEach((chance, i) => {
    mined += chance * (spare - last + i);
    clear += chance * (interior - (spare - last + i));
  });
  const logLayouts = Math.log(root.weights[last]) + root.logScale - tilt * last + logFixed;
  let next = 0;
  const all = components.map(({ ways }) => (ways.length > 1 ? chances[next++] : [1]));
  return { logLayouts, chances: all, interiorChance: mineChance(mined, clear) };
}

/** The share of cells that is taken to hold mines when the total is not known. Expert has 20.6 %. */
export const ASSUMED_DENSITY = 0.2;

/**
 * Without a total, each cell is a mine by its own chance, so the components do not affect each
 * other. A layout counts for less with each mine that it has, the `proved` ones included.
 */
export function combineByDensity(
  components: readonly Tally[],
  interior: number,
  proved: number,
): Combination {
  const tilt = Math.log(ASSUMED_DENSITY / (1 - ASSUMED_DENSITY));
  let logLayouts = proved * tilt - interior * Math.log(1 - ASSUMED_DENSITY);
  const chances = components.map(({ fewest, ways }) => {
    const { weights, logScale } = tilted(ways.map(Math.log), tilt, FLOOR);
    logLayouts += fewest * tilt + logScale + Math.log(normalise(weights));
    return weights;
  });
  return { logLayouts, chances, interiorChance: ASSUMED_DENSITY };
}

function multiplyAll(leaves: readonly Product[]): Product {
  if (leaves.length === 1) return leaves[0];
  const left = multiplyAll(leaves.slice(0, leaves.length >> 1));
  const right = multiplyAll(leaves.slice(leaves.length >> 1));
  const { weights: a } = left;
  const { weights: b } = right;
  const weights = zeros(a.length + b.length - 1);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) weights[i + j] += a[i] * b[j];
  }
  const logScale = left.logScale + right.logScale + Math.log(normalise(weights));
  return { weights, logScale, factors: [left, right] };
}

/** Lists each leaf's chances. `outside[i]` weighs the rest of the board when i mines are here. */
function weigh({ weights, factors }: Product, outside: number[], chances: number[][]): void {
  if (!factors) {
    for (let i = 0; i < outside.length; i++) outside[i] *= weights[i];
    normalise(outside);
    chances.push(outside);
    return;
  }
  for (let side = 0; side < 2; side++) {
    const sibling = factors[1 - side].weights;
    const inner = zeros(factors[side].weights.length);
    for (let i = 0; i < inner.length; i++) {
      let sum = 0;
      for (let j = 0; j < sibling.length; j++) sum += outside[i + j] * sibling[j];
      inner[i] = sum;
    }
    normalise(inner);
    weigh(factors[side], inner, chances);
  }
}

/**
 * Scales weights to sum to 1, keeping each that is not 0 above the floor. Returns their old sum.
 */
function normalise(weights: number[]): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i];
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] > 0) weights[i] = Math.max(weights[i] / sum, FLOOR);
  }
  return sum;
}
