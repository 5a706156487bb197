import { isFlagged, type Position } from '../../core/game.ts';
import { isFull, type Clue } from './clues.ts';

/** How hard a deduction feels. Two clues together are harder than a few of one clue each. */
export const EFFORT = { oneClue: 1, twoClues: 4, severalClues: 8 } as const;

/** The share of its effort that a mine still costs once the player has flagged it. */
const FLAGGED_SHARE = 0.25;

interface KnownMine {
  readonly effort: number;
  /** Equally easy sets of open cells, each of which proves it. */
  readonly proofs: (readonly number[])[];
}

/** The mines proved so far, and what proves each. Flags prove nothing; they only save effort. */
export class KnownMines {
  private readonly position: Position;
  private readonly known = new Map<number, KnownMine>();

  /** Starts with the mines that a single clue proves. */
  constructor(position: Position, clues: readonly Clue[]) {
    this.position = position;
    for (const { cell, covered } of clues.filter(isFull)) {
      const proof = [cell];
      for (const mine of covered) this.add(mine, EFFORT.oneClue, proof);
    }
  }

  get cells(): number[] {
    return [...this.known.keys()];
  }

  has(cell: number): boolean {
    return this.known.has(cell);
  }

  add(mine: number, effort: number, proof: readonly number[]): void {
    const before = this.known.get(mine);
    if (!before || effort < before.effort) this.known.set(mine, { effort, proofs: [proof] });
    else if (effort === before.effort) before.proofs.push(proof);
  }

  /** What it takes the player to see that all of `mines` are mines. */
  effortFor(mines: readonly number[]): number {
    return mines.reduce((sum, mine) => {
      const effort = this.known.get(mine)?.effort ?? Infinity;
      const flagged = isFlagged(this.position.cells[mine]);
      return sum + (flagged ? (effort - EFFORT.oneClue) * FLAGGED_SHARE : effort);
    }, 0);
  }

  /** `clues`, and few others that prove `mines`: each mine takes the proof that serves the most. */
  cite(clues: readonly number[], mines: readonly number[]): number[] {
    const proofsOf = (mine: number): KnownMine['proofs'] => this.known.get(mine)?.proofs ?? [];
    const uses = new Map<readonly number[], number>();
    for (const proof of mines.flatMap(proofsOf)) uses.set(proof, (uses.get(proof) ?? 0) + 1);
    const cited = new Set(clues);
    const price = (proof: readonly number[]): number =>
      proof.filter((clue) => !cited.has(clue)).length / (uses.get(proof) ?? 1);
    // The mines with the least choice go first, since their proofs may serve the others.
    for (const proofs of mines.map(proofsOf).sort((a, b) => a.length - b.length)) {
      const best = proofs.reduce((a, b) => (price(b) < price(a) ? b : a));
      for (const clue of best) cited.add(clue);
    }
    return [...cited].sort((a, b) => a - b);
  }
}
