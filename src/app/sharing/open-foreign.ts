import type { GameToOpen } from 'minewise';
import { makeSave } from 'minewise/formats';
import { IMPORTED } from '../origins.ts';
import { replaceGame } from '../replace-game.ts';
import type { Site } from '../site.ts';
import { REPLAY_ID } from '../storage/keeper.ts';
import { UNFINISHED } from '../storage/local.ts';
import { readGames, writeGame } from '../storage/saves.ts';
import { fingerprintOf, markSeen, wasSeen } from '../storage/seen.ts';

/** Opens a game from outside: to review or to play. Gives whether it opened. */
export async function openForeign(site: Site, game: GameToOpen, review: boolean): Promise<boolean> {
  // A replay that is assisted already reports no change until the player plays on in it.
  const details = review
    ? { id: REPLAY_ID, assisted: game.status === 'playing' }
    : { assisted: await wasSeen(game) };
  const opened = await replaceGame(site, (handle) =>
    handle.openGame({ ...game, ...details }, { review }),
  );
  if (!opened) return false;
  if (game.origin === IMPORTED) void markSeen(game);
  // A second copy of a board shows the mines of the first.
  for (const { game: left } of readGames(UNFINISHED)) {
    if (fingerprintOf(left) !== fingerprintOf(game)) continue;
    writeGame(UNFINISHED, makeSave({ ...left, assisted: true }));
  }
  return true;
}
