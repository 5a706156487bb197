import { BoardView } from 'minewise/board';
import { TECHNIQUES, type Level } from 'minewise/solver';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useQuery } from '../components/use-query.ts';
import { dueMistakes } from '../storage/mistakes.ts';
import { readProgress } from '../storage/practice.ts';
import type { Store } from '../storage/store.ts';
import { fromPicture } from './exercise.ts';
import { useLearn } from './LearnProvider.ts';
import { isTechnique, LESSONS, type LessonId } from './lessons.ts';
import { lessonName } from './scene.ts';
import type { Task } from './tasks.ts';

const LEVELS: readonly Level[] = [1, 2, 3, 4];

const lessonsAt = (level: Level): LessonId[] => [
  ...TECHNIQUES.filter((technique) => technique.level === level).map(({ id }) => id),
  ...(level === 4 ? ['guessing' as const] : []),
];

/** The four ways in, and then a lesson and puzzles for each technique. */
export function LearnHome({ store }: { readonly store: Store }): ReactNode {
  const { t, send } = useLearn();
  const done = useQuery(store, readProgress).data?.lessons;
  const due = useQuery(store, dueMistakes).data?.length ?? 0;
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  const start = (task: Task) => () => send({ type: 'task.start', task });
  const isNew = !done?.has('basics');

  return (
    <div className="learn-body">
      <div className="learn-ways">
        <button
          type="button"
          ref={first}
          className="mw-tile"
          data-primary={isNew ? '' : undefined}
          onClick={start({ kind: 'lesson', lesson: 'basics', step: 0 })}
        >
          <Tile name={t('basics')} note={isNew ? t('basicsNote') : t('done')} />
        </button>
        <button type="button" className="mw-tile" onClick={start({ kind: 'puzzles' })}>
          <Tile name={t('puzzles')} note={t('puzzlesNote')} />
        </button>
        <button
          type="button"
          className="mw-tile"
          disabled={due === 0}
          onClick={start({ kind: 'mistakes' })}
        >
          <Tile name={t('yourMistakes')} note={t('mistakesDue', { count: due })} />
        </button>
        <button type="button" className="mw-tile" onClick={() => send({ type: 'skills.open' })}>
          <Tile name={t('yourSkills')} note={t('skillsNote')} />
        </button>
      </div>
      {LEVELS.map((level) => (
        <section key={level} className="learn-level">
          <h3>{t(`level.${level}`)}</h3>
          <ul>
            {lessonsAt(level).map((lesson) => (
              <LessonCard key={lesson} lesson={lesson} isDone={done?.has(lesson) ?? false} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function Tile({ name, note }: { readonly name: string; readonly note: string }): ReactNode {
  return (
    <>
      <span className="mw-tile-name">{name}</span> <span className="learn-note">{note}</span>
    </>
  );
}

/** The side, in px, of the square that a lesson's picture fits in. */
const PICTURE = 64;

function LessonCard({
  lesson,
  isDone,
}: {
  readonly lesson: LessonId;
  readonly isDone: boolean;
}): ReactNode {
  const { t, settings, send } = useLearn();
  const name = lessonName(lesson, t);
  const [step] = LESSONS[lesson];
  const position = 'picture' in step && fromPicture(step.picture).position;
  return (
    <li className="mw-surface learn-lesson">
      <span className="learn-picture" aria-hidden>
        {position && (
          <BoardView
            position={position}
            skin={settings.skin}
            cellSize={Math.floor(PICTURE / Math.max(position.width, position.height))}
          />
        )}
      </span>
      <button
        type="button"
        className="learn-lesson-name"
        aria-label={[t('lessonOn', { name }), ...(isDone ? [t('done')] : [])].join('. ')}
        onClick={() => send({ type: 'task.start', task: { kind: 'lesson', lesson, step: 0 } })}
      >
        {name} {isDone && <span className="learn-tick">✓</span>}
      </button>
      {isTechnique(lesson) && (
        <button
          type="button"
          className="page-link mw-note"
          aria-label={t('practiseOn', { name })}
          onClick={() => send({ type: 'task.start', task: { kind: 'puzzles', technique: lesson } })}
        >
          {t('practise')}
        </button>
      )}
    </li>
  );
}
