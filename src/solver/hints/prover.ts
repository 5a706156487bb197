import { cluesByCell, cluesLinkedTo, type Clue } from './clues.ts';

/** What a proof is to show. */
export interface Claim {
  readonly kind: 'safe' | 'mine';
  readonly cell: number;
}

/** So many mines in so many covered cells, whether or not a clue touches them. */
export interface Total {
  readonly mines: number;
  readonly cells: number;
}

/**
 * Decides whether some clues prove a claim, by looking for an arrangement that denies it. It goes
 * along the cells, merging arrangements that leave the same needs, so its cost follows the width of
 * the frontier. All its calls share one budget, past which it finds no proof.
 */
export class Prover {
  private work: number;

  constructor(budget: number) {
    this.work = budget;
  }

  get exhausted(): boolean {
    return this.work <= 0;
  }

  proves(clues: readonly Clue[], claim: Claim, total?: Total): boolean {
    if (this.exhausted) return false;
    const touching = cluesByCell(clues);
    const cells = sweepOrder(claim.cell, touching);
    this.work -= cells.size + clues.length;
    const needs = new Needs();
    // From the needs left to the mine counts that can leave them, as a set of bits.
    let states = new Map([[0n, 1n]]);
    for (const cell of cells) {
      const place = needs.advance(touching.get(cell) ?? []);
      const choices = cell !== claim.cell ? [0n, 1n] : claim.kind === 'safe' ? [1n] : [0n];
      const next = new Map<bigint, bigint>();
      for (const [state, counts] of states) {
        for (const mine of choices) {
          const after = place(state, mine);
          if (after !== null)
            next.set(after, (next.get(after) ?? 0n) | (total ? counts << mine : 1n));
        }
      }
      if (next.size === 0) return true;
      this.work -= next.size;
      if (this.exhausted) return false;
      states = next;
    }
    if (!total) return false;
    // The cells that no clue touches take up any number of mines, from none to all.
    const fewest = Math.max(total.mines - (total.cells - cells.size), 0);
    return BigInt.asUintN(total.mines + 1, states.get(0n) ?? 0n) >> BigInt(fewest) === 0n;
  }

  /** Drops, last first, each clue that a proof can do without. */
  trim(proof: readonly Clue[], claim: Claim, total?: Total): readonly Clue[] {
    let kept = proof;
    for (let index = proof.length - 1; index >= 0 && !this.exhausted; index--) {
      const fewer = kept.filter((clue) => clue !== proof[index]);
      if (this.proves(fewer, claim, total)) kept = fewer;
    }
    return kept;
  }
}

/** Outwards from `start`, then through each part that is not linked to it. */
function sweepOrder(start: number, touching: Map<number, Clue[]>): Set<number> {
  const cells = new Set<number>();
  for (const seed of [start, ...touching.keys()]) {
    if (cells.has(seed)) continue;
    cells.add(seed);
    for (const clue of cluesLinkedTo(seed, touching))
      clue.covered.forEach((cell) => cells.add(cell));
  }
  return cells;
}

/** Packs the mines that each half-swept clue still needs into four bits of one state. */
class Needs {
  private readonly started = new Map<Clue, { shift: bigint; cellsLeft: bigint }>();
  private readonly freeShifts: bigint[] = [];
  private width = 0n;

  /** Moves on to a cell. The result puts 0 or 1 mine there, or gives null if a clue forbids it. */
  advance(clues: readonly Clue[]): (state: bigint, mine: bigint) => bigint | null {
    let added = 0n;
    let ones = 0n;
    const slots = clues.map((clue) => {
      let slot = this.started.get(clue);
      if (!slot) {
        const shift = this.freeShifts.pop() ?? (this.width += 4n) - 4n;
        this.started.set(clue, (slot = { shift, cellsLeft: BigInt(clue.covered.length) }));
        added += BigInt(clue.mines) << shift;
      }
      slot.cellsLeft--;
      ones += 1n << slot.shift;
      return slot;
    });
    for (const { shift, cellsLeft } of slots) if (cellsLeft === 0n) this.freeShifts.push(shift);
    return (before, mine) => {
      const state = before + added;
      for (const { shift, cellsLeft } of slots) {
        const need = ((state >> shift) & 15n) - mine;
        if (need < 0n || need > cellsLeft) return null;
      }
      return mine ? state - ones : state;
    };
  }
}
