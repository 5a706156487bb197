import type { Game, Position } from '../../core/game.ts';

/** What a reader finds in a file. */
export type Content = ({ readonly game: Game } | { readonly position: Position }) & {
  readonly player?: string;
  readonly minesMoved?: boolean;
};
