import { isOver, type Attempt } from 'minewise/core';
import { makeSave, parseSave } from 'minewise/formats';
import { dailyDateOf } from '../origins.ts';
import { read, remove, tolerantly, UNFINISHED } from './local.ts';
import { readGames, writeGame, type Saved } from './saves.ts';

/** In sessionStorage: the game on this tab's screen, finished or not, or else `null`. */
const TAB = 'minewise.tab';

/** The id of somebody else's replay, which no later visit should resume. */
export const REPLAY_ID = 'replay';

/** What two tabs with one game must agree on. Each has its own cursor. */
const progressOf = ({ moves, assisted }: Saved['save']): string => moves + assisted;

/**
 * A daily board has one unassisted try, so leaving does not drop it. A finished game has no entry
 * of its own to drop: one under its id belongs to a game that went on after an undo.
 */
const outlivesLeaving = (game: Attempt): boolean =>
  isOver(game) || (Boolean(dailyDateOf(game.origin)) && !game.assisted);

interface KeeperEvents {
  /** Another tab played on in this tab's game: show it as it now stands. */
  readonly onOvertaken: (game: Attempt) => void;
  readonly onCannotSave: () => void;
}

export interface Keeper {
  /** The game to start with: this tab's own after a reload, else the latest unfinished one. */
  readonly first: Attempt | undefined;
  /** Stores the game on the board, in place of the one before. `null` says that there is none. */
  readonly keep: (game: Attempt | null) => void;
  /** Stores the cursor and clock, which change without a move. */
  readonly checkpoint: (game: Attempt) => void;
  /** Leaves the present game among the unfinished ones, whatever comes on the board next. */
  readonly shelve: () => void;
  /** Follows a change that another tab made to localStorage. */
  readonly follow: (event: StorageEvent) => void;
}

/** Keeps one tab's game. Every game has a key of its own, so tabs meet only when they share one. */
export function createKeeper({ onOvertaken, onCannotSave }: KeeperEvents): Keeper {
  const unfinished = readGames(UNFINISHED).map(({ game }) => game);
  const tab = tolerantly(() => sessionStorage.getItem(TAB));
  const own = tab ? tolerantly(() => parseSave(JSON.parse(tab))) : undefined;
  const shared = tab === 'null' ? undefined : unfinished.find(({ id }) => !own || id === own.id);
  // The tab's own copy is the later one if localStorage refused its last moves.
  const first = own && !(shared && shared.elapsedMs >= own.elapsedMs) ? own : shared;

  let current: Attempt | null = first ?? null;
  /** The progress of `current` when this tab last agreed with storage. */
  let agreed = first && progressOf(makeSave(shared ?? first));

  const isOvertakenBy = (save: Saved['save']): boolean => {
    if (progressOf(save) === agreed) return false;
    const game = parseSave(save);
    agreed = progressOf(save);
    store(game);
    onOvertaken(game);
    return true;
  };

  const store = (game: Attempt | null, always = false): void => {
    const save = game && makeSave(game);
    const isNew = current?.id !== game?.id;
    tolerantly(() => sessionStorage.setItem(TAB, JSON.stringify(save)));
    if (current && isNew && !outlivesLeaving(current)) remove(UNFINISHED + current.id);
    current = game;
    if (!game || !save || game.id === REPLAY_ID) return;
    // A finished game that is opened may share its id with one that went on after an undo.
    if (isNew && isOver(game)) return;
    if (isNew) agreed = progressOf(save);
    else if (agreed === progressOf(save) && !always) return;

    // A tab that was frozen has heard nothing from the others, so look before writing.
    const key = UNFINISHED + game.id;
    const stored = read(key, ({ save }: Saved) => ({ isLater: isOvertakenBy(save) }));
    if (stored?.isLater) return;
    if (!stored && game.moves.length === 0) return;
    // An ending is written too, for a tab that shows the same game to hear of.
    if (writeGame(UNFINISHED, save)) agreed = progressOf(save);
    else onCannotSave();
    if (isOver(game)) remove(key);
  };

  const checkpoint = (game: Attempt): void => store(game, !isOver(game));

  return {
    first,
    keep: (game) => store(game),
    checkpoint,
    shelve() {
      current = null;
    },
    follow({ key, newValue }) {
      if (!current || key !== UNFINISHED + current.id) return;
      if (newValue) tolerantly(() => isOvertakenBy((JSON.parse(newValue) as Saved).save));
      // The other tab gave the game up, but this one has not.
      else checkpoint(current);
    },
  };
}
