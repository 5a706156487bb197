import { useState, type ReactNode } from 'react';
import { records } from '../../locales/en.json?records';
import { useTexts } from '../texts/index.ts';
import type { Texts } from '../texts/index.ts';
import type { Summary } from '../storage/summary.ts';
import { bbbvText, dateTimeText, timeText } from '../texts/format.ts';

const PAGE = 10;

interface GameListProps {
  readonly name: string;
  readonly games: readonly Summary[];
  /** Shows each game's place rather than its result. */
  readonly ranked?: boolean;
  /** Adds 3BV and the figures that are made from it. */
  readonly detailed: boolean;
  readonly onReview: (id: string) => void;
}

/** Games and their figures, a page at a time, so that drawing costs the same however many. */
export function GameList({ name, games, ranked, detailed, onReview }: GameListProps): ReactNode {
  const t = useTexts(records);
  const [start, setStart] = useState(0);
  const end = Math.min(start + PAGE, games.length);
  const turn = (label: string, to: number): ReactNode => {
    const exists = to >= 0 && to < games.length;
    // Not `disabled`, which would drop the focus on reaching the last page.
    return (
      <button
        type="button"
        className="mw-button"
        aria-disabled={!exists}
        onClick={() => exists && setStart(to)}
      >
        {label}
      </button>
    );
  };

  return (
    <>
      <ol className="page-games" aria-label={name}>
        {games.slice(start, end).map((game, index) => (
          <li key={game.id}>
            <span className="page-outcome" data-won={ranked ? undefined : game.won}>
              {ranked ? index + 1 : t('outcome', { won: game.won })}
            </span>{' '}
            <span className="page-game">
              <b>{timeText(game.timeMs, t)}</b>{' '}
              <span className="mw-note">
                {dateTimeText(game.finishedAt, t)}
                {game.assisted && ` · ${t('assisted')}`}
              </span>{' '}
              {detailed && <span className="page-figures mw-note">{figuresOf(game, t)}</span>}
            </span>{' '}
            <button
              type="button"
              className="mw-button"
              aria-label={`${t('review')} ${dateTimeText(game.finishedAt, t)}`}
              onClick={() => onReview(game.id)}
            >
              {t('review')}
            </button>
          </li>
        ))}
      </ol>
      {detailed && <p className="page-detail mw-note">{t('figuresNote')}</p>}
      {games.length > PAGE && (
        <div className="page-pages">
          {turn(t('newer'), start - PAGE)}
          <span className="mw-note" aria-live="polite">
            {t('range', { from: start + 1, to: end, all: games.length })}
          </span>
          {turn(t('older'), start + PAGE)}
        </div>
      )}
    </>
  );
}

/** The abbreviations are the same in every language. No figure is broken across lines. */
function figuresOf(game: Summary, t: Texts<'records'>): string {
  const figures = [
    `3BV ${bbbvText(game)}`,
    ...(game.bbbvPerSecond === undefined ? [] : [`${t.number(game.bbbvPerSecond, 2)} 3BV/s`]),
    ...(game.ioe === undefined ? [] : [`IOE ${t.number(game.ioe, 2)}`]),
    `ThrP ${t.number(game.throughput, 2)}`,
  ];
  return figures.map((figure) => figure.replace(' ', '\u00a0')).join(' · ');
}
