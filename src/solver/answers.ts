import type { Position } from '../core/game.ts';
import type { GameMetrics } from '../core/metrics.ts';
import type { Proof } from './proofs/proof.ts';
import type { Walkthrough } from './walkthrough/slides.ts';

/** Each cell's chance of holding a mine. */
export interface Odds {
  /** False when the work budget ran out: the figures are estimates, but 0 and 1 are still proved. */
  readonly exact: boolean;
  /** Null for an open or unseen cell. Exactly 0 or 1 only for a certainty. */
  readonly probabilities: readonly (number | null)[];
  /** The share of cells taken to be mines, if the total is missing or the board goes on. */
  readonly assumedDensity?: number;
}

/** What `explain` is to prove. */
export interface ExplainOptions {
  /** Among equally simple steps, take the nearest to this cell. */
  readonly near?: number;
  /** Prove this cell, however many steps that takes. */
  readonly cell?: number;
  /** Go on to a safe cell, through the mines that it needs. For players who do not flag. */
  readonly safeOnly?: boolean;
}

/** What kind of hint is wanted. With `cell`, the hint is what is known of that cell. */
export interface HintOptions extends ExplainOptions {
  /** Where the numbers alone prove nothing, take the flags to be right. */
  readonly trustFlags?: boolean;
}

/** The next step, and why. */
export interface Hint {
  readonly kind: 'safe' | 'mine' | 'guess';
  readonly cell: number;
  /** The cell's chance of holding a mine. */
  readonly risk: number;
  /** False when the work budget ran out, so a guess's risk is an estimate. */
  readonly exact: boolean;
  /** `cell` is safe and the player has flagged it. */
  readonly wrongFlag: boolean;
  /** The proof of `cell`. Null for a guess. */
  readonly proof: Proof | null;
  /** With `trustFlags`: the hint holds only if these flags, which nothing proves, are right. */
  readonly assumedFlags?: readonly number[];
  /** With `trustFlags`, for a guess: the flags cannot all be right, though no one is proved wrong. */
  readonly flagsConflict?: true;
  /** For a guess whose risk assumes a density: see `Odds`. */
  readonly assumedDensity?: number;
  /** For a guess: what the position lacks that could make a cell in view certain, if anything. */
  readonly couldHelp?: 'total' | 'moreBoard';
}

/** Why a best guess is better than the cell of lowest risk. */
export interface GuessReason {
  /**
   * - `endgame`: the rest of the game was searched in full, and no dig wins more often.
   * - `unavoidable`: no number can ever settle it, so the risk must be taken some time.
   * - `progress`: what it can reveal is likely to be worth the extra risk.
   */
  readonly kind: 'endgame' | 'unavoidable' | 'progress';
  readonly lowestRisk: number;
}

/** What it takes to explain a hint to a player. */
export interface HintExplanation {
  /** The proof, laid out as slides. Absent for a guess. */
  readonly walkthrough?: Walkthrough;
  /** Present for a best guess that is not the safest. */
  readonly guessReason?: GuessReason;
}

/** A hint with its explanation. */
export interface ExplainedHint extends HintExplanation {
  readonly hint: Hint;
}

/** What the game asks about a position: a hint, the odds or both. */
export interface AdviceQuestion {
  readonly position: Position;
  readonly hint: HintOptions | null;
  readonly odds: boolean;
}

/** The answer to an `AdviceQuestion`. */
export interface AdviceAnswer extends HintExplanation {
  readonly hint: Hint | null;
  readonly odds: Odds | null;
}

/** One move, judged from what was visible before it. */
export interface MoveReview {
  /** `mark` is a flag or a question mark, which risks nothing. */
  readonly verdict: 'safe' | 'forcedGuess' | 'needlessGuess' | 'provedMine' | 'mark';
  /** The chance that the move would hit a mine. */
  readonly risk: number;
  /** The lowest risk of any covered cell at that moment. */
  readonly bestRisk: number;
  /** False when the work budget ran out, so the risks are estimates. */
  readonly exact: boolean;
  /** A forced guess with over 10 points more risk than the best guess had. It is a mistake. */
  readonly poorGuess?: true;
  /** Safer cells were there, but this was a 50/50 that no number could ever settle. No mistake. */
  readonly unavoidable?: true;
}

/** A move that is worth a second look. */
export interface KeyMoment {
  /** Its index in the game's moves. */
  readonly move: number;
  /** The first four are mistakes. */
  readonly kind:
    'missedSafeCell' | 'provedMine' | 'wrongFlag' | 'poorGuess' | 'forcedGuess' | 'longThink';
  /** The time since the move before. */
  readonly thinkMs: number;
  /** The safe cell, the mine, the flag or the better guess; else the cell that was played. */
  readonly cell: number;
  /** The proof of `cell`, from what was visible before the move, if it has one. */
  readonly proof?: Proof;
}

/** A whole game, judged. */
export interface Review {
  /** One for each of the game's moves. */
  readonly moves: readonly MoveReview[];
  /** The chance of surviving all the risks that were taken. */
  readonly survival: number;
  readonly metrics: GameMetrics;
  /**
   * Every mistake and guess, and the three longest thinks, in the order of play. The last one of a
   * lost game says why it was lost.
   */
  readonly keyMoments: readonly KeyMoment[];
}
