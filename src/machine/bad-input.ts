// An error in an action would stop the actor for good, so guards refuse these events first.
import { MOVE_TYPES, type Position } from '../core/game.ts';
import { replay } from '../core/play.ts';
import { checkShape } from '../core/position.ts';
import { checkSeed } from '../core/random.ts';
import { completeRules } from '../core/rules.ts';
import { checkSize } from '../core/size.ts';
import { timeOf, type GameEvent } from './events.ts';

export const isCellOf = (board: Position | null, cell: number): boolean =>
  board !== null && Number.isInteger(cell) && cell in board.cells;

/** Whether the event names a size, seed, game, position, move or cell that cannot be. */
export function isBadInput(event: GameEvent, board: Position | null): boolean {
  if (!Number.isFinite(timeOf(event))) return true;
  switch (event.type) {
    case 'game.new':
      return throws(() => {
        checkSize(event.size);
        checkSeed(event.seed);
        completeRules(event.rules);
      });
    case 'game.open': {
      const { game, step = 0 } = event;
      if (!isBoard(game) || !Array.isArray(game.moves) || !Number.isInteger(step)) return true;
      if (!game.rules || throws(() => replay(game, game.moves))) return true;
      return !isCellOf(game, game.cursor ?? 0);
    }
    case 'position.open':
      return !isBoard(event.position);
    case 'cell.play':
      return !MOVE_TYPES.includes(event.move) || !isCellOf(board, event.cell ?? 0);
    case 'hint.why':
      return !isCellOf(board, event.cell ?? 0);
    case 'deal.retry':
      return !Number.isSafeInteger(event.seed);
    case 'review.seek':
      return !Number.isInteger(Math.min(event.step, Number.MAX_SAFE_INTEGER));
    default:
      return false;
  }
}

const isBoard = (board: Position): boolean => !throws(() => checkShape(board));

function throws(check: () => void): boolean {
  try {
    check();
    return false;
  } catch {
    return true;
  }
}
