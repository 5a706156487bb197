import { GameDialog } from 'minewise';
import type { Attempt } from 'minewise/core';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { dailyStreak, dateOf } from '../daily/calendar.ts';
import type { DialogProps } from '../errands.tsx';
import { tidy } from '../filing.ts';
import { storageFault } from '../notices.tsx';
import { prompt } from '../Prompt.tsx';
import { replaceGame } from '../replace-game.ts';
import type { Site } from '../site.ts';
import { allSummaries, findGame } from '../storage/history.ts';
import { UNFINISHED } from '../storage/local.ts';
import { readGames, type DatedGame } from '../storage/saves.ts';
import { countSetAside } from '../storage/set-aside.ts';
import { useTexts, type Phrase } from '../texts/index.ts';
import './records.css';
import { tableOf, type Summary } from './summary.ts';
import { tableName } from './table-name.ts';
import { TableRecords } from './TableRecords.tsx';

interface Stored {
  readonly games: readonly Summary[];
  readonly unfinished: readonly DatedGame[];
  readonly setAside: number;
  readonly fault?: Phrase;
}

async function load(site: Site): Promise<Stored> {
  const onBoard = site.game.current?.getGame()?.id;
  const unfinished = readGames(UNFINISHED).filter(({ game }) => game.id !== onBoard);
  await tidy(site);
  try {
    return { games: await allSummaries(), unfinished, setAside: await countSetAside() };
  } catch (error) {
    return { games: [], unfinished, setAside: 0, fault: storageFault(error) };
  }
}

/** The records and history of each size and set of rules, and the games left unfinished. */
export function RecordsDialog({ site, onClose }: DialogProps): ReactNode {
  const t = useTexts();
  const [stored, setStored] = useState<Stored>();
  useEffect(() => void load(site).then(setStored), [site]);

  const review = async (id: string): Promise<void> => {
    const found = await findGame(id).catch(() => undefined);
    if (found) await replaceGame(site, (handle) => handle.openGame(found.game, { review: true }));
    else await prompt(site, (t) => ({ title: t.records, body: t.gameSetAside }));
  };
  const resume = (game: Attempt): void => void replaceGame(site, (handle) => handle.openGame(game));
  const onBoard = site.game.current?.getGame();
  const streak = useMemo(() => dailyStreak(stored?.games ?? [], dateOf(new Date())), [stored]);

  return (
    <GameDialog title={t.records} className="page-dialog page-records" onClose={onClose}>
      {stored?.unfinished.map(({ game, savedAt }) => (
        <div key={game.id} className="page-action">
          <p>
            {t.unfinished(tableName(tableOf(game), t))}
            <span className="mw-note page-particulars">{t.moment(savedAt)}</span>
          </p>
          <button type="button" className="mw-button" onClick={() => resume(game)}>
            {t.resume}
          </button>
        </div>
      ))}
      {stored?.games.length ? (
        <TableRecords
          games={stored.games}
          preferred={onBoard ? tableOf(onBoard) : undefined}
          onReview={(id) => void review(id)}
        />
      ) : (
        <p className="page-empty mw-note">
          {stored ? (stored.fault?.(t) ?? t.noGames) : t.loading}
        </p>
      )}
      {stored && stored.setAside > 0 && <p className="mw-fault">{t.setAside(stored.setAside)}</p>}
      <div className="mw-dialog-foot">
        <p className="mw-note">{streak > 0 && t.dailyStreak(streak)}</p>
        <button
          type="button"
          className="mw-button"
          onClick={() => site.run((errands) => errands.backup(site))}
        >
          {t.backup}
        </button>
      </div>
    </GameDialog>
  );
}
