import type { MinesweeperHandle } from 'minewise';
import { isOver } from 'minewise/core';
import { prompt } from './Prompt.tsx';
import type { Site } from './site.ts';
import { REPLAY_ID } from './storage/keeper.ts';

/** Runs `open`, but over a game in progress only if the player agrees. Gives whether it ran. */
export async function replaceGame(
  site: Site,
  open: (handle: MinesweeperHandle) => void,
): Promise<boolean> {
  const game = site.game.current?.getGame();
  if (game && game.moves.length > 0 && !isOver(game) && game.id !== REPLAY_ID) {
    const agreed = await prompt(site, (t) => ({
      title: t.leaveTitle,
      body: t.leaveBody,
      yes: t.leaveYes,
      no: t.leaveNo,
    }));
    if (!agreed) return false;
    site.keeper.checkpoint(site.game.current?.getGame() ?? game);
    site.keeper.shelve();
  }
  site.show({ dialog: null, notice: null });
  if (site.game.current) open(site.game.current);
  // A finished game and a position open without a change being reported.
  site.keeper.keep(site.game.current?.getGame() ?? null);
  return true;
}
