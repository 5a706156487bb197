// What one tab shows, in sessionStorage, so that a reload or Back returns to it.
import { isOver, type Attempt, type Position } from 'minewise/core';
import { makeSave, parseSave } from 'minewise/formats';
import type { Store } from './store.ts';
import { tryOrUndefined } from './web-storage.ts';

const GAME_KEY = 'minewise.tab';
const VIEW_KEY = 'minewise.view';
/** Present while Learn is open: where the player is in it. */
export const LEARN_KEY = 'minewise.learn';

/** How the tab shows its game, or what it shows in place of one. */
export interface TabView {
  /** The moves that the game last had in common with the store. */
  readonly base?: string;
  readonly review?: boolean;
  /** The review's step. */
  readonly step?: number;
  readonly position?: Position;
  /** What the position was opened at, if not its odds. */
  readonly asked?: { readonly answer: boolean; readonly cell?: number };
  /** Whose game it is, by the name in its file. */
  readonly player?: string;
  /** A friend's time on this daily board. */
  readonly timeToBeatMs?: number;
  /** The player's own game, which was left in order to look at this one. */
  readonly ownGameId?: string;
}

export interface Tab {
  readonly game?: Attempt;
  readonly view: TabView;
}

/** What the tab showed before it was reloaded. Undefined in a new tab. */
export function readTab({ session }: Store): Tab | undefined {
  return tryOrUndefined(() => {
    const save = JSON.parse(session.get(GAME_KEY) ?? '') as { moves: string } | null;
    const game = save ? parseSave(save) : undefined;
    // Version 1.0 wrote no view, and had stored any game that had ended.
    const view = JSON.parse(session.get(VIEW_KEY) ?? 'null') as TabView | null;
    return { game, view: view ?? { base: game && isOver(game) ? save?.moves : undefined } };
  });
}

export const writeTabGame = (store: Store, game: Attempt | undefined): void =>
  write(store, GAME_KEY, game ? makeSave(game) : null);

export const writeTabView = (store: Store, view: TabView): void => write(store, VIEW_KEY, view);

function write({ session }: Store, key: string, value: unknown): void {
  // An outdated copy would come back after a reload. Without one, the tab starts from the store.
  if (!session.set(key, value)) session.remove(GAME_KEY);
}
