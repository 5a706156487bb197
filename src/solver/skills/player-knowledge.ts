import type { Game, Position } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import type { Odds } from '../answers.ts';
import { mineProbabilities } from '../odds/index.ts';
import { findProof, type Found } from '../proofs/find-proof.ts';
import { conclusionsOf } from '../proofs/frontier.ts';
import { proveCell } from '../proofs/index.ts';
import type { Technique } from '../proofs/proof.ts';
import { squareAround } from '../proofs/square.ts';
import { levelOf } from '../proofs/techniques.ts';
import { isUnavoidableFiftyFifty } from '../review/fifty-fifty.ts';

/** A safe cell this many steps from a guess, or fewer, was in front of the player's eyes. */
const NEARBY = 3;
/** A proof from one or two numbers at a time, and the mines that the player knows. */
const EASY = { flags: 'all', maxLevel: 2, nearbyLevel: 2 } as const;

/** What a move showed, with all the cells that the same reasoning settles. */
export interface Verdict {
  readonly outcome: 'found' | 'missedSafeCell' | 'provedMine' | 'wrongFlag';
  readonly technique: Technique;
  /** The cell that the technique settles. */
  readonly cell: number;
  readonly safe: readonly number[];
  readonly mines: readonly number[];
  /** This step has been missed before. It counts once. */
  readonly isRepeat?: boolean;
  /** After a guess: how many finds of each technique such a guess brings by luck, for each miss. */
  readonly luck?: Luck;
}

export type Luck = Partial<Record<Technique, number>>;

/**
 * What the player's moves show that they have worked out. A step counts once, however many moves
 * follow from it, and whether or not the player flags its mines.
 */
export class PlayerKnowledge {
  readonly position: Position;
  private readonly cells: Position['cells'][number][];
  private readonly knownSafe = new Set<number>();
  private readonly missed = new Set<number>();
  private knownOdds: Odds | undefined;

  constructor({ width, height, mineCount }: Game) {
    this.cells = new Array<'hidden'>(width * height).fill('hidden');
    this.position = { width, height, mineCount, cells: this.cells };
  }

  /** Flags change no odds, so these hold until more cells are seen. */
  get odds(): Odds {
    return (this.knownOdds ??= mineProbabilities(this.position));
  }

  see(shown: Game['cells']): void {
    this.knownOdds = undefined;
    for (let cell = 0; cell < shown.length; cell++) {
      if (typeof shown[cell] === 'number') this.cells[cell] = shown[cell];
    }
  }

  learn({ safe, mines }: Verdict): void {
    for (const cell of mines) this.cells[cell] = 'flag';
    for (const cell of safe) this.knownSafe.add(cell);
  }

  flag(cell: number, isMine: boolean): Verdict | undefined {
    if (this.cells[cell] === 'flag') return undefined;
    const found = this.prove(cell);
    if (isMine) return found && verdictOf('found', found);
    if (!found && this.isUnavoidable(cell)) return undefined;
    return this.miss('wrongFlag', found ?? this.stepNear(cell, () => true), cell);
  }

  /** A dig opens one cell and a chord several. It is as hard as the hardest of them. */
  open(targets: readonly number[], loses: boolean): Verdict | undefined {
    let hardest: Found | undefined;
    for (const cell of targets) {
      if (this.knownSafe.has(cell) || hardest?.proof.safe.includes(cell)) continue;
      const found = this.prove(cell);
      if (!found && this.isUnavoidable(cell)) return undefined;
      if (!found) return this.miss('missedSafeCell', this.safeCellInsteadOf(cell, loses), cell);
      if (!found.proof.safe.includes(cell)) return this.miss('provedMine', found, cell);
      if (found.proof.level > (hardest?.proof.level ?? 0)) hardest = found;
    }
    return hardest && verdictOf('found', hardest);
  }

  /** A coin toss that no number can ever settle may as well be taken at once. */
  private isUnavoidable(cell: number): boolean {
    return isUnavoidableFiftyFifty(this.position, this.odds.probabilities, cell);
  }

  private miss(
    outcome: Verdict['outcome'],
    found: Found | undefined,
    guess: number,
  ): Verdict | undefined {
    if (!found) return undefined;
    // Nobody can be expected to find a proof that is too long to show.
    if (found.proof.tooLong) return undefined;
    const isRepeat = this.missed.has(found.cell);
    for (const cell of [...found.proof.safe, ...found.proof.mines]) this.missed.add(cell);
    const luck = this.luckNear(guess, outcome === 'wrongFlag');
    return { ...verdictOf(outcome, this.firstObstacle(found)), isRepeat, luck };
  }

  /** A proof is named after its last hard step, but it is the first that stopped the player. */
  private firstObstacle(found: Found): Found {
    const { steps, level } = found.proof;
    const hard = steps.filter((step) => levelOf(step) === level);
    if (level === 1 || hard.length < 2) return found;
    const { safe, mines } = conclusionsOf(hard[0]);
    return this.prove(safe[0] ?? mines[0]) ?? found;
  }

  /**
   * A guess that lands on a provable cell looks like a find. No single move can be told apart, but
   * their number can: a guess among the cells near here is a find so often for each time it is not.
   */
  private luckNear(guess: number, isFlag: boolean): Luck {
    const { position, cells } = this;
    const isChoice = (cell: number): boolean =>
      cells[cell] === 'hidden' &&
      !this.knownSafe.has(cell) &&
      neighbours(position, cell).some((next) => typeof cells[next] === 'number');
    if (!isChoice(guess)) return {};
    const { probabilities } = this.odds;
    const near = squareAround(position, guess, NEARBY).filter(isChoice);
    const finds = near.filter((cell) => probabilities[cell] === Number(isFlag));
    const luck: Luck = {};
    for (const cell of finds) {
      const technique = this.prove(cell)?.proof.technique;
      if (technique) luck[technique] = (luck[technique] ?? 0) + 1 / (near.length - finds.length);
    }
    return luck;
  }

  /** Easy cells that wait elsewhere are not missed, unless the guess ends the game. */
  private safeCellInsteadOf(guess: number, loses: boolean): Found | undefined {
    if (!this.odds.probabilities.includes(0)) return undefined;
    const wanted = (_: number, mine: boolean): boolean => !mine;
    const nearby = this.stepNear(guess, wanted);
    if (nearby) return nearby;
    const { position, odds } = this;
    const found = findProof(position, { near: guess, nearbyLevel: 1, wanted, flags: 'all', odds });
    return found && (loses || found.proof.level > 1) ? found : undefined;
  }

  private stepNear(
    near: number,
    will: (cell: number, mine: boolean) => boolean,
  ): Found | undefined {
    const cells = squareAround(this.position, near, NEARBY);
    const wanted = (cell: number, mine: boolean): boolean =>
      will(cell, mine) && cells.includes(cell);
    // A search that finds nothing goes through the whole board, so the odds are asked first.
    const { probabilities } = this.odds;
    const isThere = cells.some((cell) => {
      const risk = probabilities[cell];
      return (risk === 0 || risk === 1) && will(cell, risk === 1);
    });
    if (!isThere) return undefined;
    return findProof(this.position, { ...EASY, near, wanted }) ?? undefined;
  }

  private prove(cell: number): Found | undefined {
    const { position } = this;
    const plain = this.byOneNumber(cell);
    if (plain) return plain;
    const risk = this.odds.probabilities[cell];
    if (risk !== 0 && risk !== 1) return undefined;
    const easy = findProof(position, { ...EASY, near: cell, wanted: (other) => other === cell });
    if (easy) return easy;
    const proof = proveCell(position, cell, this.odds);
    return proof ? { proof, cell } : undefined;
  }

  /** Most moves follow from one neighbour, and need no look at the rest of the board. */
  private byOneNumber(cell: number): Found | undefined {
    const { position, cells } = this;
    if (cells[cell] === 'flag') return undefined;
    for (const number of neighbours(position, cell)) {
      const shown = cells[number];
      if (typeof shown !== 'number') continue;
      const around = neighbours(position, number);
      const hidden = around.filter((next) => cells[next] === 'hidden');
      const need = shown - around.filter((next) => cells[next] === 'flag').length;
      if (need !== 0 && need !== hidden.length) continue;
      const [safe, mines] = need === 0 ? [hidden, []] : [[], hidden];
      const technique = need === 0 ? 'all-safe' : 'all-mines';
      return { cell, proof: { technique, level: 1, safe, mines, known: [], steps: [] } };
    }
    return undefined;
  }
}

function verdictOf(outcome: Verdict['outcome'], { proof, cell }: Found): Verdict {
  const { technique, safe, mines, known } = proof;
  return { outcome, technique, cell, safe, mines: [...mines, ...known] };
}
