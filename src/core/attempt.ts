import type { Game } from './game.ts';

/** What is known of a player's attempt at a board, besides the game itself. */
export interface AttemptDetails {
  /** Stays the same through undo and reload. A retry of the board gets a new one. */
  readonly id: string;
  readonly cursor: number;
  /** The clock's reading. */
  readonly elapsedMs: number;
  /** A hint, the odds or undo was used, or the layout had been seen before. */
  readonly assisted: boolean;
  /** The host's own label for where the board came from. It follows the board into retries. */
  readonly origin?: string;
  /** The game comes from a program that moves mines during play, so its guesses cannot be judged. */
  readonly minesMoved?: boolean;
}

/** A game with everything needed to pick it up again, as plain JSON. */
export interface Attempt extends Game, AttemptDetails {}
