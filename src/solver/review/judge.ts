import type { Position } from '../../core/game.ts';
import type { MoveReview, Odds } from '../answers.ts';
import { bestMove } from '../guess/index.ts';
import { chanceAllSafe, mineProbabilities } from '../odds/index.ts';
import { isUnavoidableFiftyFifty } from './fifty-fifty.ts';

/** A forced guess is poor if its risk is this much above that of the best guess. */
const POOR_GUESS_MARGIN = 0.1;
/** After so many searches in one game the safest cell stands in, as each can use a whole budget. */
const MAX_SEARCHES = 12;

/**
 * Judges the moves of one game in order. A cell once proved safe stays so, and marks change no
 * odds, so most moves need no new calculation.
 */
export class Judge {
  private readonly position: Position;
  private readonly provedSafe = new Set<number>();
  /** The proved safe cells that may still be covered. */
  private readonly unopened: number[] = [];
  private odds: (Odds & { readonly lowest: number }) | null = null;
  private guess: number | null = null;
  private searchesLeft = MAX_SEARCHES;

  /** `position` is the live board: call `boardChanged` whenever cells open on it. */
  constructor(position: Position) {
    this.position = position;
  }

  boardChanged(): void {
    const { unopened, position } = this;
    this.odds = this.guess = null;
    while (typeof position.cells[unopened[unopened.length - 1]] === 'number') unopened.pop();
  }

  /** Judges a move that opens `targets` at once: none for a mark, several for a chord. */
  judge(targets: readonly number[]): MoveReview {
    if (targets.length === 0) return { verdict: 'mark', risk: 0, ...this.best() };
    const unproved = (): number[] => targets.filter((cell) => !this.provedSafe.has(cell));
    if (unproved().length > 0) this.currentOdds();
    const risky = unproved();
    if (risky.length === 0) return { verdict: 'safe', risk: 0, bestRisk: 0, exact: true };

    const { probabilities, exact } = this.currentOdds();
    const { bestRisk } = this.best();
    const worst = Math.max(...risky.map((cell) => probabilities[cell] ?? 0));
    const risk =
      risky.length === 1 || worst === 1 ? worst : 1 - chanceAllSafe(this.position, risky);
    if (risk === 1) return { verdict: 'provedMine', risk, bestRisk, exact };
    const verdict = bestRisk === 0 ? 'needlessGuess' : 'forcedGuess';
    const review = { verdict, risk, bestRisk, exact } as const;
    if (bestRisk > 0 && risk - bestRisk <= POOR_GUESS_MARGIN) return review;
    if (risky.length === 1 && isUnavoidableFiftyFifty(this.position, probabilities, risky[0])) {
      return { ...review, unavoidable: true };
    }
    if (bestRisk === 0 || !exact) return review;
    const bestGuessRisk = probabilities[this.bestGuess()] ?? 0;
    return risk - bestGuessRisk > POOR_GUESS_MARGIN ? { ...review, poorGuess: true } : review;
  }

  /** The guess to set beside the player's, in a position with no safe cell. */
  bestGuess(): number {
    const { probabilities, lowest } = this.currentOdds();
    this.guess ??=
      this.searchesLeft-- > 0 ? bestMove(this.position) : probabilities.indexOf(lowest);
    return this.guess;
  }

  private best(): Pick<MoveReview, 'bestRisk' | 'exact'> {
    if (this.unopened.length > 0) return { bestRisk: 0, exact: true };
    const { lowest, exact } = this.currentOdds();
    return { bestRisk: lowest, exact: exact || lowest === 0 };
  }

  /** The odds of the board as it stands. */
  currentOdds(): Odds & { readonly lowest: number } {
    if (this.odds) return this.odds;
    const odds = mineProbabilities(this.position);
    let lowest = 1;
    odds.probabilities.forEach((risk, cell) => {
      if (risk === null) return;
      if (risk < lowest) lowest = risk;
      if (risk > 0 || this.provedSafe.has(cell)) return;
      this.provedSafe.add(cell);
      this.unopened.push(cell);
    });
    return (this.odds = { ...odds, lowest });
  }
}
