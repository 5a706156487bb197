import type { GameToOpen } from 'minewise';
import { replaceGame } from '../replace-game.ts';
import type { Site } from '../site.ts';
import { REPLAY_ID } from '../storage/keeper.ts';
import { markSeen, wasSeen } from '../storage/seen.ts';

/** Opens a game from outside: to review if it has moves, else to play. Gives whether it opened. */
export async function openForeign(site: Site, game: GameToOpen): Promise<boolean> {
  const review = game.moves.length > 0;
  const details = review ? { id: REPLAY_ID } : { assisted: await wasSeen(game) };
  const opened = await replaceGame(site, (handle) =>
    handle.openGame({ ...game, ...details }, { review }),
  );
  if (opened && review) void markSeen(game);
  return opened;
}
