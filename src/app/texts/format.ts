import type { GameMetrics } from 'minewise/core';
import type { Texts } from './index.ts';

export const timeText = (ms: number, t: Texts, decimals = 2): string =>
  t('seconds', { seconds: t.number(ms / 1000, decimals) });

/** Reads 0% or 100% only when that is exact. */
export function rateText(share: number, t: Texts): string {
  const isNearEnd = (share >= 0.995 && share < 1) || (share > 0 && share < 0.005);
  return isNearEnd ? t.percent(Math.min(Math.max(share, 0.001), 0.999), 1) : t.percent(share);
}

/** The 3BV, after the part of it that was solved if that is less. */
export const bbbvText = ({ bbbv, bbbvSolved }: Pick<GameMetrics, 'bbbv' | 'bbbvSolved'>): string =>
  bbbvSolved < bbbv ? `${bbbvSolved}/${bbbv}` : `${bbbv}`;

/** A calendar date such as `2026-03-14`, as the timestamp that a text's `{date}` takes. */
export const noonOf = (date: string): number => Date.parse(`${date}T12:00`);

/** A timestamp: with its time of day in this year, else with its year. */
export function dateTimeText(ms: number, t: Texts): string {
  const isThisYear = new Date(ms).getFullYear() === new Date().getFullYear();
  const time = { hour: 'numeric', minute: '2-digit' } as const;
  return t.date(ms, {
    day: 'numeric',
    month: 'short',
    ...(isThisYear ? time : { year: 'numeric' }),
  });
}
