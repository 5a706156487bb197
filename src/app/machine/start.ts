import type { MinesweeperActions, Settings } from 'minewise';
import type { Attempt } from 'minewise/core';
import { loadSettings, unreadableSettings } from '../storage/settings.ts';
import type { Store } from '../storage/store.ts';
import type { Tab } from '../storage/tab.ts';
import { tryOrUndefined } from '../storage/web-storage.ts';

/** Shows what the tab showed before a reload. It does not wait for the database. */
export function restoreBoard(board: MinesweeperActions, { game, view }: Tab): void {
  const { position, review, step } = view;
  // The game refuses a damaged view, and then starts at the grade prompt.
  tryOrUndefined(() => {
    if (game) board.openGame(game, { review, step });
    else if (position) board.openPosition(position, view.asked);
  });
}

export interface Loaded {
  /** Absent if the database could not be read. */
  readonly settings?: Settings;
  readonly hasSetAside: boolean;
  /** The game that a new tab should resume. */
  readonly latest?: Attempt;
}

export async function loadPreferences(store: Store): Promise<Omit<Loaded, 'latest'>> {
  const hadUnreadable = unreadableSettings(store).length > 0;
  const settings = await loadSettings(store).catch(() => undefined);
  return { settings, hasSetAside: hadUnreadable && settings !== undefined };
}
