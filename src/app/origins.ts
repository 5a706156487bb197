// The page's values for `Attempt.origin`. A board that the game dealt has none.

/** A board from a link, played here. */
export const LINKED = 'link';

/** Anything from a file, or somebody's whole game from a link. It never enters the history. */
export const IMPORTED = 'imported';

export const dailyOrigin = (date: string): string => `daily ${date}`;

/** The date, such as `2026-03-14`, of the daily board that has this origin. */
export const dailyDateOf = (origin = ''): string | undefined =>
  /^daily (\d{4}-\d\d-\d\d)$/.exec(origin)?.[1];
