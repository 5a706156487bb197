import { neighbours, type Position } from 'minewise/core';
import { mineProbabilities } from 'minewise/solver';
import { createRandom, type Random } from '../src/core/random.ts';
import { analyze, type Analysis } from '../src/solver/odds/analysis.ts';
import { Budget } from '../src/solver/odds/budget.ts';
import { Knowledge, MINE, UNDECIDED, type Supposition } from '../src/solver/odds/knowledge.ts';

/** For each cell, whether it holds a mine. */
type Layout = readonly boolean[];

/** A number from 0 up to, but not including, 1. */
export const fraction = (random: Random): number => random(2 ** 32) / 2 ** 32;

/**
 * Lays mines that fit a position, cell by cell, with the `given` cell a mine or not. `isMine`
 * decides each of the others from its exact chance after the decisions so far.
 */
function layOut(
  position: Position,
  isMine: (cell: number, chance: number) => boolean,
  given?: { cell: number; mine: boolean },
): Layout {
  const knowledge = new Knowledge(position);
  const { state } = knowledge;
  const indexes = position.cells.map((_, cell) => knowledge.paddedIndexOf(cell));
  const frontier = indexes.filter((at) => state[at] === UNDECIDED && !knowledge.isInterior(at));
  const holding = (index: number, mine: boolean): Supposition =>
    mine ? { mines: [index] } : { safe: [index] };

  function chanceAt(index: number): number {
    if (state[index] !== UNDECIDED) return Number(state[index] === MINE);
    const { components } = analyze(knowledge, new Budget(Infinity)) as Analysis;
    const groups = components.flatMap((component) => component.groups);
    return groups.filter(({ cells }) => cells.includes(index))[0].chance;
  }
  function layFrom(next: number): Layout | undefined {
    if (next < frontier.length) {
      const index = frontier[next];
      const mine = isMine(knowledge.cellOf(index), chanceAt(index));
      return knowledge.suppose(holding(index, mine), () => layFrom(next + 1));
    }
    let { minesLeft, undecidedCount } = knowledge;
    return indexes.map((index, cell) => {
      if (state[index] !== UNDECIDED) return state[index] === MINE;
      const mine = isMine(cell, minesLeft / undecidedCount--);
      if (mine) minesLeft--;
      return mine;
    });
  }
  const supposition = given ? holding(indexes[given.cell], given.mine) : {};
  return knowledge.suppose(supposition, () => layFrom(0)) as Layout;
}

/** One of the layouts that fit a position, each as likely as the next. */
export const drawLayout = (position: Position, random: Random): Layout =>
  layOut(position, (_, chance) => fraction(random) < chance);

/**
 * Turns a fair draw with a mine on `cell` into a fair draw without one, and moves few other mines.
 * It finds random numbers that would have drawn the old layout, and draws the new one with them.
 */
function redraw(position: Position, old: Layout, cell: number, random: Random): Layout {
  const draws = old.map(() => fraction(random));
  const asBefore = (other: number, chance: number): boolean => {
    draws[other] = old[other] ? draws[other] * chance : chance + draws[other] * (1 - chance);
    return old[other];
  };
  layOut(position, asBefore, { cell, mine: true });
  return layOut(position, (other, chance) => draws[other] < chance, { cell, mine: false });
}

/**
 * A game that is never lost: a guess on a mine is redrawn as safe, and every risk is counted. The
 * mean of its final `survival` is the chance of winning.
 */
export class WeighedGame {
  /** The chance of having got this far. */
  survival = 1;
  isOver = false;
  covered: number;
  readonly position: Position & { cells: Position['cells'][number][] };
  mines: Layout;
  private readonly seed: number;

  constructor(position: Position, mines: Layout, seed: number) {
    this.position = { ...position, cells: [...position.cells] };
    this.covered = position.cells.filter((shown) => shown === 'hidden').length;
    this.mines = mines;
    this.seed = seed;
  }

  /** Takes a guess, and then every safe cell. */
  guess(cell: number): void {
    const { position } = this;
    const { cells } = position;
    this.survival *= 1 - Number(mineProbabilities(position).probabilities[cell]);
    if (this.mines[cell]) {
      const random = createRandom(this.seed * cells.length + cell);
      this.mines = redraw(position, this.mines, cell, random);
    }
    for (const safe = [cell]; safe.length > 0;) {
      for (const next of safe) {
        if (cells[next] !== 'hidden') continue;
        const around = neighbours(position, next);
        cells[next] = around.filter((other) => this.mines[other]).length;
        this.covered--;
        if (cells[next] === 0) safe.push(...around);
      }
      safe.length = 0;
      const { probabilities } = mineProbabilities(position);
      for (let each = 0; each < cells.length; each++)
        if (probabilities[each] === 0) safe.push(each);
    }
    this.isOver = this.covered === position.mineCount;
  }

  /** Whether the rest of this game and of another with the same seed are the same. */
  hasMet({ position, mines }: WeighedGame): boolean {
    return this.position.cells.every(
      (shown, cell) => shown === position.cells[cell] && this.mines[cell] === mines[cell],
    );
  }
}
