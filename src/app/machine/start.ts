import type { MinesweeperActions, Settings } from 'minewise';
import { isOver, type Attempt } from 'minewise/core';
import { isResumable, listAttempts } from '../storage/attempts.ts';
import { readPending } from '../storage/pending.ts';
import { dailyDateOf, dateOf } from '../storage/saves.ts';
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

export async function findGameToResume(store: Store): Promise<Attempt | undefined> {
  // Games are still pending only if the database has refused them.
  const pending = readPending(store).flatMap(({ given }) => given ?? []);
  const hasEnded = (id: string): boolean =>
    pending.some(({ game }) => game.id === id && isOver(game));
  const today = dateOf(new Date());
  return [...pending, ...(await listAttempts(store).catch(() => []))]
    .filter(isResumable)
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ game }) => game)
    .find((game) => {
      const date = dailyDateOf(game);
      // A daily board that was quit waits behind its key, and one of an earlier day under Records.
      const isPutAway = date && (date < today || game.interrupted === 'quit');
      return !isPutAway && !isOver(game) && (game.assisted || !hasEnded(game.id));
    });
}
