import { BoardView, type Marks, type TapMode } from 'minewise/board';
import { minesLeft, type Position } from 'minewise/core';
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { describe } from '../../explain/describe.ts';
import { ProofLines } from '../../explain/ProofLines.tsx';
import type { Exercise } from './exercise.ts';
import { ExerciseButtons } from './ExerciseButtons.tsx';
import { useLearn } from './LearnProvider.ts';
import { LESSONS } from './lessons.ts';
import type { LearnSnapshot } from './machine.ts';
import { exampleText, neighbourhood, refutedScene, solvedScene } from './scene.ts';
import { ticks, tryingScene, type Scene } from './scene.ts';
import { SET_SIZE } from './set.ts';
import type { Task } from './tasks.ts';
import { howToPlay } from './texts.ts';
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
  const { t, settings, isTouch, send } = useLearn();
  const { walkthrough, slide, wrongMove, asked, set = [], wasHelped, lastMove } = snapshot.context;
  const { position, goal, clue } = exercise;
  const [cursor, setCursor] = useState(clue ?? middleNumber(position));
  const [pointed, setPointed] = useState(goal === 'point' ? cursor : null);
  const canFlag = goal !== 'point' && goal !== 'guess';
  // A tap on the cell that was asked for is the answer, whether that is a mine or a safe cell.
  const wantsFlag =
    goal === 'find' ? exercise.mines.includes(exercise.targets[0]) : settings.tapMode === 'flag';
  const [tapMode, setTapMode] = useState<TapMode>(canFlag && isTouch && wantsFlag ? 'flag' : 'dig');
  const how = useMemo(
    () => howToPlay(t, { isTouch, tapMode, keymap: settings.keymap }),
    [t, isTouch, tapMode, settings.keymap],
  );

  const isTrying = snapshot.matches({ exercise: 'trying' });
  const isSolved = snapshot.matches({ exercise: 'solved' });
  const described = useMemo(() => walkthrough && describe(walkthrough, t), [walkthrough, t]);
  const lines = described?.slides[slide].lines;
  const scene = useMemo((): Scene => {
    if (described) {
      const title = exampleText(exercise, task, t) ?? described.title;
      const { marks } = described.slides[slide];
      return { title, marks, position: isSolved ? asked?.exercise.position : undefined };
    }
    if (wrongMove) return refutedScene(exercise, task, wrongMove, { t, how });
    return isSolved
      ? solvedScene(exercise, task, t)
      : tryingScene(exercise, task, lastMove, { t, how });
  }, [described, slide, wrongMove, isSolved, asked, exercise, task, lastMove, t, how]);

  // Where the task is to spot a cell, nothing is highlighted.
  const pointedNumber =
    pointed !== null && isTrying && goal !== 'find' ? position.cells[pointed] : undefined;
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
  useEffect(() => void root.current?.closest('.learn')?.scrollTo(0, 0), []);

  const locate = (cells: readonly number[]): string => {
    const { width } = position;
    const places = cells.map((at) =>
      t('place', { row: Math.floor(at / width) + 1, column: (at % width) + 1 }),
    );
    return `(${t.list(places)})`;
  };
  useExerciseAnnouncements({
    exercise,
    title: scene.title,
    detail,
    marks: scene.marks,
    lines,
    locate,
  });

  // A set's tries include this puzzle's once it has an outcome.
  const count =
    task.kind === 'lesson'
      ? { step: (task.step ?? 0) + 1, steps: LESSONS[task.lesson].length }
      : task.kind === 'set' && {
          step: set.length + Number(!wasHelped && !isSolved),
          steps: SET_SIZE,
        };
  const left = goal === 'point' ? undefined : minesLeft((described && scene.position) ?? position);

  return (
    <div ref={root} className="learn-exercise">
      <div className="learn-words">
        <p className="learn-caption">
          {[count && t('lessonStep', count), described?.technique].filter(Boolean).join(' · ')}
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
          {left !== undefined && t('minesLeftCount', { count: left })}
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
          onCellAction={(action) => send({ type: 'cell.play', action })}
        />
        {goal !== 'point' && !isTouch && (
          <p className="learn-legend">{`${t(canFlag ? 'legend' : 'digIt', how)} · ${t('arrows')}`}</p>
        )}
        {canFlag && isTouch && (
          <div
            className="mw-segments learn-switch"
            role="group"
            aria-label={t('tapDoes')}
            style={isTrying ? undefined : { visibility: 'hidden' }}
          >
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
      <ExerciseButtons {...{ snapshot, task, onPlayJunior }} />
    </div>
  );
}

/** The cursor begins on an open cell, where it gives nothing away and a blind key does nothing. */
function middleNumber({ width, height, cells }: Position): number {
  const distance = (cell: number): number =>
    Math.hypot((cell % width) - width / 2, Math.floor(cell / width) - height / 2);
  const open = [...cells.keys()].filter((cell) => typeof cells[cell] === 'number');
  return open.sort((a, b) => distance(a) - distance(b))[0] ?? 0;
}
