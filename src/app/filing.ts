import type { Attempt } from 'minewise/core';
import { dailyStreak } from './daily/calendar.ts';
import { dailyResults } from './daily/results.ts';
import { say, sayCannotSave, warn } from './notices.tsx';
import { dailyDateOf } from './origins.ts';
import { statisticsOf } from './records/statistics.ts';
import { tableOf, type Summary } from './records/summary.ts';
import type { Site } from './site.ts';
import { addGames, fileWaitingGames, findSummaries } from './storage/history.ts';
import { unreadable } from './storage/local.ts';
import { setAsideUnreadable } from './storage/set-aside.ts';
import type { Phrase } from './texts/index.ts';

/** Files the games that wait, and sets aside and reports whatever could not be read. */
export async function tidy(site: Site): Promise<void> {
  await fileWaitingGames().catch((error: unknown) => sayCannotSave(site, error));
  if (unreadable.size === 0) return;
  // If it cannot be moved it stays where it is, which is just as safe.
  await setAsideUnreadable().catch(() => undefined);
  warn(site, (t) => t.setAsideNotice);
}

/** Puts a game that has just ended into the history, and says what it did for the records. */
export async function finish(site: Site, game: Attempt): Promise<void> {
  await tidy(site);
  try {
    // It is there already, unless localStorage was full.
    await addGames([{ game, savedAt: Date.now() }]);
    const date = dailyDateOf(game.origin);
    const streak = date && dailyStreak(await dailyResults(), date);
    const news = newsOf(await findSummaries('table', tableOf(game)), game);
    const shown = site.game.current?.getGame();
    if (shown?.id !== game.id || shown.status !== game.status) return;
    if (date)
      say(site, (t) => t.dailyNotice(t.day(date), streak || 0), streak ? 'good' : undefined);
    else if (news) say(site, news.phrase, news.isRecord ? 'good' : undefined);
  } catch (error) {
    sayCannotSave(site, error);
  }
}

function newsOf(games: Summary[], ended: Attempt): { phrase: Phrase; isRecord?: true } | null {
  const game = games.find(({ id }) => id === ended.id);
  // A second ending, after an undo, is assisted and is not the one in the history.
  if (!game || game.assisted || ended.assisted) return null;
  // The game's own message gives these figures for a win.
  if (!game.won) return { phrase: (t) => t.figures(game) };
  const { best, streak } = statisticsOf(games);
  const [first, second] = best;
  return first === game
    ? { phrase: (t) => (second ? t.newBest(second.timeMs) : t.firstWin), isRecord: true }
    : { phrase: (t) => t.standing(first.timeMs, streak) };
}
