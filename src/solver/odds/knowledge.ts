import type { Position } from '../../core/game.ts';
import { checkNumber, totalOf } from '../../core/position.ts';
import { blankBytes } from './arrays.ts';
import { CENTRE, firstBit, offsetOf, RING, sizeOf, slide } from './mask.ts';

// The states of a cell. The margin is 0.
export const UNDECIDED = 1;
export const CLUE = 2;
export const SAFE = 4;
export const MINE = 6;

/** Room for the list of clues that a constructor works through. */
let listed = new Uint16Array(0);

/** Something to take as true for a while. */
export interface Supposition {
  readonly safe?: readonly number[];
  readonly mines?: readonly number[];
  /**
   * Opens the first of `safe`, with this many mines among its neighbours that are undecided now.
   */
  readonly shows?: number;
}

/**
 * A position, with all that follows from one clue or two at a time. Linear in the board's size.
 * The board has a margin, so that no step needs an edge test. Throughout odds/ and guess/, a cell
 * is its index on this padded board: `paddedIndexOf` and `cellOf` convert.
 */
export class Knowledge {
  readonly stride: number;
  /** Only UNDECIDED is odd. */
  readonly state: Uint8Array;
  /** For every cell, the mask of its undecided neighbours. */
  readonly around: Int32Array;
  /** For a clue, the mines among its undecided neighbours. */
  readonly need: Int8Array;
  /** Includes every clue that has an undecided neighbour. */
  clues: number[] = [];
  /** The covered cells that are proved safe or mined, in the order of proof. */
  readonly decided: number[] = [];
  undecidedCount = 0;
  /** The covered cells that are out of view. They are reasoned about, but never dug. */
  readonly unseen = new Set<number>();
  readonly hasTotal: boolean;
  /** The mines among the undecided cells. Without a total, it counts down from 0. */
  minesLeft: number;
  /** A clue that cannot be true, if one was found. */
  falseClue: number | undefined;
  private readonly width: number;
  private readonly changed: number[] = [];

  constructor(position: Position) {
    const { width, height, cells } = position;
    const total = totalOf(position);
    this.width = width;
    this.stride = width + 2;
    this.hasTotal = total !== undefined;
    this.minesLeft = total ?? 0;
    const length = this.stride * (height + 4) + 2;
    const { buffer, start } = blankBytes(length * 6);
    this.around = new Int32Array(buffer, start, length);
    this.state = new Uint8Array(buffer, start + length * 4, length);
    this.need = new Int8Array(buffer, start + length * 5, length);

    this.read(cells);
    if (listed.length < length) listed = new Uint16Array(length);
    this.takePlainMines(listed, this.fillMasks(listed));
    const unsettled = this.changed.slice();
    this.settle();
    this.clues = unsettled.filter((clue) => this.around[clue] !== 0);
  }

  paddedIndexOf(cell: number): number {
    return cell + 2 * Math.floor(cell / this.width) + 2 * this.stride + 2;
  }

  cellOf(paddedIndex: number): number {
    const shifted = paddedIndex - 2 * this.stride - 2;
    return shifted - 2 * Math.floor(shifted / this.stride);
  }

  /** Whether a cell is undecided and touches no clue. */
  isInterior(index: number): boolean {
    const { state, stride } = this;
    for (let row = index - stride; row <= index + stride; row += stride) {
      if (state[row - 1] === CLUE || state[row] === CLUE || state[row + 1] === CLUE) return false;
    }
    return state[index] === UNDECIDED;
  }

  /** Asks a question with more taken as true, then forgets it. Undefined if it is plainly false. */
  suppose<Answer>(
    { safe = [], mines = [], shows }: Supposition,
    ask: () => Answer,
  ): Answer | undefined {
    const { state, need, decided, clues } = this;
    if (safe.some((index) => state[index] === MINE)) return undefined;
    if (mines.some((index) => state[index] !== UNDECIDED && state[index] !== MINE))
      return undefined;
    const known = decided.length;
    for (const index of safe) if (state[index] === UNDECIDED) this.decide(index, SAFE);
    if (shows !== undefined) {
      state[safe[0]] = CLUE;
      need[safe[0]] = shows;
      clues.push(safe[0]);
      this.changed.push(safe[0]);
    }
    for (const index of mines) if (state[index] === UNDECIDED) this.decide(index, MINE);
    this.settle();
    const answer = this.falseClue === undefined ? ask() : undefined;

    if (shows !== undefined) state[clues.pop() as number] = SAFE;
    while (decided.length > known) this.forget(decided.pop() as number);
    this.falseClue = undefined;
    return answer;
  }

  private read(cells: Position['cells']): void {
    const { state, need, width } = this;
    let covered = 0;
    for (let cell = 0, index = this.paddedIndexOf(0); cell < cells.length; index += 2) {
      for (const end = cell + width; cell < end; cell++, index++) {
        const shown = cells[cell];
        if (typeof shown === 'string') {
          state[index] = UNDECIDED;
          covered++;
          if (shown === 'unseen') this.unseen.add(index);
        } else {
          checkNumber(cell, shown);
          state[index] = CLUE;
          need[index] = shown;
        }
      }
    }
    this.undecidedCount = covered;
  }

  /**
   * Slides a mask along the board to fill `around`. Lists and counts the clues that say anything.
   */
  private fillMasks(clues: Uint16Array): number {
    const { state, around, need, stride } = this;
    let count = 0;
    for (let index = 2 * stride, end = state.length - index, mask = 0; index < end; index++) {
      const column =
        state[index + 1 - stride] | (state[index + 1] << 8) | (state[index + 1 + stride] << 16);
      mask = ((mask >> 1) & 0x030303) | ((column & 0x010101) << 2);
      around[index] = mask & RING;
      // Every cell is written, and kept if it is a CLUE with a mask or a need. A branch is slower.
      clues[count] = index;
      count += (state[index] >> 1) & (-(mask | need[index]) >>> 31);
    }
    return count;
  }

  /** Most mines are behind the frontier and plain to see. One sweep takes them with no queue. */
  private takePlainMines(clues: Uint16Array, count: number): void {
    const { around, need, changed } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const clue = clues[i];
      if (need[clue] === sizeOf(around[clue])) this.decideAll(clue, around[clue], MINE, false);
      else clues[kept++] = clue;
    }
    for (let i = 0; i < kept; i++) {
      if ((around[clues[i]] | need[clues[i]]) !== 0) changed.push(clues[i]);
    }
  }

  /** Tries each changed clue alone, and only when none is left, against those near it. */
  private settle(): void {
    const { changed, around, need } = this;
    const unpaired: number[] = [];
    while (this.falseClue === undefined) {
      const clue = changed.pop();
      if (clue === undefined) {
        if (unpaired.length === 0) return;
        this.compare(unpaired.pop() as number);
        continue;
      }
      const room = sizeOf(around[clue]);
      if (need[clue] < 0 || need[clue] > room) this.falseClue = clue;
      else if (need[clue] === 0) this.decideAll(clue, around[clue], SAFE);
      else if (need[clue] === room) this.decideAll(clue, around[clue], MINE);
      else unpaired.push(clue);
    }
    changed.length = 0;
  }

  /**
   * If one clue needs as many more mines than another as it has cells of its own, those are mines
   * and the other's own cells are safe.
   */
  private compare(clue: number): void {
    const { state, around, need, stride } = this;
    const mask = around[clue];
    if (mask === 0) return;
    for (let dy = -2; dy <= 2; dy++) {
      for (let dx = -2; dx <= 2; dx++) {
        const other = clue + dy * stride + dx;
        const own = mask & ~slide(around[other], dx, dy);
        if (own === mask || state[other] !== CLUE) continue;
        const others = around[other] & ~slide(mask, -dx, -dy);
        const lead = need[clue] - need[other];
        if ((own | others) === 0 || (lead !== sizeOf(own) && -lead !== sizeOf(others))) continue;
        const leads = lead === sizeOf(own);
        this.decideAll(clue, own, leads ? MINE : SAFE);
        this.decideAll(other, others, leads ? SAFE : MINE);
        this.changed.push(clue);
        return;
      }
    }
  }

  private decideAll(centre: number, mask: number, verdict: number, recheck = true): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      this.decide(centre + offsetOf(firstBit(rest), this.stride), verdict, recheck);
    }
  }

  private decide(index: number, verdict: number, recheck = true): void {
    this.state[index] = verdict;
    this.decided.push(index);
    this.undecidedCount--;
    this.update(index, verdict === MINE ? -1 : 0, recheck);
  }

  private forget(index: number): void {
    this.update(index, this.state[index] === MINE ? 1 : 0, false);
    this.undecidedCount++;
    this.state[index] = UNDECIDED;
  }

  /** Toggles a cell in its neighbours' masks, and adds `mines` to what they need. */
  private update(index: number, mines: number, recheck: boolean): void {
    const { state, around, need, stride } = this;
    this.minesLeft += mines;
    for (let row = index - stride, bit = 1 << (2 * CENTRE); bit !== 0; row += stride, bit >>= 8) {
      around[row - 1] ^= bit;
      around[row] ^= (bit >> 1) & RING;
      around[row + 1] ^= bit >> 2;
      need[row - 1] += mines;
      need[row] += mines;
      need[row + 1] += mines;
      if (!recheck) continue;
      for (let next = row - 1; next <= row + 1; next++) {
        if (state[next] === CLUE && (around[next] | need[next]) !== 0) this.changed.push(next);
      }
    }
  }
}
