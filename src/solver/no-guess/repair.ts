import type { Random } from '../../core/random.ts';
import { OPEN, PROVED_MINE, UNDECIDED, type Trial } from './trial.ts';

/** How many of the clues that have been stuck the longest compete for the smallest repair. */
const SHORTLIST = 4;

/** What a repair costs, besides 1 for each mine that it moves. */
const COST = {
  /** For each pair of touching mines that it makes. Without this, boards come out clumped. */
  clumping: 0.25,
  /** For filling a clue with mines, which can wall the player in; more after each dead end. */
  filling: 0.5,
  fillingPerDeadEnd: 0.25,
};

/** Ways out of a dead end to try before taking one that loses ground. */
const PATIENCE = 40;

/** Blind draws before a pick falls back on listing what qualifies. */
const BLIND_DRAWS = 24;

/** Moves mines where a trial is stuck, until it is not. */
export class Repairer {
  private readonly trial: Trial;
  /** The spots that may hold a mine. */
  private readonly free: readonly number[];
  private readonly random: Random;
  private deadEnds = 0;

  constructor(trial: Trial, free: readonly number[], random: Random) {
    this.trial = trial;
    this.free = free;
    this.random = random;
  }

  /** Pauses after each layout that fails. Ends once one is played from the first dig to the end. */
  *repair(): Generator<void> {
    const { trial } = this;
    for (;;) {
      if (!this.settleClue()) {
        if (yield* this.leaveDeadEnd()) return;
      } else if (trial.solve() && trial.play(this.layout())) {
        return;
      }
      yield;
    }
  }

  /**
   * Makes the undecided neighbours of a stuck clue all safe or all mines, by trading with other
   * undecided spots. No earlier deduction depends on those, so the trial can go on from where it
   * is. Fails when there is no such clue, or nothing to trade with.
   */
  private settleClue(): boolean {
    const { trial } = this;
    const { isMine, known } = trial;
    let best = { spots: [] as number[], moved: [] as number[], cost: Infinity };
    for (const clue of this.stuckClues()) {
      const spots = trial.undecidedAround(clue);
      for (const fill of [false, true]) {
        if (spots.length > (fill ? trial.minesLeft : trial.safeLeft)) continue;
        const moved = spots.filter((spot) => isMine[spot] !== Number(fill));
        const cost = this.costOf(moved, fill);
        if (cost < best.cost) best = { spots, moved, cost };
      }
    }
    for (const spot of best.moved) {
      const partner = this.pick(
        (other) =>
          known[other] === UNDECIDED &&
          isMine[other] !== isMine[spot] &&
          !best.spots.includes(other),
      );
      trial.flip(spot);
      trial.flip(partner);
    }
    return best.cost < Infinity;
  }

  private costOf(moved: readonly number[], fill: boolean): number {
    const crowding = moved.reduce((sum, spot) => sum + this.trial.crowding(spot), 0);
    if (!fill) return moved.length - COST.clumping * crowding;
    const walls = COST.filling + COST.fillingPerDeadEnd * this.deadEnds;
    return moved.length + COST.clumping * crowding + walls;
  }

  /**
   * The trial is walled in by mines, or left with a coin toss. Either way a mine must move to or
   * from ground already won, so the play starts again; a move that loses ground is taken back.
   */
  private *leaveDeadEnd(): Generator<void, boolean> {
    const { trial, random } = this;
    const { safeLeft } = trial;
    const layout = this.layout();
    const routes = this.routes(layout);
    this.deadEnds++;
    for (let tries = 1; ; tries++) {
      const [from, to] = routes[random(routes.length)].map((spots) => spots[random(spots.length)]);
      if (trial.play(layout.with(layout.indexOf(from), to))) return true;
      if (trial.safeLeft <= safeLeft || tries === PATIENCE) return false;
      yield;
    }
  }

  /** The kinds of move that can end a dead end: the spots to take a mine from, and to put it on. */
  private routes(layout: number[]): [from: number[], to: number[]][] {
    const { isMine, known, undecided } = this.trial;
    const wall = layout.filter((spot) => known[spot] === PROVED_MINE && undecided[spot] !== 0);
    const hiddenMines = layout.filter((spot) => known[spot] === UNDECIDED);
    const hiddenSafe = this.free.filter((spot) => known[spot] === UNDECIDED && !isMine[spot]);
    const open = this.free.filter((spot) => known[spot] === OPEN);
    const routes: [number[], number[]][] = [
      [wall, hiddenSafe],
      [wall, open],
      [hiddenMines, open],
      [layout, hiddenSafe],
    ];
    return routes.filter(([from, to]) => from.length > 0 && to.length > 0);
  }

  private layout(): number[] {
    const { isMine } = this.trial;
    return this.free.filter((spot) => isMine[spot] === 1);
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
  private pick(qualifies: (spot: number) => boolean): number {
    const { free, random } = this;
    for (let draw = 0; draw < BLIND_DRAWS; draw++) {
      const spot = free[random(free.length)];
      if (qualifies(spot)) return spot;
    }
    const all = free.filter(qualifies);
    return all[random(all.length)];
  }
}
