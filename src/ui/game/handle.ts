import type { Attempt } from '../../core/attempt.ts';
import { checkChoice, checkInteger, checkObject } from '../../core/errors.ts';
import { MOVE_TYPES, type Move, type Position } from '../../core/game.ts';
import { wholeSize } from '../../core/position.ts';
import { checkCell, type Grade, type Size } from '../../core/size.ts';
import { attemptOf, boardOf } from '../../machine/context.ts';
import { checkedGame, checkedPosition, checkedSize } from './check-game.ts';
import { ENTRIES, newGame, type MinesweeperCommand } from './commands.ts';
import { controlsFor, type Control, type ControlOptions } from './controls.ts';
import { randomId } from '../kit/ids.ts';
import type { GameToOpen } from './props.ts';
import type { Snapshot } from './selectors.ts';
import type { Ticker } from './ticker.ts';

/** What `ref` and `useMinesweeperActions` give. A bad argument throws and changes nothing. */
export interface MinesweeperActions {
  /** Moves the keyboard into the game. */
  focus(): void;
  /** Deals a new board: of this grade or size, else of the last size, else asks for a grade. */
  newGame(size?: Grade | Size): void;
  /** Replaces the game. With `review`, goes straight to its review, at `step` moves if given. */
  openGame(game: GameToOpen, options?: { readonly review?: boolean; readonly step?: number }): void;
  /**
   * Shows a position that has no layout, with its odds. With `answer` it shows a safe cell and its
   * proof instead, and with `cell` what is known of that cell.
   */
  openPosition(
    position: Position,
    options?: { readonly answer?: boolean; readonly cell?: number },
  ): void;
  /** The game on the board, with the cursor and clock as they are this instant. */
  getGame(): Attempt | null;
  /** Does what the command's key or button does. If the screen has neither, nothing happens. */
  run(command: MinesweeperCommand): void;
  /** Makes a move on `cell`, or at the cursor. If the screen takes no moves, nothing happens. */
  play(move: { readonly type: Move['type']; readonly cell?: number }): void;
  /** Makes the game on the board assisted, so that it sets no record. */
  markAssisted(): void;
}

/** The handle reads the game's options at each call, so that it can stay the same object for good. */
export function createHandle(
  getOptions: () => ControlOptions & { readonly ticker: Ticker },
): MinesweeperActions {
  const send: ControlOptions['send'] = (request) => getOptions().send(request);
  const snapshot = (): Snapshot => getOptions().actor.getSnapshot();
  return {
    focus: () => getOptions().focus(),
    newGame(wanted) {
      const board = boardOf(snapshot().context);
      const size = wanted ?? (board && wholeSize(board));
      if (size) send(newGame(checkedSize(size, 'The grade'), getOptions().rules));
      else send({ type: 'restart.yes' });
    },
    openGame(given, { review, step } = {}) {
      const game = checkedGame(given, 'game');
      if (step !== undefined) checkInteger('invalid-game', 'step', step, 0, game.moves.length);
      send({ type: 'game.open', game, review, step, id: randomId() });
    },
    openPosition(given, { answer, cell } = {}) {
      const position = checkedPosition(given);
      if (cell !== undefined) checkCell(position, cell);
      send({ type: 'position.open', position });
      if (!answer && cell === undefined) return;
      send({ type: 'odds.toggle' });
      send(cell === undefined ? { type: 'hint.answer' } : { type: 'hint.why', cell });
    },
    getGame() {
      const at = getOptions().ticker.now();
      const { context } = snapshot();
      return context.game && attemptOf(context, at);
    },
    run: (command) => findControl(command, snapshot(), getOptions())?.run(),
    play(move) {
      checkObject('invalid-move', 'The move', move);
      const { type, cell } = move;
      checkChoice('invalid-move', 'move.type', type, MOVE_TYPES);
      const board = boardOf(snapshot().context);
      if (board && cell !== undefined) checkCell(board, cell, 'move.cell');
      send({ type: 'cell.play', move: type, cell });
    },
    markAssisted: () => send({ type: 'game.assist' }),
  };
}

/** The control of that name, if the screen has one. */
export function findControl(
  command: MinesweeperCommand,
  snapshot: Snapshot,
  options: ControlOptions,
): Control | undefined {
  checkChoice('invalid-command', 'The command', command, [
    ...new Set(ENTRIES.map(({ name }) => name)),
  ]);
  return controlsFor(snapshot, options).find(({ name }) => name === command);
}
