import { say } from '../notices.tsx';
import { dailyOrigin } from '../origins.ts';
import { replaceGame } from '../replace-game.ts';
import type { Site } from '../site.ts';
import { fileWaitingGames, findGame } from '../storage/history.ts';
import { UNFINISHED } from '../storage/local.ts';
import { readGames } from '../storage/saves.ts';
import { wasSeen } from '../storage/seen.ts';
import { dailyBoard } from './board.ts';
import { dailyStreak, dateOf } from './calendar.ts';
import { dailyResults } from './results.ts';

/** Opens today's board: where it was left if it was begun, at its result if it was finished. */
export async function openDaily(site: Site): Promise<void> {
  const date = dateOf(new Date());
  const origin = dailyOrigin(date);
  await fileWaitingGames().catch(() => undefined);
  const results = await dailyResults();
  const result = results.find((game) => game.origin === origin);
  const begun = readGames(UNFINISHED).find(({ game }) => game.origin === origin);
  const earlier = begun ?? (result && (await findGame(result.id)));
  const board = earlier?.game ?? dailyBoard(date);
  const game = earlier?.game ?? { ...board, origin, assisted: await wasSeen(board) };

  const isOnBoard = site.game.current?.getGame()?.origin === origin;
  if (!isOnBoard && !(await replaceGame(site, (handle) => handle.openGame(game)))) return;
  say(site, (t) => t.dailyNotice(t.day(date), dailyStreak(results, date)));
}
