import type { Attempt, AttemptDetails } from '../core/attempt.ts';
import type { Game, Move, Position } from '../core/game.ts';
import type { Rules } from '../core/rules.ts';
import type { Size } from '../core/size.ts';
import type { Direction, Reach } from './cursor.ts';

/** What the player or the host asks for. `id` names the attempt that the event begins. */
export type Request =
  | { type: 'game.new'; size: Size; rules?: Partial<Rules>; seed: number; id: string }
  | { type: 'game.open'; game: Game & Partial<AttemptDetails>; review?: boolean; id: string }
  | { type: 'game.retry'; id: string }
  | { type: 'game.pause' }
  | { type: 'game.resume' }
  | { type: 'game.quit' }
  | { type: 'player.away' }
  | { type: 'player.back' }
  /** Acts on the cursor's cell, or on `cell`, to which the cursor then moves. */
  | { type: 'cell.play'; move: Move['type']; cell?: number }
  | { type: 'move.undo' }
  | { type: 'cursor.move'; direction: Direction; reach?: Reach }
  | { type: 'cursor.put'; cell: number }
  | { type: 'cursor.look' }
  | { type: 'hint.next' }
  | { type: 'odds.toggle' }
  | { type: 'deal.retry'; seed: number }
  | { type: 'deal.ordinary' }
  | { type: 'restart.yes' }
  | { type: 'restart.no' }
  | { type: 'review.open' }
  /** Shows the board as it was after `step` moves. */
  | { type: 'review.seek'; step: number }
  | { type: 'review.play' }
  | { type: 'review.playOn'; id: string }
  | { type: 'position.open'; position: Position };

/** Transitions are pure, so a request carries its time: `at`, in ms on any steady clock. */
export type GameEvent = (Request & { at: number }) | OwnEvent;

/** What the machine sends to itself. */
type OwnEvent = { type: 'work.progress'; share: number } | { type: 'review.moved' };

/** What the machine tells its listeners, each once per occurrence. */
export type GameEmitted =
  { type: 'game.changed' | 'game.ended' | 'game.left'; game: Attempt } | { type: 'game.closed' };
