// A puzzle rating by Glickman's Glicko system, with each puzzle as an opponent of known strength.

/** A first try at a puzzle of known difficulty. */
export interface RatedTry {
  /** In ms since 1970. */
  readonly at: number;
  readonly found: boolean;
  readonly difficulty: number;
  /** The chance, below 1, that a blind pick would have been right. */
  readonly luck: number;
}

export const FIRST_RATING = 800;
const LEAST_RATING = 100;
/** How unsure a rating is at first, and at best. The more unsure, the further a try moves it. */
const DEVIATION = { most: 200, least: 70 };
/** How much less sure a day without puzzles makes it. This is Glicko's `c`. */
const DAILY_DRIFT = 20;
const DAY_MS = 86_400_000;
const Q = Math.LN10 / 400;

/** The rating after each of the tries, which are oldest first. */
export function ratingsAfter(tries: readonly RatedTry[]): number[] {
  let rating = FIRST_RATING;
  let variance = DEVIATION.most ** 2;
  return tries.map(({ at, found, difficulty, luck }, index) => {
    const days = (at - (tries[index - 1]?.at ?? at)) / DAY_MS;
    variance = Math.min(variance + DAILY_DRIFT ** 2 * days, DEVIATION.most ** 2);
    const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
    variance = Math.max(
      1 / (1 / variance + Q ** 2 * expected * (1 - expected)),
      DEVIATION.least ** 2,
    );
    // The correction for guessing of multiple-choice tests: blind picks score 0 on average.
    const score = found ? 1 : -luck / (1 - luck);
    rating = Math.max(rating + Q * variance * (score - expected), LEAST_RATING);
    return Math.round(rating);
  });
}
