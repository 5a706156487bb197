import type { GameMetrics } from 'minewise/core';

/** How numbers and dates are written in a language. `second` follows a number of seconds. */
export interface Figures {
  readonly count: (count: number) => string;
  readonly percent: (share: number) => string;
  readonly seconds: (ms: number) => string;
  readonly wholeSeconds: (seconds: number) => string;
  /** The 3BV, after the part of it that was solved if that is less. */
  readonly bbbv: (game: GameMetrics) => string;
  /** A calendar date such as `2026-03-14`, as a day and month. */
  readonly day: (date: string) => string;
  /** A timestamp: with its time of day in this year, else with its year. */
  readonly moment: (ms: number) => string;
}

export function figuresIn(language: string, second: string): Figures {
  // The browser's own variety of the language knows whether the day or the month comes first.
  const tag = globalThis.navigator?.languages?.find((own) => own.split('-')[0] === language);
  const dayOf = (ms: number, more: Intl.DateTimeFormatOptions): string =>
    new Date(ms).toLocaleString(tag ?? language, { day: 'numeric', month: 'short', ...more });
  const isThisYear = (ms: number): boolean =>
    new Date(ms).getFullYear() === new Date().getFullYear();

  return {
    count: (count) => count.toLocaleString(language),
    percent: (share) => `${Math.round(share * 100)}%`,
    seconds: (ms) => `${(ms / 1000).toFixed(2)}\u00a0${second}`,
    wholeSeconds: (seconds) => `${seconds}\u00a0${second}`,
    bbbv: ({ bbbv, bbbvSolved }) => (bbbvSolved < bbbv ? `${bbbvSolved}/${bbbv}` : `${bbbv}`),
    day: (date) => dayOf(Date.parse(date), { timeZone: 'UTC' }),
    moment: (ms) =>
      dayOf(ms, isThisYear(ms) ? { hour: 'numeric', minute: '2-digit' } : { year: 'numeric' }),
  };
}
