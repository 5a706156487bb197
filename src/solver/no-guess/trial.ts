import type { Size } from '../../core/size.ts';
import { AROUND, BIT_COUNT, lowestBit, NEARBY } from './stencil.ts';
import { Worklist } from './worklist.ts';

/** What the player of a trial knows of a spot. The margin around the board is `OUTSIDE`. */
export const [UNDECIDED, OPEN, PROVED_MINE, OUTSIDE] = [0, 1, 2, 3];

/** Wide enough that no look at the clues nearby needs a bounds check. */
const MARGIN = 2;

/**
 * Plays a layout by logic alone: single clues, pairs of clues, and a mine counter that settles all
 * that is left. A clue is looked at again only when it changes, so a play is linear in the board.
 * It works on spots, which number the cells of the board with a margin around it.
 */
export class Trial {
  /** The spot of each cell. */
  readonly spots: Int32Array;
  readonly isMine: Uint8Array;
  readonly known: Uint8Array;
  /** For each spot, a bit for each undecided neighbour, and the mines among those. */
  readonly undecided: Uint8Array;
  readonly needed: Uint8Array;
  /** The open spots, oldest first. */
  readonly opened: Int32Array;
  openedCount = 0;
  minesLeft = 0;
  safeLeft = 0;

  private readonly mineCount: number;
  private readonly first: number;
  private readonly around: Int32Array;
  private readonly nearby: Int32Array;
  private readonly blank: { known: Uint8Array; undecided: Uint8Array };
  private readonly singles: Worklist;
  private readonly pairs: Worklist;

  constructor(size: Size, firstCell: number) {
    const { width, height } = size;
    const stride = width + 2 * MARGIN;
    const length = stride * (height + 2 * MARGIN);
    this.mineCount = size.mineCount;
    this.around = Int32Array.from(AROUND.map(({ x, y }) => y * stride + x));
    this.nearby = Int32Array.from(NEARBY.map(({ x, y }) => y * stride + x));
    this.spots = new Int32Array(width * height).map(
      (_, cell) => (Math.floor(cell / width) + MARGIN) * stride + (cell % width) + MARGIN,
    );
    this.first = this.spots[firstCell];
    this.isMine = new Uint8Array(length);
    this.known = new Uint8Array(length).fill(OUTSIDE);
    this.undecided = new Uint8Array(length);
    this.needed = new Uint8Array(length);
    this.opened = new Int32Array(width * height);
    this.singles = new Worklist(length);
    this.pairs = new Worklist(length);
    for (const spot of this.spots) {
      this.known[spot] = UNDECIDED;
      for (let side = 0; side < 8; side++) this.undecided[spot - this.around[side]] |= 1 << side;
    }
    this.blank = { known: this.known.slice(), undecided: this.undecided.slice() };
  }

  /** Plays from the first dig, with mines on the first `mineCount` spots of `layout`. */
  play(layout: readonly number[]): boolean {
    const { around, needed, isMine } = this;
    this.known.set(this.blank.known);
    this.undecided.set(this.blank.undecided);
    needed.fill(0);
    isMine.fill(0);
    this.minesLeft = this.mineCount;
    this.safeLeft = this.spots.length - this.minesLeft;
    this.openedCount = 0;
    for (let laid = 0; laid < this.minesLeft; laid++) {
      const spot = layout[laid];
      isMine[spot] = 1;
      for (let side = 0; side < 8; side++) needed[spot + around[side]]++;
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
        else pairs.push(clue);
      }
      if (pairs.length === 0) return this.safeLeft === 0 || this.minesLeft === 0;
      this.compare(pairs.pop());
    }
  }

  /** The undecided neighbours of a spot. */
  undecidedAround(spot: number): number[] {
    const spots = [];
    for (let sides = this.undecided[spot]; sides !== 0; sides &= sides - 1) {
      spots.push(spot + this.around[lowestBit(sides)]);
    }
    return spots;
  }

  /** How many more mines there are around a spot than around the average one. */
  crowding(spot: number): number {
    const mines = this.around.reduce((sum, offset) => sum + this.isMine[spot + offset], 0);
    return mines - (this.around.length * this.mineCount) / this.spots.length;
  }

  /** Adds or removes the mine on an undecided spot, and the play goes on with the new numbers. */
  flip(spot: number): void {
    const change = this.isMine[spot] ? -1 : 1;
    this.isMine[spot] += change;
    for (const offset of this.around) {
      this.needed[spot + offset] += change;
      if (this.known[spot + offset] === OPEN) this.singles.push(spot + offset);
    }
  }

  /** Where one clue needs as many more mines than another as it has cells of its own, both settle. */
  private compare(clue: number): void {
    const { known, undecided, needed, nearby } = this;
    const sides = undecided[clue];
    if (sides === 0) return;
    for (let index = 0; index < nearby.length; index++) {
      const other = clue + nearby[index];
      if (known[other] !== OPEN) continue;
      const own = sides & NEARBY[index].ownSides;
      if (own === sides) continue;
      const theirs = undecided[other] & NEARBY[index].theirSides;
      const surplus = needed[clue] - needed[other];
      if ((own | theirs) !== 0 && (surplus === BIT_COUNT[own] || -surplus === BIT_COUNT[theirs])) {
        this.decideAll(clue, own);
        this.decideAll(other, theirs);
        this.pairs.push(clue);
        return;
      }
    }
  }

  private decideAll(clue: number, sides: number): void {
    for (; sides !== 0; sides &= sides - 1) this.decide(clue + this.around[lowestBit(sides)]);
  }

  /** Takes in a spot that has just been proved, one way or the other. */
  private decide(spot: number): void {
    const { around, known, undecided, needed, singles } = this;
    const mine = this.isMine[spot];
    for (let side = 0; side < 8; side++) {
      const next = spot - around[side];
      undecided[next] &= ~(1 << side);
      needed[next] -= mine;
      if (known[next] === OPEN) singles.push(next);
    }
    if (mine) {
      known[spot] = PROVED_MINE;
      this.minesLeft--;
    } else {
      known[spot] = OPEN;
      this.safeLeft--;
      this.opened[this.openedCount++] = spot;
      singles.push(spot);
    }
  }
}
