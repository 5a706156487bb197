import { BoardView } from 'minewise/board';
import type { Level } from 'minewise/solver';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useQuery } from '../components/use-query.ts';
import { hasHistory } from '../storage/history.ts';
import { dueMistakes } from '../storage/mistakes.ts';
import type { Store } from '../storage/store.ts';
import { fromPicture } from './exercise.ts';
import { NEWCOMER, readLearner, type Learner } from './learner.ts';
import { useLearn } from './LearnProvider.ts';
import { isTechnique, LESSONS, LESSONS_BY_LEVEL, type LessonId } from './lessons.ts';
import { lessonName } from './scene.ts';
import { nextLesson, SET_SIZE } from './set.ts';
import type { LearnTexts } from './texts.ts';

const LEVELS: readonly Level[] = [1, 2, 3, 4];

async function readHome(store: Store) {
  const [learner, due, hasPlayed] = await Promise.all([
    readLearner(store),
    dueMistakes(store),
    hasHistory(store),
  ]);
  return { learner, due: due.length, hasPlayed };
}

/** The player's next task, the other ways in, and then a lesson and puzzles for each technique. */
export function LearnHome({ store }: { readonly store: Store }): ReactNode {
  const { t, send } = useLearn();
  const { data, error } = useQuery(store, readHome);
  const { learner = NEWCOMER, due = 0, hasPlayed = false } = data ?? {};
  const lesson = nextLesson(learner, hasPlayed);
  const isReady = Boolean(data ?? error);
  const body = useRef<HTMLDivElement>(null);
  // Until the first card is known, the empty body has the keyboard, so that Esc works.
  useLayoutEffect(
    () => (body.current?.querySelector('button') ?? body.current)?.focus(),
    [isReady],
  );

  if (!isReady) return <div ref={body} className="learn-body" tabIndex={-1} />;
  return (
    <div ref={body} className="learn-body" tabIndex={-1}>
      <div className="learn-ways">
        {lesson && (
          <Tile
            name={lessonName(lesson, t)}
            note={lessonNote(lesson, learner, t)}
            onClick={() => send({ type: 'task.start', task: { kind: 'lesson', lesson } })}
          />
        )}
        <Tile
          {...describeSet(learner, t)}
          onClick={() => send({ type: 'task.start', task: { kind: 'set' } })}
        />
        <Tile
          name={t('yourMistakes')}
          note={t('mistakesDue', { count: due })}
          onClick={
            due > 0 ? () => send({ type: 'task.start', task: { kind: 'mistakes' } }) : undefined
          }
        />
        <Tile
          name={t('yourSkills')}
          note={learner.ratings.length > 0 ? t('ratingIs', learner) : t('skillsNote')}
          onClick={() => send({ type: 'skills.open' })}
        />
      </div>
      {LEVELS.map((level) => (
        <section key={level} className="learn-level">
          <h3>{t(`level.${level}`)}</h3>
          <ul>
            {LESSONS_BY_LEVEL[level].map((id) => (
              <LessonCard key={id} lesson={id} learner={learner} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function lessonNote(lesson: LessonId, { places }: Learner, t: LearnTexts): string {
  const place = places.get(lesson);
  if (place) return t('goOnAt', { step: place + 1, steps: LESSONS[lesson].length });
  return t(lesson === 'basics' ? 'basicsNote' : 'nextLesson');
}

function describeSet({ today, skills }: Learner, t: LearnTexts): { name: string; note: string } {
  const name = t(today.length < SET_SIZE ? 'todaysSet' : 'anotherSet');
  const tried = today.length % SET_SIZE;
  if (tried > 0) return { name, note: t('goOnAt', { step: tried + 1, steps: SET_SIZE }) };
  if (today.length > 0) {
    const found = today.slice(-SET_SIZE).filter((one) => one.found).length;
    return { name, note: t('lastSet', { found, all: SET_SIZE }) };
  }
  const weak = skills.recommendation?.technique;
  return { name, note: weak ? t('setNoteWeak', { name: t(`technique.${weak}`) }) : t('setNote') };
}

interface TileProps {
  readonly name: string;
  readonly note: string;
  /** Without it, the tile is disabled. */
  readonly onClick?: () => void;
}

function Tile({ name, note, onClick }: TileProps): ReactNode {
  return (
    <button type="button" className="mw-tile" disabled={!onClick} onClick={onClick}>
      <span className="mw-tile-name">{name}</span> <span className="learn-note">{note}</span>
    </button>
  );
}

/** The side, in px, of the square that a lesson's picture fits in. */
const PICTURE = 64;

function LessonCard({
  lesson,
  learner,
}: {
  readonly lesson: LessonId;
  readonly learner: Learner;
}): ReactNode {
  const { t, settings, send } = useLearn();
  const name = lessonName(lesson, t);
  const isDone = learner.lessons.has(lesson);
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
        aria-label={t(isDone ? 'lessonOnDone' : 'lessonOn', { name })}
        onClick={() => send({ type: 'task.start', task: { kind: 'lesson', lesson } })}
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
