import type { AttemptDetails } from '../core/attempt.ts';
import type { Game, Move, Position } from '../core/game.ts';
import type { Rules } from '../core/rules.ts';
import type { Size } from '../core/size.ts';
import type { Direction, Reach } from '../core/cursor.ts';

/** A press on the cursor's cell, or on `cell`, to which the cursor then moves. */
export interface Click {
  readonly move: Move['type'];
  readonly cell?: number;
  /** On a number whose covered neighbours must all be mines, a dig or chord flags them. */
  readonly flagChord?: boolean;
}

/** A game to open. With `review` it opens in its review, after `step` moves if that is given. */
export interface OpenOptions {
  readonly game: Game & Partial<AttemptDetails>;
  readonly review?: boolean;
  readonly step?: number;
  /** For a game that has no id of its own. */
  readonly id: string;
}

/** The game's own dialogs. */
export type DialogName = 'menu' | 'help' | 'settings' | 'otherSizes' | 'language';

/** What the player or the host asks for. `id` names the attempt that the event begins. */
export type Request =
  | { type: 'game.new'; size: Size; rules?: Partial<Rules>; seed: number; id: string }
  | ({ type: 'game.open' } & OpenOptions)
  /** Brings back the game in progress that `game.new` replaced. */
  | { type: 'game.restore' }
  /** Makes the game assisted, as when its layout has been seen elsewhere. */
  | { type: 'game.assist' }
  | { type: 'game.retry'; id: string }
  | { type: 'game.pause' }
  | { type: 'game.resume' }
  | { type: 'game.quit' }
  | { type: 'player.away' }
  | { type: 'player.back' }
  /** Asks for one of the game's own dialogs, or for none. */
  | { type: 'dialog.choose'; name: DialogName | null }
  /** Any dialog, the game's or the host's, has opened. */
  | { type: 'dialog.open' }
  | { type: 'dialog.close' }
  | ({ type: 'cell.play' } & Click)
  | { type: 'move.undo' }
  | { type: 'cursor.move'; direction: Direction; reach?: Reach }
  | { type: 'cursor.put'; cell: number }
  | { type: 'cursor.look' }
  | { type: 'hint.next' }
  /** Goes straight to the hint's answer. */
  | { type: 'hint.answer' }
  /** Asks what is known of `cell`, or of the cursor's. */
  | { type: 'hint.why'; cell?: number }
  /** Begins or ends the wait for the player to pick a cell for `hint.why`. */
  | { type: 'hint.choose' }
  /** Shows the next slide of a proof, or the one before. */
  | { type: 'hint.step'; by: 1 | -1 }
  | { type: 'odds.toggle' }
  | { type: 'deal.retry'; seed: number }
  | { type: 'deal.ordinary' }
  | { type: 'restart.yes' }
  | { type: 'restart.no' }
  | { type: 'review.open' }
  /** Shows the board as it was after `step` moves. */
  | { type: 'review.seek'; step: number }
  | { type: 'review.play' }
  /** Changes to the next playback speed. */
  | { type: 'review.speed' }
  | { type: 'review.playOn'; id: string }
  | { type: 'position.open'; position: Position }
  /** Asks why `can()` is false for a request. The answer is the context's `feedback`. */
  | { type: 'refusal.explain'; request: string };
