import type { SkillsSummary } from 'minewise/solver';
import type { ReactNode } from 'react';
import { useQuery } from '../../components/use-query.ts';
import { analysesBetween } from '../../storage/analyses.ts';
import { addDays, weekdayOf } from '../../storage/dates.ts';
import { dateOf } from '../../storage/dates.ts';
import type { Store } from '../../storage/store.ts';
import { useLearn } from '../LearnProvider.ts';

const WEEKS_AGO = [0, 1, 2, 3];

/** The games of each week from Monday, and those that were lost by more than bad luck. */
function readWeeks(store: Store): Promise<{ ago: number; games: number; avoidable: number }[]> {
  const today = dateOf(new Date());
  const mondayOf = (ago: number): number =>
    Date.parse(`${addDays(today, -weekdayOf(today) - 7 * ago)}T00:00`);
  const weeks = WEEKS_AGO.map(async (ago) => {
    const games = await analysesBetween(store, mondayOf(ago), mondayOf(ago - 1));
    const avoidable = games.filter(({ loss }) => loss && loss !== 'badLuck').length;
    return { ago, games: games.length, avoidable };
  });
  return Promise.all(weeks);
}

/** The avoidable losses of this week, beside those of the weeks before. */
export function WeeklyLosses({ store }: { readonly store: Store }): ReactNode {
  const { t } = useLearn();
  const { data = [] } = useQuery(store, readWeeks);
  const weeks = data.slice(0, data.findLastIndex(({ games }) => games > 0) + 1);
  if (weeks.length === 0) return null;

  return (
    <section className="learn-card skills-weeks">
      <h3 className="mw-note">{t('avoidableLosses')}</h3>
      <ul>
        {weeks.map(({ ago, games, avoidable }) => (
          <li key={ago}>
            <span>{t('weeksAgo', { ago })}</span>{' '}
            <strong>{games > 0 ? t('ofGames', { avoidable, games }) : '–'}</strong>
            <span className="skills-bar" aria-hidden>
              <span style={{ width: `${(100 * avoidable) / (games || 1)}%` }} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

type LossCounts = SkillsSummary['losses'];

/** Why the recent games were lost. Draws nothing if none was. */
export function LossCauses({ losses }: { readonly losses: LossCounts }): ReactNode {
  const { t } = useLearn();
  const causes = (Object.keys(losses) as (keyof LossCounts)[]).filter((cause) => losses[cause] > 0);
  if (causes.length === 0) return null;

  return (
    <section className="learn-card skills-losses">
      <h3 className="mw-note">{t('whyYouLose')}</h3>
      <div className="skills-shares" aria-hidden>
        {causes.map((cause) => (
          <span key={cause} data-cause={cause} style={{ flexGrow: losses[cause] }} />
        ))}
      </div>
      <ul>
        {causes.map((cause) => (
          <li key={cause} data-cause={cause}>
            {t(`lossCause.${cause}`)} <strong>{t.number(losses[cause])}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
