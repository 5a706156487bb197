import { MinewiseError } from 'minewise/core';

/** A date's daily board, and perhaps a friend's winning time on it. */
export interface DailyLink {
  readonly date: string;
  readonly timeToBeatMs?: number;
}

/** The fragment, without its `#`, such as `daily=2026-03-14&beat=84200`. It holds no mine. */
export const makeDailyLink = ({ date, timeToBeatMs }: DailyLink): string =>
  `daily=${date}${timeToBeatMs ? `&beat=${Math.round(timeToBeatMs)}` : ''}`;

/** Reads such a link from its fragment, or from a text that holds it. Undefined if there is none. */
export function parseDailyLink(text: string): DailyLink | undefined {
  const [, date, beat] = /(?:^|#)daily=([\d-]*)(?:&beat=(\d{1,9}))?/.exec(text) ?? [];
  if (date === undefined) return undefined;
  if (new Date(date).toJSON()?.slice(0, 10) !== date) {
    throw new MinewiseError('damaged', 'The link has no date such as 2026-03-14.');
  }
  return { date, timeToBeatMs: Number(beat) || undefined };
}
