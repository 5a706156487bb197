import type { Position } from '../../core/game.ts';
import type { Hint } from '../answers.ts';
import { cluesByCell, cluesLinkedTo, coveredBy, isFull, type Clue } from './clues.ts';
import { KnownMines } from './known-mines.ts';
import { Prover, type Claim, type Total } from './prover.ts';

/** A claim, and the open cells that prove it. */
export type Proof = Claim & Pick<Hint, 'clues' | 'keyClues' | 'provedMines'>;

/** The arrangements that one search may look at: a few tenths of a second. */
const BUDGET = 150_000;

/** How many claims have their proofs trimmed and compared. */
const RIVALS = { severalClues: 12, mineTotal: 3 };

/**
 * Finds short proofs of what the odds show to be certain. It searches with the mines that single
 * clues prove taken off the board, which breaks the frontier into small parts, then cites clues for
 * the mines that it relied on. When the budget runs out, a proof is longer but no less sound.
 */
export class ProofSearch {
  private readonly position: Position;
  private readonly clues: ReadonlyMap<number, Clue>;
  private readonly plainMines: KnownMines;
  private readonly reduced: readonly Clue[];
  private readonly touching: Map<number, Clue[]>;

  constructor(position: Position, clues: readonly Clue[]) {
    this.position = position;
    this.clues = new Map(clues.map((clue) => [clue.cell, clue]));
    this.plainMines = new KnownMines(position, clues);
    this.reduced = clues.flatMap(({ cell, mines, covered }) => {
      const rest = covered.filter((next) => !this.plainMines.has(next));
      return rest.length > 0
        ? { cell, mines: mines - covered.length + rest.length, covered: rest }
        : [];
    });
    this.touching = cluesByCell(this.reduced);
  }

  /** Proofs without the mine total, for those claims that need the smallest ring of clues. */
  fromClues(claims: readonly Claim[]): Proof[] {
    const prover = new Prover(BUDGET);
    let open = claims;
    for (let reach = 8; open.length > 0 && !prover.exhausted; reach *= 2) {
      const proofs: Proof[] = [];
      const wider: Claim[] = [];
      for (const claim of open) {
        if (proofs.length === RIVALS.severalClues || prover.exhausted) break;
        const ring = cluesLinkedTo(claim.cell, this.touching, reach);
        if (prover.proves(ring, claim)) {
          proofs.push(this.complete(prover, claim, prover.trim(ring, claim)));
        } else if (ring.length === reach) {
          wider.push(claim);
        }
      }
      if (proofs.length > 0) return proofs;
      open = wider;
    }
    return [];
  }

  /** Proofs with the mine total for the first few claims, which must all be certain. */
  fromTotal(claims: readonly Claim[]): Proof[] {
    const prover = new Prover(BUDGET);
    const { cells, mineCount } = this.position;
    const total = {
      mines: mineCount,
      cells: cells.filter((shown) => typeof shown !== 'number').length,
    };
    const taken = this.plainMines.cells.length;
    const rest = { mines: total.mines - taken, cells: total.cells - taken };
    return claims
      .slice(0, RIVALS.mineTotal)
      .map((claim) => this.complete(prover, claim, prover.trim(this.reduced, claim, rest), total));
  }

  /** Adds to `core` the clues for the mines that were taken off, and trims once more. */
  private complete(prover: Prover, claim: Claim, core: readonly Clue[], total?: Total): Proof {
    const { plainMines } = this;
    const coreCells = new Set(core.map(({ cell }) => cell));
    const reliedOn = total
      ? plainMines.cells
      : coveredBy(this.whole([...coreCells])).filter((cell) => plainMines.has(cell));
    const kept = prover.trim(this.whole(plainMines.cite([...coreCells], reliedOn)), claim, total);

    const reaches = ({ covered }: Clue): number => Number(covered.includes(claim.cell));
    const key = kept
      .filter(({ cell }) => coreCells.has(cell))
      .sort((a, b) => reaches(a) - reaches(b));
    const proved = new Set(coveredBy(kept.filter(isFull)));
    return {
      ...claim,
      clues: kept.map(({ cell }) => cell),
      keyClues: key.map(({ cell }) => cell),
      provedMines: coveredBy(key).filter((cell) => proved.has(cell)),
    };
  }

  private whole(cells: readonly number[]): Clue[] {
    return cells.flatMap((cell) => this.clues.get(cell) ?? []);
  }
}
