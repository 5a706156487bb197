import type { ReactNode } from 'react';
import { FIRST_RATING } from '../../solver/skills/rating.ts';
import { useQuery } from '../components/use-query.ts';
import type { Try } from '../storage/practice.ts';
import type { Store } from '../storage/store.ts';
import { timeText } from '../texts/format.ts';
import { focusOnMount } from '../../ui/kit/hooks.ts';
import { readLearner } from './learner.ts';
import { useLearn } from './LearnProvider.ts';
import { TechniqueButtons } from './TechniqueButtons.tsx';

interface SetSummaryProps {
  readonly store: Store;
  readonly set: readonly Try[];
}

/** How a set went: the score, the times, the rating, and what to look at again. */
export function SetSummary({ store, set }: SetSummaryProps): ReactNode {
  const { t, send } = useLearn();
  const { data: learner, error } = useQuery(store, readLearner);
  if (!learner && !error) return null;
  const ratings = learner?.ratings ?? [];
  const isInSet = ({ id }: { id: string }): boolean => set.some((tried) => tried.id === id);
  const before = ratings[ratings.findIndex(isInSet) - 1]?.rating ?? FIRST_RATING;
  const after = ratings.findLast(isInSet)?.rating;
  const found = set.filter((tried) => tried.found);
  const missed = [
    ...new Set(set.filter((tried) => !tried.found).map(({ technique }) => technique)),
  ];
  const totalMs = set.reduce((sum, { ms = 0 }) => sum + ms, 0);

  return (
    <div className="learn-summary">
      <section className="learn-card learn-score" tabIndex={-1} ref={focusOnMount}>
        <p className="learn-figure">{t('setScore', { found: found.length, all: set.length })}</p>
        <p>{t('setTime', { time: timeText(totalMs, t, 0) })}</p>
        {after !== undefined && (
          <>
            <p className="learn-rating" data-rose={after >= before}>
              {t('ratingMoved', { before, after })}
            </p>
            <p className="mw-note">{t('ratingNote')}</p>
          </>
        )}
        <div className="learn-card-buttons">
          <button
            type="button"
            className="mw-button"
            data-primary
            onClick={() => send({ type: 'back' })}
          >
            {t('done')}
          </button>
          <button
            type="button"
            className="mw-button"
            onClick={() => send({ type: 'task.start', task: { kind: 'set' } })}
          >
            {t('anotherSet')}
          </button>
        </div>
      </section>
      {missed.length > 0 && (
        <section className="learn-card learn-again">
          <h3 className="mw-note">{t('lookAgain')}</h3>
          <ul>
            {missed.map((technique) => (
              <li key={technique}>
                <b>{t(`technique.${technique}`)}</b>
                <TechniqueButtons technique={technique} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <ol className="learn-card learn-tries" aria-label={t('puzzles')}>
        {set.map(({ id, technique, found, ms, mistake }) => (
          <li key={id}>
            <span role="img" data-found={found} aria-label={t('tryOutcome', { found })}>
              {found ? '✓' : '✕'}
            </span>
            <span>
              {t(`technique.${technique}`)}{' '}
              {mistake && <span className="mw-note">{t('fromYourGame')}</span>}
            </span>
            <span className="mw-note">{ms === undefined ? '–' : timeText(ms, t, 1)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
