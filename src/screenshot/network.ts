import { FAINTEST_INK, SIDE, type Patch } from './patch.ts';
import layers from './weights.json' with { type: 'json' };

/**
 * What the network can see in a cell. `blank` has no symbol, and may be covered or open. `other` is
 * no cell: part of a frame, a toolbar or a text, or a cell cut out in the wrong place.
 */
// prettier-ignore
export const SYMBOLS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 'blank', 'flag', 'mine', 'question', 'other'] as const;

export type CellSymbol = (typeof SYMBOLS)[number];

/** The network saw these as often as the others, but real boards seldom show them. */
const RARITY: Partial<Record<CellSymbol, number>> = {
  5: 0.5,
  6: 0.2,
  7: 0.03,
  8: 0.02,
  question: 0.2,
};

/** Convolutions without padding, as scripts/screenshots/train.py writes them: a byte a weight. */
const LAYERS = layers.map(({ weights, scale, ...layer }) => ({
  ...layer,
  weights: Float32Array.from(atob(weights), (byte) => (byte.charCodeAt(0) - 128) * scale),
}));

/** The chance of each of the `SYMBOLS`, from a patch's ink. */
export function classify({ ink, contrast }: Patch): number[] {
  let [values, side] = [ink, SIDE];
  for (const layer of LAYERS) [values, side] = convolve(values, side, layer);
  const most = Math.max(...values);
  const weights = [...values].map(
    (score, at) => Math.exp(score - most) * (RARITY[SYMBOLS[at]] ?? 1),
  );
  // A 0 is easily confused with the outline of a cell, so the rules decide as for any blank.
  weights[SYMBOLS.indexOf('blank')] += weights[0];
  weights[0] = 0;
  // What is faint and fits no symbol is more often a cell's texture than a toolbar.
  if (contrast <= FAINTEST_INK) weights[SYMBOLS.indexOf('other')] *= 0.05;
  const sum = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / sum);
}

/** The positive inputs under a filter, and where the weights of each begin. */
const MOST_INPUTS = Math.max(
  ...LAYERS.map(({ weights, biases }) => weights.length / biases.length),
);
const [positives, firstWeights] = [new Float64Array(MOST_INPUTS), new Int32Array(MOST_INPUTS)];

/** Skipping the inputs that are not positive is both the activation, ReLU, and half of the speed. */
function convolve(
  input: Float32Array,
  inputSide: number,
  { size, stride, biases, weights }: (typeof LAYERS)[number],
): [Float32Array, number] {
  const side = Math.floor((inputSide - size) / stride) + 1;
  const depth = input.length / inputSide ** 2;
  const filters = biases.length;
  const output = new Float32Array(side * side * filters);
  for (let place = 0; place < side * side; place++) {
    const corner = (Math.floor(place / side) * inputSide + (place % side)) * stride * depth;
    let count = 0;
    for (let row = 0, weight = 0; row < size; row++) {
      const start = corner + row * inputSide * depth;
      for (let at = start; at < start + size * depth; at++, weight += filters) {
        positives[count] = input[at];
        firstWeights[count] = weight;
        count += Number(input[at] > 0);
      }
    }
    // Four filters at a time take half as long. The last four may overlap those before.
    for (let next = 0; next < filters; next += 4) {
      const filter = Math.min(next, filters - 4);
      let a = biases[filter];
      let b = biases[filter + 1];
      let c = biases[filter + 2];
      let d = biases[filter + 3];
      for (let i = 0; i < count; i++) {
        const value = positives[i];
        const weight = firstWeights[i] + filter;
        a += value * weights[weight];
        b += value * weights[weight + 1];
        c += value * weights[weight + 2];
        d += value * weights[weight + 3];
      }
      const to = place * filters + filter;
      output[to] = a;
      output[to + 1] = b;
      output[to + 2] = c;
      output[to + 3] = d;
    }
  }
  return [output, side];
}
