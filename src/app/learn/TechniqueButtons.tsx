import type { Technique } from 'minewise/solver';
import type { ReactNode } from 'react';
import { useLearn } from './LearnProvider.ts';

interface TechniqueButtonsProps {
  readonly technique: Technique;
  /** Makes Practise the leading button. */
  readonly isPrimary?: boolean;
}

/** The two ways to work on a technique. */
export function TechniqueButtons({ technique, isPrimary }: TechniqueButtonsProps): ReactNode {
  const { t, send } = useLearn();
  const name = t(`technique.${technique}`);
  return (
    <div className="learn-card-buttons">
      <button
        type="button"
        className="mw-button"
        data-primary={isPrimary ? '' : undefined}
        aria-label={t('practiseOn', { name })}
        onClick={() => send({ type: 'task.start', task: { kind: 'puzzles', technique } })}
      >
        {t('practise')}
      </button>
      <button
        type="button"
        className="mw-button"
        aria-label={t('lessonOn', { name })}
        onClick={() => send({ type: 'task.start', task: { kind: 'lesson', lesson: technique } })}
      >
        {t('skillsLesson')}
      </button>
    </div>
  );
}
