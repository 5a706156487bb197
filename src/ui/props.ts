import type { ComponentPropsWithoutRef } from 'react';
import type { Attempt, AttemptDetails, Game, Grade, Position, Rules, Size } from '../core/index.ts';
import type { Locale, Messages } from '../i18n/index.ts';
import type { Keymap } from './keys/keymap.ts';

/** The page's colours. The board is the same in both. `auto` follows the system. */
export type Theme = 'auto' | 'light' | 'dark';

/** What the player can change from inside the game. Each is also a prop. */
export interface Settings {
  /** The default is the browser's language. */
  readonly locale?: Locale;
  readonly theme?: Theme;
  /** The rules for new games. A game in progress keeps its own. */
  readonly rules?: Partial<Rules>;
  /** Keys that replace the usual ones, such as `{ flag: ['w'] }`. */
  readonly keymap?: Partial<Keymap>;
}

/** A game to open: one from `createGame` or `readFile`, or one that a callback handed out. */
export type GameToOpen = Game & Partial<AttemptDetails>;

/** A control of the host's, shown among the game's own. */
export interface HostCommand {
  readonly label: string;
  /** A letter that runs it at the grade prompt, unless the game uses that letter there. */
  readonly key?: string;
  /** Where it is offered. The menu is on every screen. */
  readonly places: readonly ('gradeSelect' | 'result' | 'menu')[];
  readonly onSelect: () => void;
}

/** What XState calls an inspector: a function or an observer of inspection events. */
export type Inspector = ((event: never) => void) | { readonly next?: (event: never) => void };

/** The props of `<Minesweeper>`. None is needed. Any other goes to the root element. */
export interface MinesweeperProps extends Settings, ComponentPropsWithoutRef<'div'> {
  /** Skips the grade prompt, once. */
  readonly defaultGrade?: Grade;
  /** Opens this game at the start, in place of the grade prompt. */
  readonly defaultGame?: GameToOpen;
  /** Texts that replace those of the language in use. */
  readonly messages?: Partial<Messages>;
  readonly commands?: readonly HostCommand[];
  /** A game began, or changed by a move or an undo, or became assisted. */
  readonly onGameChange?: (game: Attempt) => void;
  /** A move won or lost the game. */
  readonly onGameEnd?: (game: Attempt) => void;
  /** The player put the board away, by answering the "again?" prompt with yes or no. */
  readonly onGameLeave?: (game: Attempt) => void;
  /** The player answered no, and the farewell is showing. */
  readonly onExit?: () => void;
  /** The player changed a setting. Receives all the settings in force. */
  readonly onSettingsChange?: (settings: Settings) => void;
  /** Follows the game's machine. It can be added or removed at any time. */
  readonly inspect?: Inspector;
}

/** What `ref` gives. */
export interface MinesweeperHandle {
  /** Moves the keyboard into the game. */
  focus(): void;
  /** Deals a new board: of this grade or size, else of the last size, else asks for a grade. */
  newGame(size?: Grade | Size): void;
  /** Replaces the game. With `review`, goes straight to its review. */
  openGame(game: GameToOpen, options?: { readonly review?: boolean }): void;
  /** Shows a position that has no layout, for its odds and hints. */
  openPosition(position: Position): void;
  /** The game on the board, with the cursor and clock as they are this instant. */
  getGame(): Attempt | null;
}
