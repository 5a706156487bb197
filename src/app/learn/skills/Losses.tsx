import type { SkillsSummary } from 'minewise/solver';
import type { ReactNode } from 'react';
import { useLearnTexts } from '../texts.ts';

type LossCounts = SkillsSummary['losses'];

/** Why the recent games were lost. Draws nothing if none was. */
export function Losses({ losses }: { readonly losses: LossCounts }): ReactNode {
  const t = useLearnTexts();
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
