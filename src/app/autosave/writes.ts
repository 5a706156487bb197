import { isOver, type Attempt } from 'minewise/core';
import { makeSave } from 'minewise/formats';
import type { GivenGame } from '../storage/merge.ts';
import { discardPending, writePending } from '../storage/pending.ts';
import { dateOf } from '../storage/dates.ts';
import { dailyDateOf, isLateDaily } from '../storage/saves.ts';
import type { Store } from '../storage/store.ts';

/** A game on this tab's board, and how far the store has kept up with it. */
export interface Tracked {
  /** Ties it to its queued saves. A game that is opened again gets a new key. */
  readonly key: number;
  readonly game: Attempt;
  /** The moves that it last had in common with the store. */
  readonly base?: string;
  readonly isStored: boolean;
}

export interface Save extends GivenGame {
  readonly kind: 'save';
  readonly key: number;
  /** The game had ended before this change. */
  readonly isUndo: boolean;
}

/** One entry of the queue. */
export type Write =
  | Save
  /** With `unlessUndecided`, the game stays for as long as that date has no daily result. */
  | { readonly kind: 'discard'; readonly game: Attempt; readonly unlessUndecided?: string }
  /** The player has been shown this game's mines. */
  | { readonly kind: 'reveal'; readonly game: Attempt }
  /** Only takes in the pending games. */
  | { readonly kind: 'flush' };

/** The store has a later state of the game on the board, which the tab should show instead. */
export interface LaterCopy {
  readonly game: Attempt;
  /** `undo`: the player undid an old loss, in a game that had already gone on from there. */
  readonly cause: 'moves' | 'undo' | 'clock' | 'assisted';
}

/** A clock that is ahead by less than this is not worth redrawing the game for. */
const CLOCK_TOLERANCE_MS = 1000;

export const movesOf = (game: Attempt): string => makeSave(game).moves;

/** The write that stores a game, unless there is nothing to store. */
export function saveOf({ key, game, base, isStored }: Tracked, isUndo: boolean): Save | undefined {
  if (game.owner === 'other' || (isOver(game) && movesOf(game) === base)) return undefined;
  if (!isStored && game.moves.length === 0) return undefined;
  const date = dailyDateOf(game);
  const isLate = date && isOver(game) && isLateDaily(game);
  const stored: Attempt = isLate ? { ...game, source: { kind: 'daily', date, late: true } } : game;
  return { kind: 'save', key, game: stored, savedAt: Date.now(), base, isUndo };
}

/** The writes that remove the unfinished ones of these games, which the player has given up. */
export function discardsOf(games: readonly Tracked[], successor?: Attempt): Write[] {
  return games
    .filter(({ game, isStored }) => isStored && !isOver(game) && !game.owner)
    .map(({ game }) => {
      const date = dailyDateOf(game);
      // A daily board has one try that counts, so it waits for the player until its day is over.
      const waits =
        date && date >= dateOf(new Date()) && date !== (successor && dailyDateOf(successor));
      return { kind: 'discard', game, unlessUndecided: waits ? date : undefined };
    });
}

/** Does in localStorage what the database has refused. */
export function writeLocally(store: Store, write: Write): void {
  if (write.kind === 'save') writePending(store, write);
  if (write.kind === 'discard' && !write.unlessUndecided) discardPending(store, write.game.id);
}

/** How the kept copy is ahead of the one that was saved, if it is. */
export function leadOf(kept: Attempt, { game, isUndo }: Save): LaterCopy['cause'] | undefined {
  if (kept.id !== game.id || movesOf(kept) !== movesOf(game)) return isUndo ? 'undo' : 'moves';
  if (kept.elapsedMs > game.elapsedMs + CLOCK_TOLERANCE_MS) return 'clock';
  return kept.assisted && !game.assisted ? 'assisted' : undefined;
}
