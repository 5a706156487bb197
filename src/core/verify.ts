import type { Attempt } from './attempt.ts';
import { checkObject, MinewiseError, quote } from './errors.ts';
import type { Game, GameSetup, Move } from './game.ts';
import { neighbours } from './grid.ts';
import { replay } from './play.ts';

/** What a server knows besides the board that it dealt. */
export interface VerifyOptions {
  /** The time between dealing the board and receiving the game. No game can have taken longer. */
  readonly maxElapsedMs?: number;
  /** The fastest pace of moves that is believed, over the whole game. The default is 30. */
  readonly maxMovesPerSecond?: number;
}

/** Moves that may come at once: keys pressed while a no-guess board is dealt are played together. */
const BURST = 10;

/**
 * Plays a submitted game's moves on the board that the server dealt, and gives the game that
 * results. Nothing else in the submission is trusted. Throws `wrong-board` if the moves or the
 * claimed outcome belong to another board, and `impossible-time` if the times cannot be true.
 */
export function verifyGame(
  submitted: Pick<Attempt, 'moves' | 'elapsedMs'> & Partial<Pick<Attempt, 'status' | 'mines'>>,
  dealt: GameSetup | Game,
  options: VerifyOptions = {},
): Game {
  checkObject('invalid-game', 'The submitted game', submitted);
  const game = replay(dealt, submitted.moves);
  const { status = game.status, mines = game.mines } = submitted;
  const refuse = (cause: string): MinewiseError => new MinewiseError('wrong-board', cause);
  if (JSON.stringify(mines) !== JSON.stringify(game.mines)) {
    throw refuse('The game has other mines than the board that was dealt.');
  }
  // A game records no idle move, and none after its end.
  if (game.moves.length !== submitted.moves.length) {
    throw refuse('Some of the moves do nothing on the board that was dealt.');
  }
  if (status !== game.status) {
    throw refuse(`The game claims to be ${quote(status)}, but its moves leave it ${game.status}.`);
  }
  checkTimes(game, submitted.elapsedMs, options);
  return game;
}

function checkTimes(game: Game, elapsedMs: number, options: VerifyOptions): void {
  const { moves } = game;
  const { maxElapsedMs = Infinity, maxMovesPerSecond = 30 } = options;
  const refuse = (cause: string): MinewiseError => new MinewiseError('impossible-time', cause);
  const early = moves.findIndex((move, index) => index > 0 && move.ms < moves[index - 1].ms);
  if (early >= 0) throw refuse(`Move ${early + 1} is timed before the move that it follows.`);

  const lastMs = moves.at(-1)?.ms ?? 0;
  if (!Number.isFinite(elapsedMs) || elapsedMs < lastMs) {
    throw refuse(`elapsedMs is ${quote(elapsedMs)}, but the last move is at ${lastMs} ms.`);
  }
  if (elapsedMs > maxElapsedMs) {
    throw refuse(`elapsedMs is ${elapsedMs}, but the board was dealt ${maxElapsedMs} ms ago.`);
  }
  // Moves made before the board is seen take no time, but only a forger wins by them.
  const unseen = game.status === 'won' ? 1 : BURST + moves.findIndex(({ type }) => type === 'dig');
  const presses = moves.filter((move, index) => !isSamePress(game, moves[index - 1], move)).length;
  if (game.status !== 'ready' && presses > unseen + (maxMovesPerSecond * lastMs) / 1000) {
    throw refuse(`${presses} moves in ${lastMs} ms is faster than anyone plays.`);
  }
}

/** One press on a number can flag all the cells around it. */
function isSamePress(game: Game, before: Move | undefined, move: Move): boolean {
  if (before?.type !== 'flag' || move.type !== 'flag' || before.ms !== move.ms) return false;
  const touchesBoth = (cell: number): boolean =>
    typeof game.cells[cell] === 'number' && neighbours(game, cell).includes(before.cell);
  return neighbours(game, move.cell).some(touchesBoth);
}
