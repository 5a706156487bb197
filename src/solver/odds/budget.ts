/** The work allowed to one call, in steps. A step is about one multiplication and addition. */
export const DEFAULT_BUDGET = 20_000_000;

/** Work is counted, not timed, so the same position gets the same answer on every machine. */
export class Budget {
  left: number;

  constructor(steps: number) {
    this.left = steps;
  }

  /** Takes the steps if they are there, and tells whether they were. */
  spend(steps: number): boolean {
    if (steps > this.left) return false;
    this.left -= steps;
    return true;
  }

  /** Takes steps that are already done, or cannot be left undone. This may overdraw the budget. */
  charge(steps: number): void {
    this.left -= steps;
  }
}
