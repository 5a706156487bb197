import { Draft } from './draft.ts';
import { checkObject, MinewiseError, quote } from './errors.ts';
import { createGame, type Game, type GameSetup, type Move } from './game.ts';

/** The board reducer. A move that changes nothing returns the same game and is not recorded. */
export function play(game: Game, move: Move): Game {
  checkObject('invalid-game', 'The game', game);
  if (!Array.isArray(game.cells) || !Array.isArray(game.moves)) {
    throw new MinewiseError('invalid-game', 'The game has no cells or moves: use createGame.');
  }
  const draft = new Draft(game);
  draft.apply(move);
  return draft.finish();
}

/** Builds a game anew from its setup and `moves`. Any game serves as its own setup. */
export function replay(setup: GameSetup | Game, moves: readonly Move[]): Game {
  const draft = new Draft(createGame(setup as GameSetup));
  if (!Array.isArray(moves)) {
    throw new MinewiseError('invalid-move', `moves must be an array, not ${quote(moves)}.`);
  }
  // Flags placed before the first dig may happen to match the mines that it went on to lay.
  const firstDig = moves.findIndex((move) => move?.type === 'dig');
  moves.forEach((move, index) => draft.apply(move, index >= firstDig));
  return draft.finish();
}

/** The safe cell that the game was, or is meant to be, started from. */
export function firstCellOf(game: Game): number | undefined {
  const cell = game.moves.find((move) => move.type === 'dig')?.cell ?? game.firstCell;
  return cell === undefined || game.mines?.includes(cell) ? undefined : cell;
}
