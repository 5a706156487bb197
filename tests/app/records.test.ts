import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { progressOf, statisticsOf } from '../../src/app/records/statistics.ts';
import { parseCategory, categoryKey } from '../../src/app/storage/category.ts';
import { isSummary, summarize } from '../../src/app/storage/summary.ts';
import { categoryName } from '../../src/app/records/category-name.ts';
import { dateTimeText, rateText } from '../../src/app/texts/format.ts';
import { createTexts } from '../../src/app/texts/index.ts';
import { ENGLISH } from '../../src/locales/languages.ts';
import { gameOf } from '../pictures.ts';

const en = createTexts(ENGLISH);

/** Games such as `won 40, lost 1, assisted 3`: the outcome and the seconds. */
const games = (text) =>
  [...text.matchAll(/(\w+) (\d+)/g)].map(([, outcome, seconds], index) => ({
    won: outcome !== 'lost',
    assisted: outcome === 'assisted',
    timeMs: seconds * 1000,
    bbbvSolved: outcome === 'foreseen' ? 0 : 1,
    recordMs: outcome === 'won' ? seconds * 1000 : undefined,
    finishedAt: index,
  }));

describe('the records', () => {
  test('a win by flags with nothing cleared sets no record', () => {
    expect(statisticsOf(games('foreseen 0'))).toMatchObject({ won: 1, streak: 0, best: [] });
  });

  test('a quick loss is played, but is no best time', () => {
    const { played, won, best } = statisticsOf(games('won 40, lost 1'));
    expect([played, won, best.map(({ timeMs }) => timeMs)]).toEqual([2, 1, [40_000]]);
  });

  test('an assisted win sets no time, and neither adds to a streak nor ends it', () => {
    const { won, streak, best } = statisticsOf(games('won 40, assisted 2, won 30'));
    expect([won, streak, best.map(({ timeMs }) => timeMs)]).toEqual([3, 2, [30_000, 40_000]]);
  });

  test('the average time is that of the unassisted wins', () => {
    expect(statisticsOf(games('won 40, lost 1, assisted 2, won 60')).averageMs).toBe(50_000);
    expect(statisticsOf(games('lost 1')).averageMs).toBeUndefined();
  });

  test('the recent win rate is that of the last 20 games', () => {
    expect(statisticsOf(games('lost 1, '.repeat(15) + 'won 9, '.repeat(15)))).toMatchObject({
      played: 30,
      won: 15,
      recent: { played: 20, won: 15 },
    });
  });

  test('a loss ends the streak, and the best streak stands', () => {
    expect(statisticsOf(games('won 9, won 9, won 9, lost 9, won 9'))).toMatchObject({
      streak: 1,
      bestStreak: 3,
    });
  });

  test('of two equal times the earlier keeps the record', () => {
    expect(statisticsOf(games('won 9, won 9')).best[0].finishedAt).toBe(0);
  });
});

describe('the chart of progress', () => {
  test('gives the mean of each stretch of wins, and the record at its end', () => {
    expect(progressOf(games('won 50, won 30, lost 1, won 40, won 60, won 20'), 3)).toMatchObject([
      { from: 1, to: 2, meanMs: 40_000, recordMs: 30_000 },
      { from: 3, to: 4, meanMs: 50_000, recordMs: 30_000 },
      { from: 5, to: 5, meanMs: 20_000, recordMs: 20_000 },
    ]);
  });

  test('covers every win once, in at most 40 points', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 3000 }), (wins) => {
        const stretches = progressOf(games('won 9,'.repeat(wins)));
        expect(stretches.length).toBeLessThanOrEqual(40);
        expect(stretches.reduce((sum, { from, to }) => sum + to - from + 1, 0)).toBe(wins);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('categories', () => {
  const board = '..* ... *..';

  test('a win by flags never shares one with a win by clearing', () => {
    expect(categoryKey(gameOf(board))).not.toBe(categoryKey(gameOf(board, '', { win: 'clear' })));
  });

  test('are named by their size and their unusual rules', () => {
    const game = gameOf(board, '', { win: 'clear', noGuess: true });
    expect(game).toMatchObject(parseCategory(categoryKey(game)));
    expect(categoryName(categoryKey(game), en)).toBe('3 × 3, 2 mines · no-guess · win by clearing');
    expect(categoryName('8 8 10 opening flags false', en)).toBe('Junior');
  });

  test('keep the levels of logic apart', () => {
    const game = { ...gameOf(board, 'dig 0, dig 8', { noGuess: true, logic: 'hard' }), id: 'a' };
    expect(categoryName(categoryKey(game), en)).toBe('3 × 3, 2 mines · no-guess · hard logic');
    expect(isSummary(summarize({ ...game, assisted: false }, 5))).toBe(true);
  });

  test('take only summaries that are whole', () => {
    const game = { ...gameOf(board, 'dig 0, dig 8'), id: 'a', assisted: false };
    const summary = summarize(game, 5);
    expect(summary).toMatchObject({ won: true, timeMs: 1000, bbbv: 2, bbbvPerSecond: 2 });
    expect(isSummary(summary)).toBe(true);
    for (const fault of [{ timeMs: NaN }, { table: 'junior' }, { finishedAt: 1e99 }]) {
      expect(isSummary({ ...summary, ...fault })).toBe(false);
    }
  });
});

test('a rate reads 0% or 100% only when it is exactly that', () => {
  const rates = [0, 1 / 5000, 1 / 250, 0.5, 249 / 250, 4999 / 5000, 1].map((rate) =>
    rateText(rate, en),
  );
  expect(rates).toEqual(['0%', '0.1%', '0.4%', '50%', '99.6%', '99.9%', '100%']);
});

test('a date follows the browser’s variety of the language, unless its tag is malformed', () => {
  const dayIn = (tag) =>
    dateTimeText(new Date(2001, 2, 14).getTime(), createTexts(ENGLISH, {}, [tag]));
  expect(['en-GB', 'en-US@posix'].map(dayIn)).toEqual(['14 Mar 2001', 'Mar 14, 2001']);
});
