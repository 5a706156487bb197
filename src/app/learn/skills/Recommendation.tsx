import { TECHNIQUES, type SkillsSummary } from 'minewise/solver';
import type { ReactNode } from 'react';
import { timeText } from '../../texts/format.ts';
import { useLearn } from '../LearnProvider.ts';
import { TechniqueButtons } from '../TechniqueButtons.tsx';
import type { LearnTexts } from '../texts.ts';

/** With fewer games than this, the lack of a weakness says nothing. */
const ENOUGH_GAMES = 10;

/** The one thing to work on, and why. */
export function Recommendation({ summary }: { readonly summary: SkillsSummary }): ReactNode {
  const { t, send } = useLearn();
  const { recommendation: next, losses, games } = summary;
  const openGuessing = (): void =>
    send({ type: 'task.start', task: { kind: 'lesson', lesson: 'guessing' } });

  return (
    <section className="learn-card">
      <h3 className="mw-note">{t('workOnNext')}</h3>
      {next ? (
        <>
          <p className="learn-figure">{t(`technique.${next.technique}`)}</p>
          <p>{next.reason === 'missed' ? missedText(summary, next, t) : slowText(next, t)}</p>
          <TechniqueButtons technique={next.technique} isPrimary />
        </>
      ) : losses.poorGuess > 0 ? (
        <>
          <p className="learn-figure">{t('guessing')}</p>
          <p>{t('becausePoorGuess', { games: losses.poorGuess })}</p>
          <div className="learn-card-buttons">
            <button type="button" className="mw-button" data-primary onClick={openGuessing}>
              {t('skillsLesson')}
            </button>
          </div>
        </>
      ) : (
        <p>{t(games < ENOUGH_GAMES ? 'tooLittleToTell' : 'nothingToWorkOn')}</p>
      )}
    </section>
  );
}

type Next = NonNullable<SkillsSummary['recommendation']>;

/** A technique with few cases is told of together with the others of its level. */
function missedText(
  { skills, levels }: SkillsSummary,
  { technique, losses }: Next,
  t: LearnTexts,
): string {
  const index = TECHNIQUES.findIndex(({ id }) => id === technique);
  const [own, pooled] = [skills[index], levels[TECHNIQUES[index].level - 1]];
  const missesOf = ({ cameUp, found }: typeof own | typeof pooled) => ({
    cameUp,
    missed: cameUp - found,
  });
  const isPooled = !own.enough && pooled.cameUp > own.cameUp;
  return t.sentences([
    losses > 0 ? t('becauseLost', { games: losses }) : '',
    own.found < own.cameUp ? t('becauseMissed', missesOf(own)) : '',
    isPooled && pooled.found < pooled.cameUp ? t('becauseLevel', missesOf(pooled)) : '',
  ]);
}

function slowText({ perGame, extraMs }: Next, t: LearnTexts): string {
  const time = timeText(extraMs, t, extraMs < 9950 ? 1 : 0);
  return perGame < 0.67
    ? t('becauseSlowRarely', { games: Math.round(1 / perGame), time })
    : t('becauseSlow', { times: Math.round(perGame), time });
}
