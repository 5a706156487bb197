import { GameDialog } from 'minewise';
import type { Attempt } from 'minewise/core';
import type { ReactNode } from 'react';
import { records } from '../../locales/en.json?records';
import { download } from '../components/download.ts';
import { useQuery } from '../components/use-query.ts';
import { listUnfinished } from '../storage/attempts.ts';
import { dailyResults, dailyStreak } from '../storage/daily.ts';
import { allSummaries } from '../storage/history.ts';
import { dateOf } from '../storage/dates.ts';
import { countSetAside } from '../storage/set-aside.ts';
import type { Store } from '../storage/store.ts';
import { categoryKey } from '../storage/category.ts';
import { useTexts } from '../texts/index.ts';
import { storageFailure, translate } from '../texts/phrase.ts';
import { CategoryRecords } from './CategoryRecords.tsx';
import { historyCsv } from './csv.ts';
import './records.css';
import { UnfinishedGame } from './UnfinishedGame.tsx';

interface RecordsDialogProps {
  readonly store: Store;
  /** The game on the board. */
  readonly game: Attempt | null;
  /** The player has turned on detailed figures. */
  readonly detailed: boolean;
  readonly onResume: (id: string) => void;
  readonly onDiscard: (game: Attempt) => void;
  readonly onReview: (id: string) => void;
  readonly onBackup: () => void;
  readonly onClose: () => void;
}

const readRecords = async (store: Store) => ({
  unfinished: await listUnfinished(store),
  games: await allSummaries(store),
  streak: dailyStreak(await dailyResults(store), dateOf(new Date())),
  setAside: await countSetAside(store),
});

/** The records and history of each size and set of rules, and the games left unfinished. */
export function RecordsDialog(props: RecordsDialogProps): ReactNode {
  const { store, game: shown, detailed, onResume, onDiscard, onReview, onBackup, onClose } = props;
  const t = useTexts(records);
  const { data, error } = useQuery(store, readRecords);
  // Orca loses its place if the contents arrive after the dialog has opened.
  if (!data && !error) return null;
  const unfinished = data?.unfinished.filter(
    ({ game }) => game.id !== shown?.id || game.status !== shown.status,
  );
  const placeholder = error ? translate(t, storageFailure(error)) : t('noGames');

  return (
    <GameDialog title={t('records')} className="page-dialog page-records" onClose={onClose}>
      <div className="page-unfinished">
        {unfinished?.map((dated) => (
          <UnfinishedGame key={dated.game.id} {...dated} {...{ onResume, onDiscard }} />
        ))}
      </div>
      {data?.games.length ? (
        <CategoryRecords
          games={data.games}
          preferred={shown ? categoryKey(shown) : undefined}
          {...{ detailed, onReview }}
        />
      ) : (
        <p className="page-empty mw-note">{placeholder}</p>
      )}
      {data && data.setAside > 0 && (
        <p className="mw-fault">{t('setAside', { items: data.setAside })}</p>
      )}
      <div className="mw-dialog-foot">
        <p className="mw-note">
          {data && data.streak > 0 && t('dailyStreak', { streak: data.streak })}
        </p>
        <div className="page-buttons">
          {data && data.games.length > 0 && (
            <button
              type="button"
              className="mw-button"
              onClick={() => download(historyCsv(data.games))}
            >
              {t('exportCsv')}
            </button>
          )}
          <button type="button" className="mw-button" onClick={onBackup}>
            {t('backup')}
          </button>
        </div>
      </div>
    </GameDialog>
  );
}
