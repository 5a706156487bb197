import { useState, type ReactNode } from 'react';
import { useTexts } from '../texts/index.ts';
import type { Texts } from '../texts/phrase.ts';
import type { Summary } from '../storage/summary.ts';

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
  const t = useTexts();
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
              {ranked ? index + 1 : t.outcome(game.won)}
            </span>{' '}
            <span className="page-game">
              <b>{t.seconds(game.timeMs)}</b>{' '}
              <span className="mw-note">
                {t.dateTime(game.finishedAt)}
                {game.assisted && ` · ${t.assisted}`}
              </span>{' '}
              {detailed && <span className="page-figures mw-note">{figuresOf(game, t)}</span>}
            </span>{' '}
            <button
              type="button"
              className="mw-button"
              aria-label={`${t.review} ${t.dateTime(game.finishedAt)}`}
              onClick={() => onReview(game.id)}
            >
              {t.review}
            </button>
          </li>
        ))}
      </ol>
      {detailed && <p className="page-detail mw-note">{t.figuresNote}</p>}
      {games.length > PAGE && (
        <div className="page-pages">
          {turn(t.newer, start - PAGE)}
          <span className="mw-note" aria-live="polite">
            {t.range(start + 1, end, games.length)}
          </span>
          {turn(t.older, start + PAGE)}
        </div>
      )}
    </>
  );
}

/** The abbreviations are the same in every language. No figure is broken across lines. */
function figuresOf(game: Summary, t: Texts): string {
  const figures = [
    `3BV ${t.bbbv(game)}`,
    ...(game.bbbvPerSecond === undefined ? [] : [`${t.decimal(game.bbbvPerSecond)} 3BV/s`]),
    ...(game.ioe === undefined ? [] : [`IOE ${t.decimal(game.ioe)}`]),
    `ThrP ${t.decimal(game.throughput)}`,
  ];
  return figures.map((figure) => figure.replace(' ', '\u00a0')).join(' · ');
}
