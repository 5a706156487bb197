import type { Settings } from 'minewise';
import type { Screen } from 'minewise/parts';
import type { Attempt, Position } from 'minewise/core';
import type { PuzzleLink } from '../../formats/puzzle-link.ts';
import type { DailyLink } from '../daily-link.ts';
import type { PictureRequest } from '../editor/read-picture.ts';
import type { Task } from '../learn/tasks.ts';
import type { Draft } from '../storage/draft.ts';
import type { TabView } from '../storage/tab.ts';
import type { Notice, Phrase } from '../texts/phrase.ts';

/** The dialogs that the menu opens. */
export type MenuDialog = 'records' | 'share' | 'open' | 'backup' | 'calendar';

export type Dialog =
  /** `game` is the one on the board as the dialog opened. */
  | { readonly name: MenuDialog; readonly game: Attempt | null }
  | {
      readonly name: 'confirmDelete' | 'confirmLeave' | 'reading';
    } /** `turn` goes up when something is opened in an editor that is showing already. */
  | { readonly name: 'position'; readonly turn: number }
  | { readonly name: 'importing'; readonly progress?: number }
  | {
      readonly name: 'message';
      readonly title: Phrase;
      readonly body: readonly Phrase[];
      readonly detail: readonly Phrase[];
    };

type PositionOpening =
  /** A position to study. It opens at its odds, or at its answer or the proof of one cell. */
  | {
      readonly kind: 'position';
      readonly position: Position;
      readonly asked?: TabView['asked'];
      /** What the editor starts from afterwards, if the position did not come from there. */
      readonly draft?: Draft;
    }
  /** A position for the player to enter, complete or correct. The default is the last one. */
  | { readonly kind: 'draft'; readonly draft?: Draft };

/** Everything that can be opened. */
export type OpenRequest =
  | PositionOpening
  | { readonly kind: 'link'; readonly content: string }
  /** A file or text that was picked, dropped or pasted. */
  | { readonly kind: 'input'; readonly content: Blob | string }
  /** A file that was picked as a backup, whatever it may hold. */
  | { readonly kind: 'backup'; readonly file: Blob }
  /** A screenshot to read again, where the player has put its grid. */
  | ({ readonly kind: 'picture' } & PictureRequest)
  /** Without a date, it is today's. */
  | ({ readonly kind: 'daily' } & Partial<DailyLink>)
  /** A new Junior board that needs only what the first course has taught. */
  | { readonly kind: 'junior' }
  /** A stored game as it now stands, or the review of its first ending. */
  | { readonly kind: 'resume' | 'review'; readonly id: string };

/** What a request turned out to be. */
export type Opening =
  | {
      readonly kind: 'game';
      readonly game: Attempt;
      readonly review?: boolean;
      /** It was read from the store. */
      readonly isStored?: boolean;
      /** Opening it shows the player where its mines are. */
      readonly revealsMines?: boolean;
      readonly player?: string;
      readonly timeToBeatMs?: number;
    }
  | PositionOpening
  | { readonly kind: 'puzzle'; readonly puzzle: PuzzleLink }
  | { readonly kind: 'backup'; readonly file: Blob };

/** The page's state. It is all data: components draw it, and `PageServices` does the work. */
export interface PageState {
  readonly settings: Settings;
  /** The settings have changed since the page opened, so they are later than any that it loads. */
  readonly hasNewSettings?: boolean;
  readonly dialog?: Dialog;
  /** A line under the game's message, until the next move. */
  readonly notice?: Notice;
  /** Like a notice, but it stays until the game is left. */
  readonly warning?: Phrase;
  /** A part of the page could not be loaded. It is said until the next move. */
  readonly loadFailed?: boolean;
  /** The tab has not been reloaded, so it has nothing of its own to return to. */
  readonly isNewTab?: boolean;
  readonly screen?: Screen;
  /** The game on the board. */
  readonly shown?: { readonly id: string; readonly moves: number; readonly isDaily: boolean };
  /** A friend's time on the daily board that was opened last. */
  readonly timeToBeatMs?: number;
  /** The player's own game, which was left in order to look at something else. */
  readonly ownGameId?: string;
  /** The position that was last entered or opened, which the editor starts from. */
  readonly draft: Draft;
  /** The drafts that undo and redo lead to, the nearest last. */
  readonly undoDrafts?: readonly Draft[];
  readonly redoDrafts?: readonly Draft[];
  /** What Learn was opened for, if not its first screen. */
  readonly task?: Task;
  /** The game was paused only for the lesson that its hint led to. */
  readonly resumesAfterLearn?: boolean;
  /** What is being opened, before and after it has been read. */
  readonly request?: OpenRequest;
  readonly opening?: Opening;
  /** Whether the game on the board was in the store when the request had been read. */
  readonly isSaved?: boolean;
}

export const shownOf = ({ id, moves, source }: Attempt): PageState['shown'] => ({
  id,
  moves: moves.length,
  isDaily: source?.kind === 'daily',
});
