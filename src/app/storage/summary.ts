import { gameMetrics, isFlagless, probedWithFlags, type Attempt } from 'minewise/core';
import * as v from 'valibot';
import { categoryKey } from './category.ts';
import { dailyDateOf } from './saves.ts';

const figure = v.pipe(v.number(), v.finite(), v.minValue(0));

const SummarySchema = v.object({
  id: v.string(),
  finishedAt: v.pipe(figure, v.maxValue(8.64e15)),
  /** The key of the game's category. The field has had this name in storage since version 1. */
  table: v.pipe(
    v.string(),
    v.regex(/^\d+ \d+ \d+ (opening|safe|blind) (flags|clear) (false|true( (easy|medium|hard))?)$/),
  ),
  dailyDate: v.optional(v.string()),
  /** That daily board was played after its day. */
  late: v.optional(v.boolean()),
  won: v.boolean(),
  assisted: v.boolean(),
  timeMs: figure,
  bbbv: figure,
  bbbvSolved: figure,
  bbbvPerSecond: v.optional(figure),
  /** Earlier releases stored another figure as `efficiency`, so their summaries are made again. */
  throughput: figure,
  /** Absent where the clicks were not counted. */
  ioe: v.optional(figure),
  openings: v.optional(figure),
  estimatedMs: v.optional(figure),
  /** Version 1 lacks this, so its summaries are made again when they are first read. */
  flagless: v.boolean(),
  /** The time, if the game can set a best time. */
  recordMs: v.optional(figure),
});

/** What the records need to know of a finished game. */
export type Summary = v.InferOutput<typeof SummarySchema>;

export const isSummary = (data: unknown): data is Summary => v.is(SummarySchema, data);

export function summarize(game: Attempt, finishedAt: number): Summary {
  // Earlier releases did not mark a win by trying out flags as assisted. Their daily streaks stand.
  const probed = game.status === 'won' && probedWithFlags(game);
  const summary = {
    id: game.id,
    finishedAt,
    table: categoryKey(game),
    dailyDate: dailyDateOf(game),
    ...(game.source?.kind === 'daily' && game.source.late && { late: true }),
    won: game.status === 'won',
    assisted: game.assisted || (probed && !dailyDateOf(game)),
    flagless: isFlagless(game),
    ...gameMetrics(game),
  };
  const setsTime = setsRecords(summary) && !probed;
  return setsTime ? { ...summary, recordMs: summary.timeMs } : summary;
}

/** Whether a game adds to a streak. A win with nothing cleared can only come from knowing the mines. */
export const setsRecords = ({ won, assisted, bbbvSolved }: Summary): boolean =>
  won && !assisted && bbbvSolved > 0;
