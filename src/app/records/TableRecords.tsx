import { useMemo, useState, type ReactNode } from 'react';
import { useTexts } from '../texts/index.ts';
import { GameList } from './GameList.tsx';
import { Progress } from './Progress.tsx';
import { progressOf, statisticsOf } from './statistics.ts';
import type { Summary } from './summary.ts';
import { tableName } from './table-name.ts';

const BEST_SHOWN = 5;
const VIEWS = ['bestTimes', 'history'] as const;

interface TableRecordsProps {
  /** Every game, the oldest first. There is at least one. */
  readonly games: readonly Summary[];
  /** The table of the game on the board. */
  readonly preferred: string | undefined;
  readonly onReview: (id: string) => void;
}

/** The figures of one table at a time, beginning with the one being played, else last played. */
export function TableRecords({ games: all, preferred, onReview }: TableRecordsProps): ReactNode {
  const t = useTexts();
  const tables = useMemo(() => [...new Set(all.map(({ table }) => table).reverse())], [all]);
  const [table, setTable] = useState(tables.find((key) => key === preferred) ?? tables[0]);
  const games = useMemo(() => all.filter((game) => game.table === table), [all, table]);
  const { played, won, streak, bestStreak, best } = useMemo(() => statisticsOf(games), [games]);
  const stretches = useMemo(() => progressOf(games), [games]);
  const [view, setView] = useState<(typeof VIEWS)[number]>(best[0] ? 'bestTimes' : 'history');

  const tiles = [
    [t.played, t.count(played)],
    [t.won, t.count(won)],
    [t.winRate, t.percent(won / played)],
    [t.streak, t.count(streak)],
    [t.bestStreak, t.count(bestStreak)],
  ];

  return (
    <>
      <div className="page-row page-pickers">
        <select
          className="mw-input"
          aria-label={t.table}
          value={table}
          onChange={({ target }) => setTable(target.value)}
        >
          {tables.map((key) => (
            <option key={key} value={key}>
              {tableName(key, t)}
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
              {t[name]}
            </button>
          ))}
        </div>
      </div>
      <dl className="page-tiles">
        {tiles.map(([name, figure]) => (
          <div key={name}>
            <dt className="mw-note">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {view === 'history' ? (
        <GameList key={table} name={t.history} games={games.toReversed()} onReview={onReview} />
      ) : best.length > 0 ? (
        <GameList name={t.bestTimes} games={best.slice(0, BEST_SHOWN)} ranked onReview={onReview} />
      ) : (
        <p className="page-empty mw-note">{t.noBestTimes}</p>
      )}
      {view === 'bestTimes' && stretches.length > 1 && <Progress stretches={stretches} />}
    </>
  );
}
