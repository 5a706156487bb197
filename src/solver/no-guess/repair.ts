import type { Random } from '../../core/random.ts';
import { PROVED_MINE, UNDECIDED, type Trial } from './trial.ts';

/** How many of the clues that have been stuck the longest compete for the smallest repair. */
const SHORTLIST = 4;

/** Blind draws before a pick falls back on listing what qualifies. */
const BLIND_DRAWS = 24;

/** Moves mines where a trial is stuck. */
export class Repairer {
  private readonly trial: Trial;
  /** The spots that may hold a mine. */
  private readonly free: Int32Array;
  private readonly random: Random;

  constructor(trial: Trial, free: Int32Array, random: Random) {
    this.trial = trial;
    this.free = free;
    this.random = random;
  }

  /**
   * Makes the undecided neighbours of a stuck clue all safe or all mines, by trading with other
   * undecided spots. No earlier deduction depends on those, so the trial can go on from where it
   * is. Fails when there is no such clue, or nothing to trade with.
   */
  settleClue(): boolean {
    const { trial } = this;
    const { isMine, known, minesLeft, safeLeft } = trial;
    const crowded = minesLeft * this.free.length > (minesLeft + safeLeft) * trial.size.mineCount;
    const options = this.stuckClues().flatMap((clue) => {
      const spots = trial.undecidedAround(clue);
      const mines = spots.filter((spot) => isMine[spot]);
      const safe = spots.filter((spot) => !isMine[spot]);
      return [
        ...(safeLeft >= spots.length
          ? [{ spots, moved: mines, cost: mines.length + (crowded ? 0.5 : 0) }]
          : []),
        ...(minesLeft >= spots.length
          ? [{ spots, moved: safe, cost: safe.length + (crowded ? 0 : 0.5) }]
          : []),
      ];
    });
    if (options.length === 0) return false;
    const { spots, moved } = options.reduce((best, next) => (next.cost < best.cost ? next : best));
    for (const spot of moved) {
      const partner = this.pick(
        (other) =>
          known[other] === UNDECIDED && isMine[other] !== isMine[spot] && !spots.includes(other),
      );
      trial.flip(spot);
      trial.flip(partner as number);
    }
    return true;
  }

  /**
   * A layout that differs in what the trial had already decided, so it must be played anew. Walled
   * in, it loses a mine of the wall; with a coin toss left, one of those mines goes elsewhere.
   */
  shake(): Int32Array {
    const { trial } = this;
    const { isMine, known } = trial;
    const walledIn = this.stuckClues().length === 0;
    const from = walledIn
      ? this.pick(
          (spot) =>
            known[spot] === PROVED_MINE && trial.undecided[spot] !== 0 && trial.touchesOpen(spot),
        )
      : this.pick((spot) => known[spot] === UNDECIDED && isMine[spot] === 1);
    const to = this.pick((spot) => !isMine[spot] && (known[spot] === UNDECIDED) === walledIn);
    const layout = this.free.filter((spot) => isMine[spot]);
    if (from !== undefined && to !== undefined) layout[layout.indexOf(from)] = to;
    return layout;
  }

  private stuckClues(): number[] {
    const { opened, openedCount, undecided } = this.trial;
    const clues = [];
    for (let age = 0; age < openedCount && clues.length < SHORTLIST; age++) {
      if (undecided[opened[age]] !== 0) clues.push(opened[age]);
    }
    return clues;
  }

  /** One of the free spots that qualify, each as likely as the next. */
  private pick(qualifies: (spot: number) => boolean): number | undefined {
    const { free, random } = this;
    for (let draw = 0; draw < BLIND_DRAWS; draw++) {
      const spot = free[random(free.length)];
      if (qualifies(spot)) return spot;
    }
    const all = free.filter(qualifies);
    return all.length > 0 ? all[random(all.length)] : undefined;
  }
}
