import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import type { InspectionEvent, Observer } from 'xstate';
import type { RenderCell } from '../../board/Cell.tsx';
import type { Attempt, AttemptDetails } from '../../core/attempt.ts';
import type { Game } from '../../core/game.ts';
import type { Rules } from '../../core/rules.ts';
import type { Grade } from '../../core/size.ts';
import type { Language, Messages } from '../../locales/languages.ts';
import { gameMachine } from '../../machine/machine.ts';
import type { Technique } from '../../solver/proofs/proof.ts';
import type { Features } from './commands.ts';
import type { Screen } from './selectors.ts';
import type { Settings, Theme } from './settings.ts';

/** A game to open: one from `createGame` or `readFile`, or one that a callback handed out. */
export type GameToOpen = Game & Partial<AttemptDetails>;

/** A control of the host's, shown among the game's own. */
export interface HostCommand {
  readonly label: string;
  /** A second line, which makes it a tile at the grade prompt. */
  readonly detail?: string;
  /** The heading that it stands under in the menu. */
  readonly group?: string;
  /** A letter that runs it at the grade prompt, unless the game uses that letter there. */
  readonly key?: string;
  /** Where it is offered. The menu is on every screen. */
  readonly places: readonly ('gradeSelect' | 'result' | 'menu')[];
  readonly onSelect: () => void;
}

/** What the host adds to the grade prompt. */
export interface HomeContent {
  /** A name or logo, in place of "Minesweeper". */
  readonly heading?: ReactNode;
  /** In ms. A grade that is left out reads "Not won yet". */
  readonly bestTimes?: { readonly [Name in Grade]?: number };
}

/** What the host has to say about a result. */
export interface ResultNote {
  /** The `id` of the game that `onGameEnd` received. The note shows with no other game. */
  readonly gameId: string;
  /** One short line, such as "3 wins in a row". */
  readonly text: string;
  /** The win is a best time, and is celebrated as one. */
  readonly best?: boolean;
}

/** What XState calls an inspector: a function or an observer of inspection events. */
export type Inspector = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

/** The props of `<Minesweeper>` and `<Root>`. None is needed. Any other goes to the root element. */
export interface MinesweeperProps extends Omit<Settings, 'theme'>, ComponentPropsWithoutRef<'div'> {
  /** `inherit` follows the host's `color-scheme`, and takes the choice out of the settings. */
  readonly theme?: Theme | 'inherit';
  /** Rules that the player cannot change. They come before `rules`. */
  readonly fixedRules?: Partial<Rules>;
  readonly features?: Features;
  /** A further language. It is in force unless `locale` is set, by you or by the player. */
  readonly language?: Language;
  /** Skips the grade prompt, once. */
  readonly defaultGrade?: Grade;
  /** Opens this game at the start, in place of the grade prompt. */
  readonly defaultGame?: GameToOpen;
  /** Texts that replace those of the language in use. */
  readonly messages?: Partial<Messages>;
  /** Draws a cell's content. Keep its identity stable: a new function redraws every cell. */
  readonly renderCell?: RenderCell;
  readonly commands?: readonly HostCommand[];
  readonly home?: HomeContent;
  readonly resultNote?: ResultNote;
  /** `gameMachine.provide({…})`, with your own actions, delays or solver. It is read once. */
  readonly machine?: typeof gameMachine;
  /** A game began, changed by a move or an undo, became assisted, or was paused, quit or resumed. */
  readonly onGameChange?: (game: Attempt) => void;
  /** A move won or lost the game. */
  readonly onGameEnd?: (game: Attempt) => void;
  /** The player put the board away, by answering the "again?" prompt with yes or no. */
  readonly onGameLeave?: (game: Attempt) => void;
  /** The player answered no, and the farewell is showing. */
  readonly onExit?: () => void;
  /** Another screen is showing or, in a review, another move. */
  readonly onScreenChange?: (screen: Screen, reviewStep: number | null) => void;
  /** Makes a technique's name in a hint or review a button. `reduced`: known mines were taken off first. */
  readonly onTechnique?: (technique: Technique, details: { readonly reduced: boolean }) => void;
  /** The player changed a setting. Receives all the settings in force. */
  readonly onSettingsChange?: (settings: Settings) => void;
  /** Follows the game's machine. It can be added or removed at any time. */
  readonly inspect?: Inspector;
}
