import type { Attempt, AttemptDetails, Game } from 'minewise/core';
import { dateOf } from './dates.ts';
import { randomId } from '../../ui/kit/ids.ts';

export interface DatedGame {
  /** In ms since 1970, or 0 if it is not known. */
  readonly savedAt: number;
  readonly game: Attempt;
}

/** The date of a game's daily board, such as `2026-03-14`. */
export const dailyDateOf = ({ source }: Pick<Attempt, 'source'>): string | undefined =>
  source?.kind === 'daily' ? source.date : undefined;

/** Whether a daily board's day was over before this game began, not counting its pauses. */
export function isLateDaily(game: Attempt): boolean {
  const date = dailyDateOf(game);
  return date !== undefined && date < dateOf(new Date(Date.now() - game.elapsedMs));
}

/** Makes an attempt of a game from outside, under a new id. */
export const newAttempt = (game: Game & Partial<AttemptDetails>): Attempt => ({
  assisted: false,
  ...game,
  id: randomId(),
  cursor: game.moves.at(-1)?.cell ?? game.firstCell ?? 0,
  elapsedMs: game.moves.at(-1)?.ms ?? 0,
});
