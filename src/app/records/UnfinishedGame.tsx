import type { Attempt } from 'minewise/core';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { records } from '../../locales/en.json?records';
import { dailyDateOf, type DatedGame } from '../storage/saves.ts';
import { useTexts } from '../texts/index.ts';
import { dateTimeText, noonOf } from '../texts/format.ts';
import { sizeLabel } from './category-name.ts';

interface UnfinishedGameProps extends DatedGame {
  readonly onResume: (id: string) => void;
  readonly onDiscard: (game: Attempt) => void;
}

/** A game that was left, to resume or, after a question, to discard. */
export function UnfinishedGame({
  game,
  savedAt,
  onResume,
  onDiscard,
}: UnfinishedGameProps): ReactNode {
  const t = useTexts(records);
  const [isAsking, setAsking] = useState(false);
  const date = dailyDateOf(game);
  const progress = [
    t('movesMade', { moves: game.moves.length }),
    savedAt > 0 && dateTimeText(savedAt, t),
  ];
  const detail = isAsking ? t('discardQuestion') : progress.filter(Boolean).join(' · ');
  const discard = ({ currentTarget }: MouseEvent): void => {
    // This row is about to go, and must not take the focus with it.
    currentTarget.closest('dialog')?.querySelector('button')?.focus();
    onDiscard(game);
  };

  return (
    <div className="page-action">
      <p>
        {t('unfinished', {
          category: date ? t('dailyOf', { date: noonOf(date) }) : sizeLabel(game, t),
        })}
        <span className="mw-note page-detail" aria-live="polite">
          {detail}
        </span>
      </p>
      <div className="page-buttons">
        <button type="button" className="mw-button" onClick={() => setAsking(!isAsking)}>
          {isAsking ? t('keep') : t('discard')}
        </button>
        <button
          type="button"
          className="mw-button"
          data-destructive={isAsking ? '' : undefined}
          onClick={isAsking ? discard : () => onResume(game.id)}
        >
          {isAsking ? t('discard') : t('resume')}
        </button>
      </div>
    </div>
  );
}
