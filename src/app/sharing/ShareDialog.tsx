import { GameDialog } from 'minewise';
import { isOver, type Attempt } from 'minewise/core';
import { makeLink, writeMbf, type Link } from 'minewise/formats';
import { useEffect, useState, type ReactNode } from 'react';
import { dailyStreak } from '../daily/calendar.ts';
import { dailyResults } from '../daily/results.ts';
import type { DialogProps } from '../errands.tsx';
import { dailyDateOf } from '../origins.ts';
import { summarise, type Summary } from '../records/summary.ts';
import { markSeen } from '../storage/seen.ts';
import { useTexts } from '../texts/index.ts';
import { CopyField } from './CopyField.tsx';
import { download } from './download.ts';

const home = (): string => location.href.replace(/[?#].*/, '');

/** The links to the game on the board, its layout as a file, and a daily board's line of result. */
export function ShareDialog({ site, onClose }: DialogProps): ReactNode {
  const t = useTexts();
  const [game] = useState(() => site.game.current?.getGame());
  useEffect(() => {
    if (game && game.status !== 'ready') void markSeen(game);
  }, [game]);

  if (!game?.mines) {
    return (
      <GameDialog title={t.share} className="page-prompt" onClose={onClose}>
        <p>{t.nothingToShare}</p>
      </GameDialog>
    );
  }
  const { width, height, mines } = game;
  const link = (kind: Link['kind']): string => `${home()}#${makeLink(game, { kind })}`;
  const date = dailyDateOf(game.origin);
  const saveMbf = (): void => {
    const name = `minewise-${width}x${height}-${mines.length}.mbf`;
    download(name, writeMbf({ width, height, mines }), 'application/octet-stream');
    // The file lists the mines in plain form.
    const shown = site.game.current?.getGame();
    if (shown && !isOver(shown)) site.game.current?.openGame({ ...shown, assisted: true });
    void markSeen(game);
  };

  return (
    <GameDialog title={t.share} className="page-dialog" onClose={onClose}>
      {date && isOver(game) && <DailyLine {...{ game, date }} />}
      <CopyField label={t.boardLink} note={t.boardLinkNote} text={link('board')} />
      {game.moves.length > 0 && (
        <CopyField label={t.gameLink} note={t.gameLinkNote} text={link('game')} />
      )}
      <div className="mw-dialog-foot">
        <p className="mw-note">{isOver(game) ? t.mbfNote : t.mbfAssists}</p>
        <button type="button" className="mw-button" onClick={saveMbf}>
          {t.saveMbf}
        </button>
      </div>
    </GameDialog>
  );
}

function DailyLine({ game, date }: { game: Attempt; date: string }): ReactNode {
  const t = useTexts();
  const [results, setResults] = useState<Summary[]>([]);
  useEffect(() => void dailyResults().then(setResults), []);
  // The day's result is the first ending, whatever was undone or retried afterwards.
  const result = results.find(({ origin }) => origin === game.origin) ?? summarise(game, 0);
  const line = t.dailyLine(date, result, dailyStreak(results, date));
  return <CopyField label={t.dailyResult} note={t.dailyResultNote} text={`${line} ${home()}`} />;
}
