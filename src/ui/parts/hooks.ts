import { useSelector } from '@xstate/react';
import { minesLeft, type Game, type Position } from '../../core/game.ts';
import type { Messages } from '../../locales/languages.ts';
import { readClock } from '../../machine/clock.ts';
import { boardOf } from '../../machine/context.ts';
import type { Hint } from '../../solver/answers.ts';
import type { MinesweeperCommand } from '../game/commands.ts';
import { useScreen, useGame, useHydration, type GameValue } from '../game/context.ts';
import { findControl, type MinesweeperActions } from '../game/handle.ts';
import { selectScreen, type Screen } from '../game/selectors.ts';
import type { Tick } from '../game/ticker.ts';

/** What `useMinesweeper` selects from. */
export interface MinesweeperState {
  readonly screen: Screen;
  /** Paused by the player, by a dialog or by a hidden tab. */
  readonly paused: boolean;
  /** The game on the board, with its mines. In a review it is the whole game. */
  readonly game: Game | null;
  readonly assisted: boolean;
  /** The number of moves made on the board that a review is showing. Null outside a review. */
  readonly reviewStep: number | null;
  /** The position that `openPosition` opened, while it is showing. */
  readonly position: Position | null;
  /** The hint, "why?" or review's proof whose answer is showing. */
  readonly hint: Hint | null;
  readonly cursor: number;
  /** The mine counter. Null when there is no board. */
  readonly minesLeft: number | null;
  /** What the clock shows. While it runs, this changes once a second. */
  readonly elapsedMs: number;
  /** The game's texts in the language in use, as a `<BoardView>` of your own takes them. */
  readonly messages: Partial<Messages>;
  /** Whether `run(command)` would do something. Call it inside the selector. */
  readonly can: (command: MinesweeperCommand) => boolean;
}

/** Reads the game around this component, which renders again only when the selected value changes. */
export function useMinesweeper<Value>(
  selector: (state: MinesweeperState) => Value,
  isEqual?: (a: Value, b: Value) => boolean,
): Value {
  const game = useGame();
  const value = useSelector(game.ticker, (tick) => selector(stateOf(tick, game)), isEqual);
  const first = useHydration();
  return first ? selector(stateOf({ snapshot: first.snapshot, at: 0 }, game)) : value;
}

/** The handle of the game around this component. It is the same object on every render. */
export const useMinesweeperActions = (): MinesweeperActions => useScreen().handle;

function stateOf({ snapshot, at }: Tick, options: GameValue): MinesweeperState {
  const { game, details, moment, position, advice, cursor, clock } = snapshot.context;
  const board = boardOf(snapshot.context);
  return {
    screen: selectScreen(snapshot),
    paused: snapshot.hasTag('paused'),
    game,
    assisted: details.assisted,
    reviewStep: moment && moment.moves.length,
    position,
    hint: advice.hintShown === 'answer' ? advice.hint : null,
    cursor,
    // Counting flags reads every cell, so it is done only for a selector that asks.
    get minesLeft() {
      return (board && minesLeft(board)) ?? null;
    },
    elapsedMs: moment ? (moment.moves.at(-1)?.ms ?? 0) : readClock(clock, at),
    messages: options.t.messages,
    can: (command) => findControl(command, snapshot, options)?.canRun() ?? false,
  };
}
