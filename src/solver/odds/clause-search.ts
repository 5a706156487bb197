import type { Budget } from './budget.ts';

/** A statement about a cell: `2 * cell` says that it is safe, and `2 * cell + 1` that it is a mine. */
export type Literal = number;

/** At most so many of some literals are true. `slack` is how many more may become so. */
interface Limit {
  readonly literals: readonly Literal[];
  slack: number;
}

const UNSET = -1;
/** How strongly a first choice for a cell steers the number of mines back to what is expected. */
const STEERING = 0.05;

/**
 * Looks for one layout that keeps some limits, by conflict-driven clause learning: each dead end
 * becomes a new limit, and the cells that it involved are the next to be chosen.
 */
export class ClauseSearch {
  /** The cell of the last dead end. */
  lastConflict = 0;
  /** The true literals, oldest first, and where each choice stands among them. */
  readonly trail: Literal[] = [];
  private readonly choices: number[] = [];
  private readonly chances: readonly number[];
  private readonly limitsOf: Limit[][];
  /** For each cell: its place in `trail`, the choices made by then, and the limit that forced it. */
  private readonly place: Int32Array;
  private readonly depth: Int32Array;
  private readonly reason: (Limit | undefined)[];
  private readonly lastValue: Int8Array;
  /** The cells to choose, last first. Those past `next` are all set, or have moved on. */
  private readonly queue: number[];
  private readonly queuePlace: number[];
  private next: number;
  private propagated = 0;
  private surplus = 0;

  /** `chances` holds each cell's estimated chance of a mine. */
  constructor(chances: readonly number[]) {
    const { length } = chances;
    this.chances = chances;
    this.limitsOf = Array.from({ length: 2 * length }, () => []);
    this.place = new Int32Array(length).fill(UNSET);
    this.depth = new Int32Array(length);
    this.reason = new Array(length);
    this.lastValue = new Int8Array(length).fill(UNSET);
    this.queue = [...chances.keys()].reverse();
    this.queuePlace = [...this.queue];
    this.next = length - 1;
  }

  /** Requires from `fewest` to `most` mines among some cells. */
  require(cells: readonly number[], fewest: number, most: number): void {
    this.undoTo(0);
    this.propagated = 0;
    this.addLimit(
      cells.map((cell) => 2 * cell + 1),
      most,
    );
    this.addLimit(
      cells.map((cell) => 2 * cell),
      cells.length - fewest,
    );
  }

  /** Whether there is a layout, which is then in `trail`. Undefined if the budget runs out. */
  solve(budget: Budget): boolean | undefined {
    while (budget.left > 0) {
      const broken = this.propagate(budget);
      if (broken && this.choices.length === 0) return false;
      if (broken) this.learn(broken, budget);
      else if (this.trail.length === this.chances.length) return true;
      else this.choose();
    }
    return undefined;
  }

  private addLimit(literals: readonly Literal[], most: number): Limit {
    const limit = { literals, slack: most - literals.filter((each) => this.isTrue(each)).length };
    for (const literal of literals) this.limitsOf[literal].push(limit);
    return limit;
  }

  private isTrue(literal: Literal): boolean {
    const place = this.place[literal >> 1];
    return place !== UNSET && this.trail[place] === literal;
  }

  private choose(): void {
    const { queue, queuePlace, place } = this;
    while (place[queue[this.next]] !== UNSET || queuePlace[queue[this.next]] !== this.next)
      this.next--;
    const cell = queue[this.next];
    const likeliest = Number(this.chances[cell] - STEERING * this.surplus > 0.5);
    this.choices.push(this.trail.length);
    this.set(2 * cell + (this.lastValue[cell] === UNSET ? likeliest : this.lastValue[cell]));
  }

  private set(literal: Literal, reason?: Limit): void {
    const cell = literal >> 1;
    this.place[cell] = this.trail.push(literal) - 1;
    this.depth[cell] = this.choices.length;
    this.reason[cell] = reason;
    this.lastValue[cell] = literal & 1;
    this.surplus += (literal & 1) - this.chances[cell];
    for (const limit of this.limitsOf[literal]) limit.slack--;
  }

  /** Takes back all but the first `depth` choices. */
  private undoTo(depth: number): void {
    if (depth >= this.choices.length) return;
    this.propagated = this.choices.splice(depth)[0];
    for (const literal of this.trail.splice(this.propagated)) {
      const cell = literal >> 1;
      this.place[cell] = UNSET;
      this.surplus -= (literal & 1) - this.chances[cell];
      this.next = Math.max(this.next, this.queuePlace[cell]);
      for (const limit of this.limitsOf[literal]) limit.slack++;
    }
  }

  /** Sets all that the limits force. Returns a limit that is broken, if there is one. */
  private propagate(budget: Budget): Limit | undefined {
    while (this.propagated < this.trail.length) {
      const newest = this.trail[this.propagated++];
      this.lastConflict = newest >> 1;
      budget.charge(this.limitsOf[newest].length + 1);
      for (const limit of this.limitsOf[newest]) {
        if (limit.slack < 0) return limit;
        if (limit.slack > 0) continue;
        budget.charge(limit.literals.length);
        for (const literal of limit.literals) {
          if (this.place[literal >> 1] === UNSET) this.set(literal ^ 1, limit);
        }
      }
    }
    return undefined;
  }

  /** Traces a dead end back to one literal since the last choice, and forbids it with the older ones. */
  private learn(broken: Limit, budget: Budget): void {
    const { trail, place, depth, queue } = this;
    const involved = new Set<Literal>();
    const older: Literal[] = [];
    let recent = 0;
    let at = trail.length;
    for (let limit = broken; ; limit = this.reason[trail[at] >> 1] as Limit) {
      budget.charge(limit.literals.length);
      for (const literal of limit.literals) {
        const cell = literal >> 1;
        if (!this.isTrue(literal) || place[cell] >= at || involved.has(literal)) continue;
        involved.add(literal);
        if (depth[cell] === this.choices.length) recent++;
        else if (depth[cell] > 0) older.push(literal);
      }
      do at--;
      while (!involved.has(trail[at]));
      if (--recent === 0) break;
    }
    const culprit = trail[at];
    for (const literal of involved) this.queuePlace[literal >> 1] = queue.push(literal >> 1) - 1;
    this.undoTo(older.reduce((deepest, literal) => Math.max(deepest, depth[literal >> 1]), 0));
    this.set(culprit ^ 1, this.addLimit([...older, culprit], older.length));
  }
}
