import type { SkillsSummary, Technique } from 'minewise/solver';
import type { ReactNode } from 'react';
import { useLearnTexts, type LearnTexts } from '../texts.ts';
import { timeText } from '../../texts/format.ts';

interface RecommendationProps {
  readonly summary: SkillsSummary;
  readonly techniqueNames: Readonly<Record<Technique, string>>;
  readonly onPractise: (technique: Technique) => void;
  readonly onLesson: (technique: Technique) => void;
}

/** With fewer games than this, the lack of a weakness says nothing. */
const ENOUGH_GAMES = 10;

function slowText(
  { perGame, extraMs }: { perGame: number; extraMs: number },
  t: LearnTexts,
): string {
  const time = timeText(extraMs, t, extraMs < 9950 ? 1 : 0);
  return perGame < 0.67
    ? t('becauseSlowRarely', { games: Math.round(1 / perGame), time })
    : t('becauseSlow', { times: Math.round(perGame), time });
}

/** The one technique to work on, and why. */
export function Recommendation(props: RecommendationProps): ReactNode {
  const { summary, techniqueNames, onPractise, onLesson } = props;
  const t = useLearnTexts();
  const { recommendation: next, skills, games } = summary;
  const skill = skills.find(({ technique }) => technique === next?.technique);

  return (
    <section className="skills-card skills-next">
      <h3 className="mw-note">{t('workOnNext')}</h3>
      {next && skill ? (
        <>
          <p className="skills-next-name">{techniqueNames[next.technique]}</p>
          <p>
            {next.reason === 'missed'
              ? t('becauseMissed', { missed: skill.cameUp - skill.found, cameUp: skill.cameUp })
              : slowText(next, t)}
          </p>
          <div className="skills-buttons">
            <button className="mw-button" data-primary onClick={() => onPractise(next.technique)}>
              {t('practise')}
            </button>
            <button className="mw-button" onClick={() => onLesson(next.technique)}>
              {t('skillsLesson')}
            </button>
          </div>
        </>
      ) : (
        <p>{games < ENOUGH_GAMES ? t('tooLittleToTell') : t('nothingToWorkOn')}</p>
      )}
    </section>
  );
}
