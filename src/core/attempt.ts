import type { Game } from './game.ts';

/** Where a board came from, unless the game dealt it. `date` is such as `2026-03-14`. */
export type Source =
  /** `late`: it was played after its day, and so is not that day's result. */
  | { readonly kind: 'daily'; readonly date: string; readonly late?: true }
  | { readonly kind: 'link' }
  | { readonly kind: 'file' };

/** How often the player dug, marked and chorded, including the presses that changed nothing. */
export interface Clicks {
  readonly left: number;
  readonly right: number;
  readonly chord: number;
}

/** What is known of a player's attempt at a board, besides the game itself. */
export interface AttemptDetails {
  /** Stays the same through undo and reload. A retry of the board gets a new one. */
  readonly id: string;
  readonly cursor: number;
  /** The clock's reading. */
  readonly elapsedMs: number;
  /** A hint, the odds or undo was used, or the layout had been seen before. */
  readonly assisted: boolean;
  /** It follows the board into retries. */
  readonly source?: Source;
  /** Somebody else's game. It can be reviewed, and playing on in it begins a new attempt. */
  readonly owner?: 'other';
  /** The player paused or quit, so the game reopens paused or at the "again?" prompt. */
  readonly interrupted?: 'paused' | 'quit';
  /** Absent if some of the game's moves were made where clicks were not counted. */
  readonly clicks?: Clicks;
  /** The game comes from a program that moves mines during play, so its guesses cannot be judged. */
  readonly minesMoved?: boolean;
}

/** A game with everything needed to pick it up again, as plain JSON. */
export interface Attempt extends Game, AttemptDetails {}

/** Separates a game from the details that came with it. Details that are undefined are left out. */
export function splitAttempt(attempt: Game & Partial<AttemptDetails>): {
  game: Game;
  details: Partial<AttemptDetails>;
} {
  // prettier-ignore
  const {
    id, cursor, elapsedMs, assisted, source, owner, interrupted, clicks, minesMoved, ...game
  } = attempt;
  const details = Object.entries(attempt).filter(
    ([name, value]) => !(name in game) && value !== undefined,
  );
  return { game, details: Object.fromEntries(details) };
}
