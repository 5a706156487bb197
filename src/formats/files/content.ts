import type { Clicks } from '../../core/attempt.ts';
import type { Game, Position } from '../../core/game.ts';

/** A file, and what it says if it is text. */
export interface FileData {
  readonly bytes: Uint8Array;
  readonly text: string;
}

/** A symbol of a typed board that can be read in several ways. Its cells have the likeliest. */
export interface UnclearSymbol {
  readonly symbol: string;
  readonly meanings: Position['cells'];
  readonly cells: readonly number[];
}

/** What a reader finds in a file. */
export type Content = (
  | { readonly game: Game }
  | { readonly position: Position; readonly unclear?: readonly UnclearSymbol[] }
) & {
  readonly player?: string;
  readonly minesMoved?: boolean;
  readonly clicks?: Clicks;
};
