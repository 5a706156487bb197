import { dateOf } from '../storage/dates.ts';
import { parseCategory, type Category } from '../storage/category.ts';
import { type Summary } from '../storage/summary.ts';

type Value = string | number | boolean | undefined;

const round = (figure: number | undefined): Value => figure && Number(figure.toFixed(3));

/** Such as `2026-03-14 09:26:53`, on the player's clock. With a `T` or a zone, Excel leaves it text. */
const localTime = (moment: Date): string =>
  `${dateOf(moment)} ${moment.toTimeString().slice(0, 8)}`;

/** Every value is a number, a date or one of a few words, so none needs quoting. */
const COLUMNS: Record<string, (game: Summary & Category) => Value> = {
  finished_at: (game) => localTime(new Date(game.finishedAt)),
  width: (game) => game.width,
  height: (game) => game.height,
  mines: (game) => game.mineCount,
  first_dig: (game) => game.rules.firstDig,
  win_by: (game) => game.rules.win,
  no_guess: (game) => game.rules.noGuess,
  logic: (game) => game.rules.logic,
  daily: (game) => game.dailyDate !== undefined,
  result: (game) => (game.won ? 'won' : 'lost'),
  assisted: (game) => game.assisted,
  no_flags: (game) => game.flagless,
  sets_time: (game) => game.recordMs !== undefined,
  seconds: (game) => round(game.timeMs / 1000),
  estimated_seconds: (game) => round(game.estimatedMs && game.estimatedMs / 1000),
  '3bv': (game) => game.bbbv,
  '3bv_solved': (game) => game.bbbvSolved,
  '3bv_per_second': (game) => round(game.bbbvPerSecond),
  ioe: (game) => round(game.ioe),
  throughput: (game) => round(game.throughput),
  openings: (game) => game.openings,
};

/** The history as a file for a spreadsheet: one row for each game. What is unknown is left empty. */
export function historyCsv(games: readonly Summary[]): File {
  const rows = games
    .map((game) => ({ ...game, ...parseCategory(game.table) }))
    .map((game) => Object.values(COLUMNS).map((valueOf) => valueOf(game)));
  const lines = [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`);
  return new File(lines, 'minewise-history.csv', { type: 'text/csv' });
}
