import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { records } from '../../locales/en.json?records';
import type { Summary } from '../storage/summary.ts';
import { useTexts } from '../texts/index.ts';
import { rateText, timeText } from '../texts/format.ts';
import { categoryName } from './category-name.ts';
import { GameList } from './GameList.tsx';
import { Progress } from './Progress.tsx';
import { progressOf, statisticsOf } from './statistics.ts';

const BEST_SHOWN = 5;
const VIEWS = ['bestTimes', 'history'] as const;

interface CategoryRecordsProps {
  /** Every game, the oldest first. There is at least one. */
  readonly games: readonly Summary[];
  /** The category of the game on the board. */
  readonly preferred: string | undefined;
  readonly detailed: boolean;
  readonly onReview: (id: string) => void;
}

/** The figures of one category at a time, beginning with the one being played, else last played. */
export function CategoryRecords({
  games: all,
  preferred,
  detailed,
  onReview,
}: CategoryRecordsProps): ReactNode {
  const t = useTexts(records);
  const categories = useMemo(() => [...new Set(all.map(({ table }) => table).reverse())], [all]);
  const [category, setCategory] = useState(
    categories.find((key) => key === preferred) ?? categories[0],
  );
  const [noFlags, setNoFlags] = useState(false);
  const games = useMemo(
    () => all.filter((game) => game.table === category && (game.flagless || !noFlags)),
    [all, category, noFlags],
  );
  const { played, won, recent, averageMs, streak, bestStreak, best } = useMemo(
    () => statisticsOf(games),
    [games],
  );
  // The chart is drawn in a task of its own, or a long history would hold up the page.
  const charted = useDeferredValue(games, []);
  const stretches = useMemo(() => progressOf(charted), [charted]);
  const [view, setView] = useState<(typeof VIEWS)[number]>(best[0] ? 'bestTimes' : 'history');

  const tiles = [
    [t('played'), t.number(played)],
    [t('gamesWon'), t.number(won)],
    [t('winRate'), played > 0 ? rateText(won / played, t) : '–'],
    ...(recent.played < played
      ? [[t('recentWinRate', { games: recent.played }), rateText(recent.won / recent.played, t)]]
      : []),
    [t('averageTime'), averageMs === undefined ? '–' : timeText(averageMs, t)],
    [t('streak'), t.number(streak)],
    [t('bestStreak'), t.number(bestStreak)],
  ];

  return (
    <>
      <div className="page-row page-pickers">
        <select
          className="mw-input"
          aria-label={t('category')}
          value={category}
          onChange={({ target }) => setCategory(target.value)}
        >
          {categories.map((key) => (
            <option key={key} value={key}>
              {categoryName(key, t)}
            </option>
          ))}
        </select>
        <div className="mw-segments">
          {VIEWS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === view}
              onClick={() => setView(name)}
            >
              {t(name)}
            </button>
          ))}
        </div>
        <button
          type="button"
          className="mw-control"
          aria-pressed={noFlags}
          onClick={() => setNoFlags(!noFlags)}
        >
          {t('noFlags')}
        </button>
      </div>
      <dl className="page-tiles">
        {tiles.map(([name, figure]) => (
          <div key={name}>
            <dt className="mw-note">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {played === 0 ? (
        <p className="page-empty mw-note">{t('noFlaglessGames')}</p>
      ) : view === 'history' ? (
        <GameList
          key={`${category} ${noFlags}`}
          name={t('history')}
          games={games.toReversed()}
          {...{ detailed, onReview }}
        />
      ) : best.length > 0 ? (
        <GameList
          name={t('bestTimes')}
          games={best.slice(0, BEST_SHOWN)}
          ranked
          {...{ detailed, onReview }}
        />
      ) : (
        <p className="page-empty mw-note">{t('noBestTimes')}</p>
      )}
      {view === 'bestTimes' && stretches.length > 1 && <Progress stretches={stretches} />}
    </>
  );
}
