import { BoardView, type Marks, type TapMode } from 'minewise/board';
import { minesLeft } from 'minewise/core';
import { describe } from '../../explain/describe.ts';
import { ProofLines } from '../../explain/ProofLines.tsx';
import { walkThrough } from '../../solver/walkthrough/index.ts';
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Exercise } from './exercise.ts';
import { ExerciseButtons } from './ExerciseButtons.tsx';
import { useLearn } from './LearnProvider.ts';
import { isTechnique, LESSONS } from './lessons.ts';
import type { LearnSnapshot } from './machine.ts';
import {
  neighbourhood,
  refutedScene,
  solvedScene,
  ticks,
  tryingScene,
  type Scene,
} from './scene.ts';
import type { Task } from './tasks.ts';
import { useExerciseAnnouncements } from './use-exercise-announcements.ts';

interface ExerciseViewProps {
  readonly snapshot: LearnSnapshot;
  readonly exercise: Exercise;
  readonly task: Task;
  readonly onPlayJunior: () => void;
}

/** One board, with its words and buttons. */
export function ExerciseView({
  snapshot,
  exercise,
  task,
  onPlayJunior,
}: ExerciseViewProps): ReactNode {
  const environment = useLearn();
  const { t, settings, isTouch, how, send } = environment;
  const { proof, wrongMove } = snapshot.context;
  const { position, goal, clue, cell } = exercise;
  const [cursor, setCursor] = useState(clue ?? cell ?? 0);
  const [lastMove, setLastMove] = useState(cursor);
  const [pointed, setPointed] = useState(goal === 'point' ? cursor : null);
  const [paging, setPaging] = useState({ proof, slide: 0 });
  // A lesson's words say what a tap does, so lessons begin with the switch on Dig.
  const prefersFlag = task.kind !== 'lesson' && settings.tapMode === 'flag';
  const [tapMode, setTapMode] = useState<TapMode>(prefersFlag ? 'flag' : 'dig');

  const isTrying = snapshot.matches({ exercise: 'trying' });
  const described = useMemo(
    () => proof && describe(walkThrough(position, proof), t),
    [position, proof, t],
  );
  const slide = paging.proof === proof ? paging.slide : 0;
  const lines = described?.slides[slide].lines;
  const scene = useMemo((): Scene => {
    if (described) {
      const lesson = task.kind === 'lesson' && task.step === 0 && task.lesson;
      const title = lesson && isTechnique(lesson) ? t(`lesson.${lesson}`) : described.title;
      return { title, marks: described.slides[slide].marks };
    }
    if (wrongMove) return refutedScene(exercise, task, wrongMove, environment);
    const isDone = !isTrying && goal !== 'point';
    return isDone
      ? solvedScene(exercise, task, environment)
      : tryingScene(exercise, task, lastMove, environment);
  }, [described, slide, wrongMove, isTrying, goal, exercise, task, lastMove, environment, t]);

  const pointedNumber = pointed !== null && isTrying ? position.cells[pointed] : undefined;
  const isPointing =
    pointed !== null && typeof pointedNumber === 'number' && (goal === 'point' || !scene.marks);
  const marks: Marks = {
    ...(isPointing ? neighbourhood(position, pointed) : scene.marks),
    ...(!described && ticks(exercise)),
  };
  const detail =
    isPointing && goal === 'point' ? t('pointedAt', { clue: pointedNumber }) : scene.detail;

  // A lesson on pointing keeps its last number: if its line vanished, Next would move under the mouse.
  const onCellPoint = (at: number | null): void => {
    if (goal !== 'point' || (at !== null && typeof position.cells[at] === 'number')) setPointed(at);
  };

  // The board has the keyboard while there is a move to make, and otherwise the leading button.
  const root = useRef<HTMLDivElement>(null);
  const stage = JSON.stringify(snapshot.value);
  useLayoutEffect(() => {
    root.current
      ?.querySelector<HTMLElement>(isTrying ? '[data-cursor]' : '[data-primary]')
      ?.focus({ preventScroll: true });
  }, [isTrying, stage, slide]);
  // With large text an exercise scrolls, and must not begin where the list of lessons was left.
  useEffect(() => void root.current?.closest('.learn')?.scrollTo?.(0, 0), []);

  const onKeyDown = ({ key, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    if (defaultPrevented || ctrlKey || metaKey || altKey || key.toLowerCase() !== 'h') return;
    send({ type: 'proof.open', cursor: lastMove });
  };
  const locate = (cells: readonly number[]): string =>
    `(${t.list(cells.map((at) => t('place', { row: Math.floor(at / position.width) + 1, column: (at % position.width) + 1 })))})`;
  useExerciseAnnouncements({
    exercise,
    title: scene.title,
    detail,
    marks: scene.marks,
    lines,
    locate,
  });

  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- H bubbles here
    <div ref={root} className="learn-exercise" onKeyDown={onKeyDown}>
      <div className="learn-words">
        <p className="learn-caption">
          {task.kind === 'lesson'
            ? t('lessonStep', { step: task.step + 1, steps: LESSONS[task.lesson].length })
            : described?.technique}
        </p>
        <div data-part="learn-message">
          <p className="learn-title" data-tone={scene.tone}>
            {scene.title}
          </p>
          {detail && <p className="learn-detail">{detail}</p>}
          {lines && <ProofLines lines={lines} locate={locate} />}
        </div>
      </div>
      <div
        className="learn-stage"
        style={{ '--learn-columns': position.width, '--learn-rows': position.height } as object}
      >
        <p className="learn-counter">
          {goal !== 'point' && t('minesLeftCount', { count: minesLeft(position) ?? 0 })}
        </p>
        <BoardView
          position={scene.position ?? position}
          {...{ marks, cursor, tapMode }}
          odds={scene.odds}
          skin={settings.skin}
          keymap={settings.keymap}
          holdDelay={settings.holdDelay}
          messages={t.messages}
          lang={t.tag}
          onCursorChange={setCursor}
          onCellPoint={onCellPoint}
          onCellAction={(action) => {
            setLastMove(action.cell);
            send({ type: 'cell.play', action });
          }}
        />
        {goal !== 'point' && !isTouch && (
          <p className="learn-legend">{`${t('legend', how)} · ${t('arrows')}`}</p>
        )}
        {goal !== 'point' && isTouch && (
          <div className="mw-segments learn-switch" role="group" aria-label={t('tapDoes')}>
            {(['dig', 'flag'] as const).map((mode) => (
              <button
                key={mode}
                type="button"
                aria-pressed={mode === tapMode}
                onClick={() => setTapMode(mode)}
              >
                {t(mode)}
              </button>
            ))}
          </div>
        )}
      </div>
      <ExerciseButtons
        {...{ snapshot, exercise, task, slide, onPlayJunior }}
        slides={described?.slides.length ?? 0}
        onSlide={(next) => setPaging({ proof, slide: next })}
        onShowProof={() => send({ type: 'proof.open', cursor: lastMove })}
      />
    </div>
  );
}
