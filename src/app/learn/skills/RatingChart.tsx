import type { ReactNode } from 'react';
import { FIRST_RATING } from '../../../solver/skills/rating.ts';
import type { Learner } from '../learner.ts';
import { useLearn } from '../LearnProvider.ts';

const MOST_POINTS = 120;

/** The puzzle rating, and its line over all the puzzles so far. There is at least one. */
export function RatingChart({ ratings }: Pick<Learner, 'ratings'>): ReactNode {
  const { t } = useLearn();
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const every = Math.ceil(ratings.length / MOST_POINTS);
  const sample = ratings.filter((_, index) => (ratings.length - 1 - index) % every === 0);
  const values = [FIRST_RATING, ...sample.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map(
    (value, index) =>
      `${(100 * index) / (values.length - 1)},${(100 * (high - value)) / (high - low || 1)}`,
  );
  const day = (at: number): string => t.date(at, { day: 'numeric', month: 'short' });

  return (
    <section className="learn-card skills-rating">
      <h3 className="mw-note">{t('puzzleRating')}</h3>
      <p className="learn-figure">{last.rating}</p>
      <svg
        role="img"
        aria-label={t('ratingChart', {
          puzzles: ratings.length,
          before: FIRST_RATING,
          after: last.rating,
        })}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
      >
        <polyline points={points.join(' ')} />
      </svg>
      <p className="skills-dates mw-note" aria-hidden>
        <span>
          {day(first.at)} · {FIRST_RATING}
        </span>
        <span>{day(last.at)}</span>
      </p>
      <p className="mw-note">{t('ratingNote')}</p>
    </section>
  );
}
