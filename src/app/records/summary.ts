import { gameMetrics, type Attempt, type Rules, type Size } from 'minewise/core';
import * as v from 'valibot';

const figure = v.pipe(v.number(), v.finite(), v.minValue(0));

const SummarySchema = v.object({
  id: v.string(),
  finishedAt: v.pipe(figure, v.maxValue(8.64e15)),
  table: v.pipe(
    v.string(),
    v.regex(/^\d+ \d+ \d+ (opening|safe|blind) (flags|clear) (true|false)$/),
  ),
  origin: v.optional(v.string()),
  won: v.boolean(),
  assisted: v.boolean(),
  timeMs: figure,
  bbbv: figure,
  bbbvSolved: figure,
  bbbvPerSecond: figure,
  efficiency: figure,
});

/** What the records need to know of a finished game. */
export type Summary = v.InferOutput<typeof SummarySchema>;

export const isSummary = (data: unknown): data is Summary => v.is(SummarySchema, data);

export function summarise(game: Attempt, finishedAt: number): Summary {
  const { id, origin, assisted, status } = game;
  const table = tableOf(game);
  return { id, finishedAt, table, origin, won: status === 'won', assisted, ...gameMetrics(game) };
}

/** A size and a set of rules. Games are compared only within one. */
export interface Table extends Size {
  readonly rules: Rules;
}

/** The key of a table, such as `8 8 10 opening flags false`. */
export const tableOf = ({ width, height, mineCount, rules }: Table): string =>
  [width, height, mineCount, rules.firstDig, rules.win, rules.noGuess].join(' ');

export function parseTable(key: string): Table {
  const [width, height, mineCount, firstDig, win, noGuess] = key.split(' ');
  const rules = { firstDig, win, noGuess: noGuess === 'true' } as Rules;
  return { width: Number(width), height: Number(height), mineCount: Number(mineCount), rules };
}
