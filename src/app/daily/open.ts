import { GRADES, MinewiseError, type Attempt, type Game } from 'minewise/core';
import { listAttempts } from '../storage/attempts.ts';
import { addDays } from '../storage/dates.ts';
import { dailyGames } from '../storage/daily.ts';
import { fingerprintOf } from '../storage/fingerprint.ts';
import { findGame } from '../storage/history.ts';
import { dateOf } from '../storage/dates.ts';
import { dailyDateOf, newAttempt } from '../storage/saves.ts';
import { wasSeen } from '../storage/seen.ts';
import type { Store } from '../storage/store.ts';

type MakeBoard = (date: string) => Promise<Game>;

/** A friend further east may have sent tomorrow's board. */
const lastDate = (): string => addDays(dateOf(new Date()), 1);

/** A date's board: where it was left if it was begun, else at its result, else untouched. */
export async function dailyGame(
  store: Store,
  date: string,
  makeBoard: MakeBoard,
): Promise<Attempt> {
  if (date > lastDate())
    throw new MinewiseError('unsupported', 'That day’s board is not out yet.', 'not-out-yet');
  const stored = await findStored(store, date).catch(() => undefined);
  if (stored) return stored;
  const board = await makeBoard(date);
  return newAttempt({
    ...board,
    source: { kind: 'daily', date },
    assisted: await wasSeen(store, board),
  });
}

async function findStored(store: Store, date: string): Promise<Attempt | undefined> {
  const attempts = (await listAttempts(store)).filter(({ game }) => dailyDateOf(game) === date);
  const begun = attempts.find(({ game }) => game.moves.length > 0);
  const result = (await dailyGames(store)).get(date);
  return (begun ?? (result && (await findGame(store, result.id))) ?? attempts[0])?.game;
}

/** The date whose daily board this is: today or tomorrow, if either. */
export async function matchDaily(board: Game, makeBoard: MakeBoard): Promise<string | undefined> {
  const { width, height, mineCount } = GRADES.medium;
  if (board.width !== width || board.height !== height || board.mineCount !== mineCount)
    return undefined;
  for (const date of [dateOf(new Date()), lastDate()]) {
    if (fingerprintOf(await makeBoard(date)) === fingerprintOf(board)) return date;
  }
  return undefined;
}
