import type { Settings } from 'minewise';
import type { Attempt } from 'minewise/core';
import type { Screen } from 'minewise/parts';
import type { AutosaveReport } from '../autosave/setup.ts';
import type { Task } from '../learn/tasks.ts';
import type { Draft } from '../storage/draft.ts';
import type { MenuDialog, OpenRequest } from './context.ts';

/** What the game reports. */
type GameEvent =
  | { type: 'game.mounted' }
  | { type: 'game.changed' | 'game.ended' | 'game.left'; game: Attempt }
  /** `step` is the review's, while there is one. */
  | { type: 'game.screenChanged'; screen: Screen; step?: number }
  | { type: 'settings.changed'; settings: Settings };

/** What the player asks of the page. */
type PlayerEvent =
  | { type: 'open'; request: OpenRequest }
  | { type: 'dialog.open'; name: MenuDialog }
  | { type: 'dialog.confirm' }
  | { type: 'dialog.close' }
  | { type: 'draft.change'; draft: Draft }
  | { type: 'draft.undo' }
  | { type: 'draft.redo' }
  | { type: 'game.discard'; game: Attempt }
  | { type: 'game.revealMines' }
  | { type: 'backup.export' }
  | { type: 'backup.delete' }
  | { type: 'learn.open'; task?: Task }
  | { type: 'learn.close' }
  | { type: 'inspector.open' }
  | { type: 'inspector.close' }
  | { type: 'release.take' };

/** What the browser reports. */
type BrowserEvent =
  | { type: 'tab.hidden' }
  | { type: 'tab.shown' }
  | { type: 'storage.changedInOtherTab' }
  | { type: 'settings.changedInOtherTab' }
  /** `isUntouched`: no key or pointer has been pressed since the page opened. */
  | { type: 'release.ready'; isUntouched: boolean }
  | { type: 'language.failed' }
  | { type: 'chunk.failed' };

/** What the machine sends to itself. */
type OwnEvent =
  | { type: 'notice.describe'; game: Attempt; player?: string }
  | { type: 'notice.cancel' }
  | { type: 'opening.shown' }
  | { type: 'import.ended' }
  | { type: 'import.progress'; share: number };

export type PageEvent = GameEvent | PlayerEvent | BrowserEvent | AutosaveReport | OwnEvent;
