import type { Budget } from '../odds/budget.ts';
import { CLUE, SAFE, UNDECIDED, type Knowledge, type Supposition } from '../odds/knowledge.ts';
import { survey, type Survey } from '../odds/survey.ts';
import { firstBit, offsetOf } from '../odds/window.ts';

const STEPS_TO_IMAGINE = 1000;

/** A surveyed position, with the questions that choosing a guess asks of it. */
export class View {
  readonly knowledge: Knowledge;
  readonly found: Survey;
  readonly budget: Budget;
  /** These two keep their values while `knowledge` supposes more. */
  readonly minesLeft: number;
  readonly decidedCount: number;
  /** Each site's chance of a mine. It is 1 off the board too, since nothing there can be dug. */
  readonly risks: number[];
  /** The undecided sites that touch a clue, and those that touch none. */
  readonly frontier: number[] = [];
  readonly inland: number[] = [];
  readonly isInland: boolean[];

  constructor(knowledge: Knowledge, found: Survey, budget: Budget) {
    const { state } = knowledge;
    this.knowledge = knowledge;
    this.found = found;
    this.budget = budget;
    this.minesLeft = knowledge.minesLeft;
    this.decidedCount = knowledge.decided.length;
    this.risks = new Array<number>(state.length).fill(NaN);
    this.isInland = new Array<boolean>(state.length).fill(false);
    for (const { sites, chance } of found.parts.flatMap((part) => part.groups)) {
      for (const site of sites) this.risks[site] = chance;
      this.frontier.push(...sites);
    }
    for (let site = 0; site < state.length; site++) {
      if (state[site] !== UNDECIDED) {
        this.risks[site] = state[site] === CLUE || state[site] === SAFE ? 0 : 1;
      } else if (Number.isNaN(this.risks[site])) {
        this.risks[site] = found.inlandChance;
        this.isInland[site] = true;
        this.inland.push(site);
      }
    }
  }

  /** Those of the sites that may be safe, safest first. */
  bySafety(sites: readonly number[]): number[] {
    const { risks } = this;
    return sites.filter((site) => risks[site] < 1).sort((a, b) => risks[a] - risks[b]);
  }

  undecidedAround(site: number): number[] {
    const { around, stride } = this.knowledge;
    const sites: number[] = [];
    for (let rest = around[site]; rest !== 0; rest &= rest - 1) {
      sites.push(site + offsetOf(firstBit(rest), stride));
    }
    return sites;
  }

  /**
   * Shows `look` the position in which a supposition holds, and the chance that it does, unless it
   * cannot. Returns false, having shown nothing, if the budget does not reach.
   */
  imagine(supposition: Supposition, look: (chance: number, after: Survey) => void): boolean {
    const { knowledge, budget, found } = this;
    if (!budget.spend(STEPS_TO_IMAGINE + knowledge.state.length)) return false;
    const reached = knowledge.suppose(supposition, () => {
      const after = survey(knowledge, budget);
      if (!('exact' in after)) return true;
      if (after.exact) look(Math.exp(after.logLayouts - found.logLayouts), after);
      return after.exact;
    });
    return reached ?? true;
  }
}
