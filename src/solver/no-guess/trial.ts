import type { Size } from '../../core/size.ts';
import { firstBit } from '../odds/mask.ts';
import { AROUND, BIT_COUNT, NEARBY } from './stencil.ts';

/** What the player of a trial knows of a cell. */
export const [UNDECIDED, OPEN, PROVED_MINE] = [0, 1, 2];
/** The same for the margin around the board. */
const OUTSIDE = 3;

/** Wide enough that no look at the clues nearby needs a bounds check. */
const MARGIN = 2;

/**
 * Plays a layout by logic alone: single clues, pairs of clues, and a mine counter that settles all
 * that is left. A clue is looked at again only when it changes, so a play is linear in the board.
 * Cells are addressed by their index on a padded board, which has a margin on every side.
 */
export class Trial {
  /** The padded index of each cell. */
  readonly paddedIndexes: Int32Array;
  readonly isMine: Uint8Array;
  readonly known: Uint8Array;
  /** For each cell, a bit for each undecided neighbour, and the mines among those. */
  readonly undecided: Uint8Array;
  readonly needed: Uint8Array;
  /** The open cells, oldest first. */
  readonly opened: Int32Array;
  openedCount = 0;
  minesLeft = 0;
  safeLeft = 0;
  /** How often the play needed a pair, because single clues and the counter settled nothing. */
  pairSteps = 0;

  private readonly maxPairSteps: number;
  private readonly mineCount: number;
  private readonly first: number;
  private readonly around: Int32Array;
  private readonly nearby: Int32Array;
  private readonly blank: { known: Uint8Array; undecided: Uint8Array };
  private readonly singles: Worklist;
  private readonly pairs: Worklist;

  constructor(size: Size, firstCell: number, maxPairSteps: number) {
    const { width, height } = size;
    const stride = width + 2 * MARGIN;
    const length = stride * (height + 2 * MARGIN);
    this.maxPairSteps = maxPairSteps;
    this.mineCount = size.mineCount;
    this.around = Int32Array.from(AROUND.map(({ x, y }) => y * stride + x));
    this.nearby = Int32Array.from(NEARBY.map(({ x, y }) => y * stride + x));
    this.paddedIndexes = new Int32Array(width * height).map(
      (_, cell) => (Math.floor(cell / width) + MARGIN) * stride + (cell % width) + MARGIN,
    );
    this.first = this.paddedIndexes[firstCell];
    this.isMine = new Uint8Array(length);
    this.known = new Uint8Array(length).fill(OUTSIDE);
    this.undecided = new Uint8Array(length);
    this.needed = new Uint8Array(length);
    this.opened = new Int32Array(width * height);
    this.singles = new Worklist(length);
    this.pairs = new Worklist(length);
    for (const index of this.paddedIndexes) {
      this.known[index] = UNDECIDED;
      for (let side = 0; side < 8; side++) this.undecided[index - this.around[side]] |= 1 << side;
    }
    this.blank = { known: this.known.slice(), undecided: this.undecided.slice() };
  }

  /** Plays from the first dig, with mines on the first `mineCount` cells of `layout`. */
  play(layout: readonly number[]): boolean {
    const { around, needed, isMine } = this;
    this.known.set(this.blank.known);
    this.undecided.set(this.blank.undecided);
    needed.fill(0);
    isMine.fill(0);
    this.minesLeft = this.mineCount;
    this.safeLeft = this.paddedIndexes.length - this.minesLeft;
    this.openedCount = 0;
    this.pairSteps = 0;
    while (this.pairs.length > 0) this.pairs.pop();
    for (let laid = 0; laid < this.minesLeft; laid++) {
      const index = layout[laid];
      isMine[index] = 1;
      for (let side = 0; side < 8; side++) needed[index + around[side]]++;
    }
    this.decide(this.first);
    return this.solve();
  }

  /** Deduces all that it can, and tells whether that finishes the board. */
  solve(): boolean {
    const { singles, pairs, undecided, needed } = this;
    for (;;) {
      while (singles.length > 0) {
        const clue = singles.pop();
        const sides = undecided[clue];
        if (sides === 0) continue;
        if (needed[clue] === 0 || needed[clue] === BIT_COUNT[sides]) this.decideAll(clue, sides);
        else if (this.pairSteps < this.maxPairSteps) pairs.push(clue);
      }
      const finished = this.safeLeft === 0 || this.minesLeft === 0;
      if (pairs.length === 0 || this.pairSteps === this.maxPairSteps) return finished;
      if (this.compare(pairs.pop()) && !finished) this.pairSteps++;
    }
  }

  /** The padded indexes of all the cells but these. */
  indexesExcept(cells: readonly number[]): number[] {
    return Array.from(this.paddedIndexes).filter((_, cell) => !cells.includes(cell));
  }

  /** The cells that hold a mine, in ascending order. */
  mines(): number[] {
    const { paddedIndexes, isMine } = this;
    const mines = [];
    for (let cell = 0; cell < paddedIndexes.length; cell++) {
      if (isMine[paddedIndexes[cell]]) mines.push(cell);
    }
    return mines;
  }

  /** What the player sees now, with a flag on each proved mine. */
  cells(): (number | 'hidden' | 'flag')[] {
    const { paddedIndexes, known } = this;
    const cells: (number | 'hidden' | 'flag')[] = [];
    for (let cell = 0; cell < paddedIndexes.length; cell++) {
      const index = paddedIndexes[cell];
      if (known[index] === OPEN) cells.push(this.minesAround(index));
      else cells.push(known[index] === PROVED_MINE ? 'flag' : 'hidden');
    }
    return cells;
  }

  /** The undecided neighbours of a cell. */
  undecidedAround(index: number): number[] {
    const indexes = [];
    for (let sides = this.undecided[index]; sides !== 0; sides &= sides - 1) {
      indexes.push(index + this.around[firstBit(sides)]);
    }
    return indexes;
  }

  /** The number that a cell shows. */
  private minesAround(index: number): number {
    let mines = 0;
    for (let side = 0; side < 8; side++) mines += this.isMine[index + this.around[side]];
    return mines;
  }

  /** How many more mines there are around a cell than around the average one. */
  crowding(index: number): number {
    return (
      this.minesAround(index) - (this.around.length * this.mineCount) / this.paddedIndexes.length
    );
  }

  /** Adds or removes the mine on an undecided cell, and the play goes on with the new numbers. */
  flip(index: number): void {
    const change = this.isMine[index] ? -1 : 1;
    this.isMine[index] += change;
    for (const offset of this.around) {
      this.needed[index + offset] += change;
      if (this.known[index + offset] === OPEN) this.singles.push(index + offset);
    }
  }

  /** Where one clue needs as many more mines than another as it has cells of its own, both settle. */
  private compare(clue: number): boolean {
    const { known, undecided, needed, nearby } = this;
    const sides = undecided[clue];
    if (sides === 0) return false;
    for (let near = 0; near < nearby.length; near++) {
      const other = clue + nearby[near];
      if (known[other] !== OPEN) continue;
      const own = sides & NEARBY[near].ownSides;
      if (own === sides) continue;
      const theirs = undecided[other] & NEARBY[near].theirSides;
      const surplus = needed[clue] - needed[other];
      if ((own | theirs) !== 0 && (surplus === BIT_COUNT[own] || -surplus === BIT_COUNT[theirs])) {
        this.decideAll(clue, own);
        this.decideAll(other, theirs);
        this.pairs.push(clue);
        return true;
      }
    }
    return false;
  }

  private decideAll(clue: number, sides: number): void {
    for (; sides !== 0; sides &= sides - 1) this.decide(clue + this.around[firstBit(sides)]);
  }

  /** Takes in a cell that has just been proved, one way or the other. */
  decide(index: number): void {
    const { around, known, undecided, needed, singles } = this;
    const mine = this.isMine[index];
    for (let side = 0; side < 8; side++) {
      const next = index - around[side];
      undecided[next] &= ~(1 << side);
      needed[next] -= mine;
      if (known[next] === OPEN) singles.push(next);
    }
    if (mine) {
      known[index] = PROVED_MINE;
      this.minesLeft--;
    } else {
      known[index] = OPEN;
      this.safeLeft--;
      this.opened[this.openedCount++] = index;
      singles.push(index);
    }
  }
}

/** A stack of whole numbers below `bound` that holds each at most once. */
class Worklist {
  length = 0;
  private readonly items: Int32Array;
  private readonly holds: Uint8Array;

  constructor(bound: number) {
    this.items = new Int32Array(bound);
    this.holds = new Uint8Array(bound);
  }

  push(item: number): void {
    if (this.holds[item]) return;
    this.holds[item] = 1;
    this.items[this.length++] = item;
  }

  pop(): number {
    const item = this.items[--this.length];
    this.holds[item] = 0;
    return item;
  }
}
