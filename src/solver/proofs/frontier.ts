import type { Position } from '../../core/game.ts';
import { totalOf } from '../../core/position.ts';
import type { Clue, Count, CountStep, Step } from './proof.ts';

/** A step that was taken, and the cells decided before it that it cannot do without. */
export interface Deduction {
  readonly step: Step;
  readonly premises: readonly number[];
}

const [UNDECIDED, SAFE, MINE] = [0, 1, 2];
const NONE: readonly number[] = [];

/** A position's numbers and covered cells, with what has been decided so far and why. */
export class Frontier {
  readonly position: Position;
  /** The open cells that touch a covered one, in reading order. */
  readonly numbers: number[] = [];
  readonly covered: number[] = [];
  /** For each number, the mines that it still needs. */
  readonly need: Int8Array;
  /** For each number, how many of its cells are undecided. */
  readonly undecided: Int8Array;
  /** The decided cells, oldest first. */
  readonly decided: number[] = [];
  /** NaN if the position has no total. */
  minesLeft: number;
  private readonly state: Int8Array;
  /** For a number, the covered cells around it. For a covered cell, the numbers around it. */
  private readonly links: (number[] | undefined)[];
  private readonly records: ({ index: number; deduction?: Deduction } | undefined)[];

  /** Only the numbers and covered cells in `area` are listed. It is the whole board unless given. */
  constructor(position: Position, area?: readonly number[]) {
    const { width, height, cells } = position;
    this.position = position;
    this.minesLeft = totalOf(position) ?? NaN;
    this.need = new Int8Array(cells.length);
    this.undecided = new Int8Array(cells.length);
    this.state = new Int8Array(cells.length);
    this.links = new Array(cells.length);
    this.records = new Array(cells.length);
    for (let at = 0; at < (area ?? cells).length; at++) {
      const cell = area ? area[at] : at;
      const shown = cells[cell];
      if (typeof shown !== 'number') {
        this.covered.push(cell);
        continue;
      }
      // `neighbours` would allocate an array for every open cell, which triples the time.
      const column = cell % width;
      const row = (cell - column) / width;
      for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
        for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
          const next = y * width + x;
          if (typeof cells[next] === 'number') continue;
          (this.links[cell] ??= []).push(next);
          (this.links[next] ??= []).push(cell);
          this.undecided[cell]++;
        }
      }
      this.need[cell] = shown;
      if (this.undecided[cell] > 0) this.numbers.push(cell);
    }
  }

  /** The covered cells that a clue speaks of, decided or not. */
  cellsOf(clue: Clue): readonly number[] {
    return clue === 'total' ? this.covered : (this.links[clue] ?? NONE);
  }

  undecidedOf(clue: Clue): number[] {
    return this.cellsOf(clue).filter((cell) => this.state[cell] === UNDECIDED);
  }

  needOf(clue: Clue): number {
    return clue === 'total' ? this.minesLeft : this.need[clue];
  }

  numbersAround(cell: number): readonly number[] {
    return this.links[cell] ?? NONE;
  }

  isUndecided(cell: number): boolean {
    return this.state[cell] === UNDECIDED;
  }

  isMine(cell: number): boolean {
    return this.state[cell] === MINE;
  }

  /** A decided cell's place in `decided`, and the deduction behind it unless it was given. */
  recordOf(cell: number): { index: number; deduction?: Deduction } {
    return this.records[cell] ?? { index: -1 };
  }

  decide(cell: number, mine: boolean, deduction?: Deduction): void {
    this.state[cell] = mine ? MINE : SAFE;
    this.records[cell] = { index: this.decided.length, deduction };
    this.decided.push(cell);
    this.tally(cell, -1);
  }

  /** Takes back all but the first `length` decisions. */
  undoTo(length: number): void {
    for (const cell of this.decided.splice(length)) {
      this.tally(cell, 1);
      this.state[cell] = UNDECIDED;
    }
  }

  private tally(cell: number, change: number): void {
    const mines = this.isMine(cell) ? change : 0;
    this.minesLeft += mines;
    for (const number of this.numbersAround(cell)) {
      this.undecided[number] += change;
      this.need[number] += mines;
    }
  }

  /** The weight of every covered cell that the count's clues touch, decided or not. */
  weights({ plus, minus }: Count): Map<number, number> {
    const weights = new Map<number, number>();
    const add = (clue: Clue, sign: number): void => {
      for (const cell of this.cellsOf(clue)) weights.set(cell, (weights.get(cell) ?? 0) + sign);
    };
    for (const clue of plus) add(clue, 1);
    for (const clue of minus) add(clue, -1);
    return weights;
  }

  /** Room less need: 0 if the count settles its cells, and negative if it is impossible. */
  slack(count: Count): number {
    let slack = 0;
    for (const [cell, weight] of this.weights(count)) {
      if (weight > 0 && this.isUndecided(cell)) slack += weight;
    }
    for (const clue of count.plus) slack -= this.needOf(clue);
    for (const clue of count.minus) slack += this.needOf(clue);
    return slack;
  }

  /** What a count without slack settles now, and what it rests on. */
  deduce(count: Count): Deduction & { readonly step: CountStep } {
    const safe: number[] = [];
    const mines: number[] = [];
    const premises: number[] = [];
    for (const [cell, weight] of this.weights(count)) {
      if (weight === 0) continue;
      if (this.isUndecided(cell)) (weight > 0 ? mines : safe).push(cell);
      // A decided cell that agrees with its weight would be settled by this count anyway.
      else if (this.isMine(cell) !== weight > 0) premises.push(cell);
    }
    const { plus, minus } = count;
    return { step: { kind: 'count', plus, minus, safe, mines }, premises };
  }

  /** Decides those of a deduction's cells that are still undecided. */
  apply(deduction: Deduction): void {
    const { safe, mines } = conclusionsOf(deduction.step);
    for (const cell of safe) if (this.isUndecided(cell)) this.decide(cell, false, deduction);
    for (const cell of mines) if (this.isUndecided(cell)) this.decide(cell, true, deduction);
  }
}

/** The cells that a step proves safe, and those that it proves to be mines. */
export function conclusionsOf(step: Step): Pick<CountStep, 'safe' | 'mines'> {
  if (step.kind === 'count') return step;
  return step.mine ? { safe: [step.cell], mines: [] } : { safe: [], mines: [step.cell] };
}

/** Every clue that a step cites, with repeats. */
export function cluesOf(step: Step): Clue[] {
  const { plus, minus } = step.kind === 'count' ? step : step.impossible;
  return [...(step.kind === 'count' ? [] : step.steps.flatMap(cluesOf)), ...plus, ...minus];
}
