import type { Attempt } from 'minewise/core';
import { dailyStreak } from './daily/calendar.ts';
import { dailyResults } from './daily/results.ts';
import { say, sayCannotSave, warn } from './notices.tsx';
import { dailyDateOf } from './origins.ts';
import { statisticsOf } from './records/statistics.ts';
import { tableOf } from './records/summary.ts';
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
  const tell = (phrase: Phrase, tone?: 'good'): void => {
    const shown = site.game.current?.getGame();
    if (shown?.id === game.id && shown.status === game.status) say(site, phrase, tone);
  };
  await tidy(site);
  try {
    // It is there already, unless localStorage was full.
    await addGames([{ game, savedAt: Date.now() }]);
    const news = game.status === 'won' && !game.assisted && (await newsOf(game));
    if (news) tell(...news);
  } catch (error) {
    sayCannotSave(site, error);
  }
}

async function newsOf(win: Attempt): Promise<[Phrase, 'good'?] | undefined> {
  const date = dailyDateOf(win.origin);
  if (date) {
    const days = dailyStreak(await dailyResults(), date);
    return [(t) => t.dailyNotice(t.day(date), days), 'good'];
  }
  const { best, streak } = statisticsOf(await findSummaries('table', tableOf(win)));
  const [first, second] = best;
  const place = best.findIndex(({ id }) => id === win.id);
  if (place === 0) return [(t) => (second ? t.newBest(second.timeMs) : t.firstWin), 'good'];
  return place > 0 ? [(t) => t.standing(first.timeMs, streak)] : undefined;
}
