import { GameDialog } from 'minewise';
import type { Skin } from 'minewise/board';
import { isOver, replay, type Attempt, type Position } from 'minewise/core';
import { makeLink, MAX_MOVES, writeMbf, writeRawvf, type Link } from 'minewise/formats';
import { useMinesweeper } from 'minewise/parts';
import { useState, type ReactNode } from 'react';
import { sharing } from '../../locales/en.json?sharing';
import { download } from '../components/download.ts';
import { useQuery } from '../components/use-query.ts';
import { makeDailyLink } from '../daily-link.ts';
import { dailyGames, dailyResults, dailyStreak } from '../storage/daily.ts';
import { dailyDateOf } from '../storage/saves.ts';
import type { Store } from '../storage/store.ts';
import { summarize } from '../storage/summary.ts';
import { useTexts } from '../texts/index.ts';
import { bbbvText, timeText } from '../texts/format.ts';
import { CopyField } from './CopyField.tsx';
import { SendPosition } from './SendPosition.tsx';
import './sharing.css';

interface ShareDialogProps {
  readonly store: Store;
  readonly game: Attempt | null;
  readonly skin?: Skin;
  /** The player took the mines, or an unfinished position, out of the game. */
  readonly onReveal: () => void;
  readonly onClose: () => void;
}

const siteAddress = (): string => location.href.replace(/[?#].*/, '');

/** The game on the board as links and files, the position with its answer, and a daily board's result. */
export function ShareDialog({ store, game, skin, onReveal, onClose }: ShareDialogProps): ReactNode {
  const t = useTexts(sharing);
  const studied = useMinesweeper(({ position }) => position);
  const step = useMinesweeper(({ reviewStep }) => reviewStep);
  // A finished board is sent as it was a move earlier, which its hint is not about.
  const hint = useMinesweeper((state) =>
    game && isOver(game) && step === game.moves.length ? null : state.hint,
  );
  const [chosen, setChosen] = useState<Position>();
  const position = studied ?? chosen;
  if (position) {
    return (
      <GameDialog
        key="position"
        title={t('sendPosition')}
        className="page-dialog"
        onClose={onClose}
      >
        <SendPosition {...{ position, hint, skin }} siteAddress={siteAddress()} />
      </GameDialog>
    );
  }
  if (!game?.mines) {
    return (
      <GameDialog title={t('share')} className="page-prompt" onClose={onClose}>
        <p>{t('nothingToShare')}</p>
      </GameDialog>
    );
  }
  const link = (kind: Link['kind']): string => `${siteAddress()}#${makeLink(game, { kind })}`;
  const date = dailyDateOf(game);
  // A review shows an earlier position. A finished game is of interest before its last move.
  const movesShown = Math.min(step ?? Infinity, game.moves.length - Number(isOver(game)));

  return (
    <GameDialog title={t('share')} className="page-dialog" onClose={onClose}>
      {date && isOver(game) && <DailyLine {...{ store, game, date }} />}
      <CopyField label={t('boardLink')} note={t('boardLinkNote')} text={link('board')} />
      {isReplay(game) && (
        <CopyField label={t('gameLink')} note={t('gameLinkNote')} text={link('game')} />
      )}
      {game.moves.length > MAX_MOVES && <p className="mw-fault">{t('tooLongToShare')}</p>}
      {movesShown > 0 && (
        <div className="page-action">
          <p>{t(isAtStake(game) ? 'sendPositionAssists' : 'sendPositionNote')}</p>
          <button
            type="button"
            className="mw-button"
            onClick={() => {
              setChosen(replay(game, game.moves.slice(0, movesShown)));
              onReveal();
            }}
          >
            {t('sendPosition')}
          </button>
        </div>
      )}
      <Exports game={game} mines={game.mines} onReveal={onReveal} />
    </GameDialog>
  );
}

/** Whether outside help would cost the game its record. */
const isAtStake = (game: Attempt): boolean => !isOver(game) && !game.assisted && !game.owner;

const isReplay = ({ moves }: Attempt): boolean => moves.length > 0 && moves.length <= MAX_MOVES;

function Exports({
  game,
  mines,
  onReveal,
}: {
  game: Attempt;
  mines: readonly number[];
  onReveal: () => void;
}): ReactNode {
  const t = useTexts(sharing);
  const { width, height } = game;
  const save = (extension: string, content: BlobPart): void => {
    const name = `minewise-${width}x${height}-${mines.length}.${extension}`;
    download(new File([content], name, { type: 'application/octet-stream' }));
  };
  const action = (note: string, label: string, run: () => void): ReactNode => (
    <div className="page-action">
      <p>{note}</p>
      <button
        type="button"
        className="mw-button"
        onClick={() => {
          run();
          onReveal();
        }}
      >
        {label}
      </button>
    </div>
  );

  return (
    <details className="page-exports">
      <summary>{t('moreFormats')}</summary>
      {isAtStake(game) && <p className="mw-note">{t('exportAssists')}</p>}
      {isReplay(game) &&
        action(t('rawvfNote'), t('saveRawvf'), () => save('rawvf', writeRawvf(game)))}
      {action(t('mbfNote'), t('saveMbf'), () => save('mbf', writeMbf({ width, height, mines })))}
    </details>
  );
}

function DailyLine({
  store,
  game,
  date,
}: {
  store: Store;
  game: Attempt;
  date: string;
}): ReactNode {
  const t = useTexts(sharing);
  const { data: results } = useQuery(store, dailyResults);
  const { data: games, error } = useQuery(store, dailyGames);
  // Where nothing can be stored, the game on the board is the only result there is.
  const result = error ? summarize(game, 0) : games?.get(date);
  if (!result) return null;
  const streak = results && !result.late ? dailyStreak(results, date) : 0;
  const line = [
    t('dailyLine', { date }),
    result.won
      ? t('dailyLineWon', { time: timeText(result.timeMs, t) })
      : t('dailyLineLost', { bbbv: bbbvText(result) }),
    result.assisted
      ? t('assisted')
      : result.bbbvPerSecond && `${t.number(result.bbbvPerSecond, 2)} 3BV/s`,
    ...(streak > 1 ? [t('dailyDays', { streak })] : []),
  ]
    .filter(Boolean)
    .join(' · ');
  // A board from before the days had grades is not the one that its date now gives.
  const link = game.rules.logic
    ? makeDailyLink({ date, timeToBeatMs: result.recordMs })
    : makeLink(game, { kind: 'board' });
  return (
    <CopyField
      label={t('dailyResult')}
      note={t('dailyResultNote')}
      text={`${line} ${siteAddress()}#${link}`}
    />
  );
}
