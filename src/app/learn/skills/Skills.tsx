import type { Skin } from 'minewise/board';
import { summarizeSkills, type SkillsSummary, type Technique } from 'minewise/solver';
import type { ReactNode } from 'react';
import { useQuery } from '../../components/use-query.ts';
import { recentAnalyses } from '../../storage/analyses.ts';
import { readProgress } from '../../storage/practice.ts';
import type { Store } from '../../storage/store.ts';
import type { AnalysisStatus } from '../setup.ts';
import { useLearnTexts } from '../texts.ts';
import { Losses } from './Losses.tsx';
import { Recommendation } from './Recommendation.tsx';
import './skills.css';
import { SkillTable } from './SkillTable.tsx';

interface SkillsProps {
  readonly store: Store;
  readonly analysis: AnalysisStatus;
  readonly skin?: Skin;
  readonly techniqueNames: Readonly<Record<Technique, string>>;
  readonly onPractise: (technique: Technique) => void;
  readonly onLesson: (technique: Technique) => void;
}

/** A trend looks this far back. */
const TREND_GAMES = 100;

async function readSummary(store: Store): Promise<SkillsSummary> {
  const [games, progress] = await Promise.all([
    recentAnalyses(store, TREND_GAMES),
    readProgress(store),
  ]);
  return summarizeSkills(games, progress.puzzles);
}

/** How the player does at each technique, why games are lost, and what to work on. */
export function Skills({
  store,
  analysis: { gamesLeft, hasFailed },
  skin,
  techniqueNames,
  onPractise,
  onLesson,
}: SkillsProps): ReactNode {
  const t = useLearnTexts();
  const { data: summary, error } = useQuery(store, readSummary);
  if (error) return <p role="alert">{t('skillsUnreadable')}</p>;
  if (!summary) return null;

  return (
    <div className="skills">
      <p className="skills-source mw-note">
        {t('skillsSource', { games: summary.games, puzzles: summary.puzzles })}{' '}
        {gamesLeft > 0 && t('skillsAnalyzing', { games: gamesLeft })}
        {hasFailed && t('skillsAnalysisFailed')}
      </p>
      <div className="skills-cards">
        <Recommendation {...{ summary, techniqueNames, onPractise, onLesson }} />
        <SkillTable skills={summary.skills} {...{ skin, techniqueNames, onPractise }} />
        <Losses losses={summary.losses} />
      </div>
    </div>
  );
}
