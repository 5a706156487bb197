import type { ReactNode } from 'react';
import { useQuery } from '../../components/use-query.ts';
import type { Store } from '../../storage/store.ts';
import { readLearner } from '../learner.ts';
import { useLearn } from '../LearnProvider.ts';
import type { AnalysisStatus } from '../setup.ts';
import { LossCauses, WeeklyLosses } from './Losses.tsx';
import { RatingChart } from './RatingChart.tsx';
import { Recommendation } from './Recommendation.tsx';
import './skills.css';
import { SkillTable } from './SkillTable.tsx';

interface SkillsProps {
  readonly store: Store;
  readonly analysis: AnalysisStatus;
}

/** What to work on, how the player does at each technique, and how that has changed. */
export function Skills({ store, analysis: { gamesLeft, hasFailed } }: SkillsProps): ReactNode {
  const { t } = useLearn();
  const { data: learner, error } = useQuery(store, readLearner);
  if (error) return <p role="alert">{t('skillsUnreadable')}</p>;
  if (!learner) return null;
  const { skills: summary, ratings } = learner;

  return (
    <div className="skills">
      <p className="skills-source mw-note">
        {t.sentences([
          t('skillsSource', summary),
          gamesLeft > 0 ? t('skillsAnalyzing', { games: gamesLeft }) : '',
          hasFailed ? t('skillsAnalysisFailed') : '',
        ])}
      </p>
      <div className="skills-cards">
        <div className="skills-side">
          <Recommendation summary={summary} />
          {ratings.length > 0 && <RatingChart ratings={ratings} />}
          <WeeklyLosses store={store} />
          <LossCauses losses={summary.losses} />
        </div>
        <SkillTable summary={summary} />
      </div>
    </div>
  );
}
