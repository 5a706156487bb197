import { checkChoice, checkInteger, checkObject } from '../../core/errors.ts';
import type { Attempt } from '../../core/attempt.ts';
import { MOVE_TYPES, type Move, type Position } from '../../core/game.ts';
import { wholeSize } from '../../core/position.ts';
import { checkCell, type Grade, type Size } from '../../core/size.ts';
import { attemptOf, boardOf } from '../../machine/context.ts';
import type { Control, ControlActions } from '../controls/control.ts';
import { controlsFor } from '../controls/controls.ts';
import type { GameToOpen } from '../props.ts';
import { selectControlState, type Snapshot } from '../selectors.ts';
import { checkedGame, checkedPosition, checkedSize } from './check-game.ts';
import { now, randomId } from './ids.ts';

// prettier-ignore
const COMMANDS = [
  'pause', 'resume', 'hint', 'odds', 'undo', 'quit', 'newBoard', 'restore', 'retry', 'review', 'yes', 'no',
  'play', 'nextMistake', 'playOn', 'back', 'searchAgain', 'allowGuessing', 'startAgain', 'look',
  'zoomIn', 'zoomOut', 'otherSizes', 'settings', 'help', 'menu',
  'why', 'nextStep', 'previousStep', 'findIt', 'showAnswer', 'playbackSpeed',
] as const;

/** Something that the player can do with a key or a button. */
export type MinesweeperCommand = (typeof COMMANDS)[number];

/**
 * What `ref` gives. A bad argument throws and changes nothing. The game's own handle has every
 * method, which the type `MinesweeperActions` says; a stand-in may leave out the optional ones.
 */
export interface MinesweeperHandle {
  /** Moves the keyboard into the game. */
  focus(): void;
  /** Deals a new board: of this grade or size, else of the last size, else asks for a grade. */
  newGame(size?: Grade | Size): void;
  /** Replaces the game. With `review`, goes straight to its review, at `step` moves if given. */
  openGame(game: GameToOpen, options?: { readonly review?: boolean; readonly step?: number }): void;
  /** Shows a position that has no layout, for its odds and hints. */
  openPosition(position: Position): void;
  /** The game on the board, with the cursor and clock as they are this instant. */
  getGame(): Attempt | null;
  /** Does what the command's key or button does. If the screen has neither, nothing happens. */
  run?(command: MinesweeperCommand): void;
  /** Makes a move on `cell`, or at the cursor. If the screen takes no moves, nothing happens. */
  play?(move: { readonly type: Move['type']; readonly cell?: number }): void;
  /** Makes the game on the board assisted, so that it sets no record. */
  markAssisted?(): void;
}

/** The handle with all its methods. `useMinesweeperActions` gives it, and a `ref` can hold it. */
export type MinesweeperActions = Required<MinesweeperHandle>;

/** The handle reads the actions at each call, so that it can stay the same object for good. */
export function createHandle(getActions: () => ControlActions): MinesweeperActions {
  const send: ControlActions['send'] = (request) => getActions().send(request);
  const snapshot = (): Snapshot => getActions().actor.getSnapshot();
  return {
    focus: () => getActions().focus(),
    newGame(wanted) {
      const board = boardOf(snapshot().context);
      const size = wanted ?? (board && wholeSize(board));
      if (size) getActions().newGame(checkedSize(size, 'The grade'));
      else send({ type: 'restart.yes' });
    },
    openGame(given, { review, step } = {}) {
      const game = checkedGame(given, 'game');
      if (step !== undefined) checkInteger('invalid-game', 'step', step, 0, game.moves.length);
      send({ type: 'game.open', game, review, step, id: randomId() });
    },
    openPosition(position) {
      send({ type: 'position.open', position: checkedPosition(position) });
    },
    getGame() {
      const at = getActions().ticker.now();
      const { context } = snapshot();
      return context.game && attemptOf(context, at);
    },
    run: (command) => findControl(command, snapshot(), getActions())?.run(),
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

/** Whether `run(command)` would do something. */
export function canRun(
  command: MinesweeperCommand,
  snapshot: Snapshot,
  actions: ControlActions,
): boolean {
  const control = findControl(command, snapshot, actions);
  return control?.request ? snapshot.can({ ...control.request, at: now() }) : Boolean(control);
}

function findControl(
  command: MinesweeperCommand,
  snapshot: Snapshot,
  actions: ControlActions,
): Control | undefined {
  checkChoice('invalid-command', 'The command', command, COMMANDS);
  return controlsFor(selectControlState(snapshot), actions).find(({ name }) => name === command);
}
