import { createRandom } from '../../core/random.ts';
import { Budget } from '../odds/budget.ts';
import type { GuessContext } from './context.ts';

const MINED = 9;
const STEPS_PER_NODE = 40;

/** The dig that wins most often, and the chance that perfect play wins after any dig. */
export interface Solution {
  readonly cell: number;
  readonly winChance: (cell: number) => number;
}

/**
 * Perfect play over a list of layouts, by depth-first search with memory. A node is the layouts
 * that still fit; its value is how many of them the best play wins. A dig cannot win more layouts
 * than it survives, which cuts off most of the tree.
 */
export class Search {
  /** `shows[dig][layout]` is what digging reveals: a number, less the proved mines, or MINED. */
  private readonly shows: Uint8Array[];
  /** A set of layouts is known by the sum of these 40-bit random numbers. */
  private readonly tags: number[];
  /** The wins of each set of layouts so far. An upper bound is stored as its negative. */
  private readonly known = new Map<number, number>();
  private readonly cells: readonly number[];
  private budget: Budget;

  /** `cells` are those that may be dug, safest first. */
  constructor(
    context: GuessContext,
    cells: readonly number[],
    layouts: readonly number[][],
    budget: Budget,
  ) {
    const digAt = new Map(cells.map((cell, dig) => [cell, dig]));
    const around = cells.map((cell) =>
      context.undecidedAround(cell).flatMap((next) => digAt.get(next) ?? []),
    );
    const shows = cells.map(() => new Uint8Array(layouts.length));
    layouts.forEach((mines, layout) => {
      const digs = mines.flatMap((cell) => digAt.get(cell) ?? []);
      for (const dig of digs) for (const next of around[dig]) shows[next][layout]++;
      for (const dig of digs) shows[dig][layout] = MINED;
    });
    const random = createRandom(0);
    this.tags = layouts.map(() => random(2 ** 32) * 256 + random(256));
    this.shows = shows;
    this.cells = cells;
    this.budget = budget;
  }

  /** Takes the safest of equally good digs. Undefined past the budget. */
  solve(): Solution | undefined {
    const layouts = [...this.tags.keys()];
    const { digs, survived } = this.informativeDigs(layouts, [...this.cells.keys()]);
    let best = 0;
    let mostWins = 0;
    for (let rank = 0; rank < digs.length && survived[rank] > mostWins; rank++) {
      const wins = this.winsAfter(digs[rank], layouts, digs, survived[rank], mostWins);
      if (wins > mostWins) [best, mostWins] = [digs[rank], wins];
    }
    if (this.budget.left < 0) return undefined;
    const winChance = (cell: number): number => {
      const dig = this.cells.indexOf(cell);
      const safe = layouts.filter((layout) => this.shows[dig][layout] !== MINED);
      this.budget = new Budget(Infinity);
      return this.winsAfter(dig, safe, digs, safe.length, 0) / layouts.length;
    };
    return { cell: this.cells[best], winChance };
  }

  /** The layouts that the best play wins. Up to `toBeat`, it may be only an upper bound. */
  private wins(layouts: number[], among: number[], toBeat: number): number {
    if (layouts.length === 1) return 1;
    let key = 0;
    for (const layout of layouts) key += this.tags[layout];
    const known = this.known.get(key);
    if (known !== undefined && -known <= Math.max(toBeat, 0)) return Math.abs(known);
    this.budget.charge(STEPS_PER_NODE);
    if (this.budget.left < 0) return 0;

    const { digs, survived } = this.informativeDigs(layouts, among);
    // With nothing left to learn, only one of the layouts can be won.
    let best = 1;
    for (let rank = 0; rank < digs.length && survived[rank] > best; rank++) {
      const least = Math.max(best, toBeat);
      if (survived[rank] <= least) best = survived[rank];
      else best = Math.max(best, this.winsAfter(digs[rank], layouts, digs, survived[rank], least));
      // A safe dig costs nothing, so no other can be better.
      if (survived[rank] === layouts.length) break;
    }
    this.known.set(key, best > toBeat ? best : -best);
    return best;
  }

  /** The layouts won after a dig. Up to `toBeat`, it may be only an upper bound. */
  private winsAfter(
    dig: number,
    layouts: number[],
    among: number[],
    survived: number,
    toBeat: number,
  ): number {
    const shows = this.shows[dig];
    const outcomes: (number[] | undefined)[] = new Array(MINED);
    for (const layout of layouts) {
      if (shows[layout] !== MINED) (outcomes[shows[layout]] ??= []).push(layout);
    }
    this.budget.charge(layouts.length + STEPS_PER_NODE);
    let possible = survived;
    for (const outcome of outcomes) {
      if (!outcome || possible <= toBeat) continue;
      possible -= outcome.length;
      possible += this.wins(outcome, among, toBeat - possible);
    }
    return possible;
  }

  /** The digs that can show two different numbers, safest first, and the layouts each survives. */
  private informativeDigs(
    layouts: number[],
    among: number[],
  ): { digs: number[]; survived: number[] } {
    const digs: number[] = [];
    const survived: number[] = [];
    this.budget.charge(layouts.length * among.length);
    for (const dig of among) {
      const shows = this.shows[dig];
      let seen = 0;
      let safe = layouts.length;
      for (let i = 0; i < layouts.length; i++) {
        const bit = 1 << shows[layouts[i]];
        seen |= bit;
        safe -= bit >> MINED;
      }
      seen &= ~(1 << MINED);
      if ((seen & (seen - 1)) === 0) continue;
      let rank = digs.length;
      for (; rank > 0 && survived[rank - 1] < safe; rank--) {
        digs[rank] = digs[rank - 1];
        survived[rank] = survived[rank - 1];
      }
      digs[rank] = dig;
      survived[rank] = safe;
    }
    return { digs, survived };
  }
}
