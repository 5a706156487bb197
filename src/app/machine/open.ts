// Whatever is opened takes one path: it is read, the player is asked if that leaves a game in
// progress, and it is shown.
import type { MinesweeperActions } from 'minewise';
import { isOver, type Attempt } from 'minewise/core';
import { makeSave } from 'minewise/formats';
import type { Tab } from '../storage/tab.ts';
import type { Opening } from './context.ts';
import type { PageServices } from './services.ts';

/** The player's own game in progress that `opening` would take off the board, if there is one. */
export function gameToLeave({ game }: PageServices, opening: Opening): Attempt | undefined {
  const shown = game.current?.getGame();
  if (!shown || shown.owner || shown.moves.length === 0 || isOver(shown)) return undefined;
  const isSame = opening.kind === 'game' && opening.game.id === shown.id && !opening.review;
  return isSame ? undefined : shown;
}

/** What a reload must return to, once `opening` is on the board. */
export function tabOf(opening: Opening): Tab {
  if (opening.kind === 'position')
    return { view: { position: opening.position, asked: opening.asked } };
  if (opening.kind !== 'game') return { view: {} };
  const { game, isStored, review, player, timeToBeatMs } = opening;
  const base = isStored ? makeSave(game).moves : undefined;
  return { game, view: { base, review, player, timeToBeatMs } };
}

export function showOnBoard(board: MinesweeperActions, opening: Opening): void {
  if (opening.kind === 'game') board.openGame(opening.game, { review: opening.review });
  if (opening.kind === 'position') board.openPosition(opening.position, opening.asked);
}
