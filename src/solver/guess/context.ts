import type { Budget } from '../odds/budget.ts';
import { CLUE, SAFE, UNDECIDED, type Knowledge, type Supposition } from '../odds/knowledge.ts';
import { analyze, type Analysis } from '../odds/analysis.ts';
import { firstBit, offsetOf } from '../odds/mask.ts';

const STEPS_TO_SUPPOSE = 1000;

/** Chances that differ by less than this are equal. */
export const ROUNDING = 1e-9;

/** An analyzed position, with the questions that choosing a guess asks of it. */
export class GuessContext {
  readonly knowledge: Knowledge;
  readonly analysis: Analysis;
  readonly budget: Budget;
  /** It keeps its value while `knowledge` supposes more. */
  readonly decidedCount: number;
  /** Each cell's chance of a mine. It is 1 off the board too, since nothing there can be dug. */
  readonly risks: number[];
  /** The undecided cells that touch a clue, and those that touch none. */
  readonly frontier: number[] = [];
  readonly interior: number[] = [];
  readonly isInterior: boolean[];
  private ranked?: number[];

  constructor(knowledge: Knowledge, analysis: Analysis, budget: Budget) {
    const { state } = knowledge;
    this.knowledge = knowledge;
    this.analysis = analysis;
    this.budget = budget;
    this.decidedCount = knowledge.decided.length;
    this.risks = new Array<number>(state.length).fill(NaN);
    this.isInterior = new Array<boolean>(state.length).fill(false);
    for (const { cells, chance } of analysis.components.flatMap((component) => component.groups)) {
      for (const cell of cells) this.risks[cell] = chance;
      this.frontier.push(...cells);
    }
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] !== UNDECIDED) {
        this.risks[cell] = state[cell] === CLUE || state[cell] === SAFE ? 0 : 1;
      } else if (Number.isNaN(this.risks[cell])) {
        this.risks[cell] = analysis.interiorChance;
        this.isInterior[cell] = true;
        this.interior.push(cell);
      }
    }
  }

  /** Interior cells are equally safe. Those with the fewest interior neighbours tell the most. */
  get rankedInterior(): readonly number[] {
    return (this.ranked ??= this.bySafety(this.interior)
      .map((cell) => [
        cell,
        this.undecidedAround(cell).filter((next) => this.isInterior[next]).length,
      ])
      .sort((a, b) => a[1] - b[1])
      .map(([cell]) => cell));
  }

  /** Those of the cells in view that may be safe, safest first. */
  bySafety(cells: readonly number[]): number[] {
    const { risks, knowledge } = this;
    return cells
      .filter((cell) => risks[cell] < 1 && !knowledge.unseen.has(cell))
      .sort((a, b) => risks[a] - risks[b]);
  }

  undecidedAround(cell: number): number[] {
    const { around, stride } = this.knowledge;
    const cells: number[] = [];
    for (let rest = around[cell]; rest !== 0; rest &= rest - 1) {
      cells.push(cell + offsetOf(firstBit(rest), stride));
    }
    return cells;
  }

  /**
   * Calls `visit` with the chance of a supposition and the position in which it holds, unless it
   * is impossible. Returns false, without calling it, if the budget runs out.
   */
  suppose(supposition: Supposition, visit: (chance: number, after: Analysis) => void): boolean {
    const { knowledge, budget, analysis } = this;
    if (!budget.spend(STEPS_TO_SUPPOSE + knowledge.state.length)) return false;
    const reached = knowledge.suppose(supposition, () => {
      const after = analyze(knowledge, budget);
      if (!('exact' in after)) return true;
      if (after.exact) visit(Math.exp(after.logLayouts - analysis.logLayouts), after);
      return after.exact;
    });
    return reached ?? true;
  }
}
