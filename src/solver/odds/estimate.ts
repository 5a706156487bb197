import { ASSUMED_DENSITY } from './combine.ts';
import type { Clue, Component } from './components.ts';
import type { ComponentTally } from './tally.ts';
import { meanOf, tilted } from './tilt.ts';

const ROUNDS = 24;
/**
 * Belief propagation is overconfident where clues form loops. So every estimate is drawn this far
 * in from 0 and 1, and each message counts only to the power MESSAGE_POWER. Both were fitted to the
 * hidden layouts of tangled boards; `npm run bench -- odds` checks them on others.
 */
const MARGIN = 0.01;
const MESSAGE_POWER = 0.55;
/** The interior's chance stays this far from 0 and 1, which are kept for proofs. */
const INTERIOR_MARGIN = 0.001;
/** The largest message, as odds. It keeps every product within a double. */
const MAX_MESSAGE = 1e4;

const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

/**
 * Sets every group's chance when some components could not be counted, and returns the interior
 * chance. Those components get fractional belief propagation, linear in their clues. The mine total
 * is replaced by prior odds for each cell, which are tuned each round until the expected total is
 * right. Without a total, the prior stays that of the assumed density.
 */
export function estimate(
  uncounted: readonly Component[],
  counted: readonly ComponentTally[],
  interior: number,
  mines: number | undefined,
): number {
  const beliefs = uncounted.map((component) => new Beliefs(component));
  const logs = counted.map(({ ways }) => ways.map(Math.log));
  const chancesAt = (prior: number): number[][] =>
    logs.map((each) => {
      const { weights } = tilted(each, Math.log(prior), 1e-30);
      const sum = weights.reduce((a, b) => a + b);
      return weights.map((weight) => weight / sum);
    });

  let prior = ASSUMED_DENSITY / (1 - ASSUMED_DENSITY);
  for (let round = 0; round < ROUNDS; round++) {
    let expected = (interior * prior) / (1 + prior);
    let variance = expected / (1 + prior);
    for (const component of beliefs) {
      component.update(prior);
      for (const { cells, chance } of component.groups) {
        expected += cells.length * chance;
        variance += (cells.length * chance * (1 - chance)) / 2;
      }
    }
    chancesAt(prior).forEach((chances, component) => {
      const mean = meanOf(chances);
      expected += counted[component].fewest + mean;
      variance += chances.reduce((sum, chance, i) => sum + chance * (i - mean) ** 2, 0);
    });
    if (mines === undefined) continue;
    // Newton's method on the logarithm of the prior.
    prior *= Math.exp(clamp((mines - expected) / (variance + 1), -0.5, 0.5));
  }
  chancesAt(prior).forEach((chances, component) => counted[component].setChances(chances));
  return clamp(prior / (1 + prior), INTERIOR_MARGIN, 1 - INTERIOR_MARGIN);
}

/** The message from each clue of a component to each of its groups: a factor on a cell's odds. */
class Beliefs {
  readonly groups: Component['groups'];
  private readonly clues: Component['clues'];
  private readonly messages: Float64Array;
  /** For each group, the product of its messages. */
  private readonly products: Float64Array;
  private readonly odds = new Float64Array(8);
  private readonly ways = new Float64Array(8);

  constructor({ clues, groups }: Component) {
    this.groups = groups;
    this.clues = clues;
    this.messages = new Float64Array(clues.length * 8).fill(1);
    this.products = new Float64Array(groups.length).fill(1);
  }

  update(prior: number): void {
    for (const clue of this.clues) this.sendMessages(clue, prior);
    for (const group of this.groups) {
      const odds = prior * this.products[group.index];
      group.chance = MARGIN + ((1 - 2 * MARGIN) * odds) / (1 + odds);
    }
  }

  private sendMessages({ groups, need, index }: Clue, prior: number): void {
    const { messages, products, odds, ways } = this;
    for (let i = 0; i < groups.length; i++) {
      odds[i] = (prior * products[groups[i].index]) / messages[index * 8 + i];
    }
    for (let i = 0; i < groups.length; i++) {
      // The weight of each number of mines on the clue's cells, but for one of this group's.
      ways[0] = 1;
      for (let k = 1; k <= need; k++) ways[k] = 0;
      for (let j = 0; j < groups.length; j++) {
        for (let cell = i === j ? 1 : 0; cell < groups[j].cells.length; cell++) {
          for (let k = need; k > 0; k--) ways[k] += ways[k - 1] * odds[j];
        }
      }
      // Moving only half way, in logarithms, damps oscillation.
      const wanted = clamp(ways[need - 1] / ways[need], 1 / MAX_MESSAGE, MAX_MESSAGE);
      const change = Math.sqrt(wanted / messages[index * 8 + i]);
      messages[index * 8 + i] *= change;
      products[groups[i].index] *= change ** MESSAGE_POWER;
    }
  }
}
