import { useSelector } from '@xstate/react';
import type { Settings } from 'minewise';
import { useLiveRegion } from 'minewise/board';
import { useFocusViaContainer } from 'minewise/parts';
import { BOARD_KEYS } from '../../board/keys.ts';
import { useDoublePressGuard } from '../../ui/kit/use-double-press-guard.ts';
import { TECHNIQUES, type Technique } from 'minewise/solver';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ExerciseView } from './ExerciseView.tsx';
import './learn.css';
import { LearnHome } from './LearnHome.tsx';
import { LearnProvider, type LearnEnvironment } from './LearnProvider.ts';
import type { LearnActor } from './machine.ts';
import { lessonName } from './scene.ts';
import { Skills } from './skills/Skills.tsx';
import type { Task } from './tasks.ts';
import { useLearnTexts, type HowTo, type LearnTexts } from './texts.ts';

export interface LearnViewProps {
  readonly actor: LearnActor;
  readonly settings: Settings;
  readonly onClose: () => void;
  readonly onPlayJunior: () => void;
}

/** The trainer. It fills the page in place of the game. */
export default function LearnView(props: LearnViewProps): ReactNode {
  const { actor, settings, onClose, onPlayJunior } = props;
  const snapshot = useSelector(actor, (state) => state);
  const { task, exercise, round, analysis, hasSaveFailed } = snapshot.context;
  const { store } = snapshot.context.services;

  const root = useRef<HTMLElement>(null);
  useDoublePressGuard(root);
  useFocusViaContainer(root);
  const [isTouch] = useState(() => matchMedia('(pointer: coarse)').matches);
  const { region, announce } = useLiveRegion();
  const t = useLearnTexts();
  const environment = useMemo((): LearnEnvironment => {
    const wordsFor = (move: 'dig' | 'flag' | 'chord'): string => {
      const key = keyLabel((settings.keymap?.[move] ?? BOARD_KEYS[move])[0], t);
      return isTouch ? t(`byTouch.${move}`) : t(`byMouse.${move}`, { key });
    };
    const how: HowTo = {
      point: t(isTouch ? 'byTouch.point' : 'byMouse.point'),
      dig: wordsFor('dig'),
      flag: wordsFor('flag'),
      chord: wordsFor('chord'),
    };
    return { t, settings, isTouch, how, announce, send: actor.send };
  }, [t, settings, isTouch, announce, actor]);
  const { send } = environment;

  const screen = snapshot.matches('skills') ? 'skills' : exercise ? 'exercise' : 'home';
  const back = (): void => (screen === 'home' ? onClose() : send({ type: 'home.open' }));
  const start = (next: Task): void => send({ type: 'task.start', task: next });
  const onKeyDown = (event: KeyboardEvent): void => {
    // A key that is still held from the last move must not press the button that follows it.
    if (event.repeat && ['Enter', ' ', 'Escape'].includes(event.key)) event.preventDefault();
    else if (event.key === 'Escape') back();
  };
  const names = TECHNIQUES.map(({ id }) => [id, t(`technique.${id}`)]);

  return (
    <LearnProvider value={environment}>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Esc bubbles here */}
      <section
        ref={root}
        className="mw mw-reset learn"
        data-part="learn"
        data-screen={screen}
        data-cursor-hidden={isTouch ? '' : undefined}
        data-theme={settings.theme}
        lang={t.tag}
        aria-label={t('learn')}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        {region}
        <header className="learn-header">
          <button type="button" className="mw-control" aria-keyshortcuts="Escape" onClick={back}>
            <span aria-hidden>←</span> {t('back')}
          </button>
          <h2>{screen === 'skills' ? t('yourSkills') : titleOf(exercise && task, environment)}</h2>
        </header>
        {hasSaveFailed && (
          <p className="learn-warning" role="alert">
            {t('notSaved')}
          </p>
        )}
        {screen === 'home' && <LearnHome store={store} />}
        {screen === 'skills' && (
          <div className="learn-body" tabIndex={-1} ref={focusOnMount}>
            <Skills
              store={store}
              analysis={analysis}
              skin={settings.skin}
              techniqueNames={Object.fromEntries(names) as Record<Technique, string>}
              onPractise={(technique) => start({ kind: 'puzzles', technique })}
              onLesson={(lesson) => start({ kind: 'lesson', lesson, step: 0 })}
            />
          </div>
        )}
        {exercise && task && (
          <ExerciseView key={round} {...{ snapshot, exercise, task, onPlayJunior }} />
        )}
      </section>
    </LearnProvider>
  );
}

const focusOnMount = (element: HTMLElement | null): void => element?.focus();

const keyLabel = (key = '', t: LearnTexts): string =>
  key === 'space' || key === ' '
    ? t('spaceKey')
    : key.replace(/^./, (first) => first.toUpperCase());

function titleOf(task: Task | undefined, { t }: LearnEnvironment): string {
  if (!task) return t('learn');
  if (task.kind === 'lesson') return lessonName(task.lesson, t);
  if (task.kind === 'mistakes') return t('yourMistakes');
  const technique = task.kind === 'puzzles' && task.technique;
  return technique ? t('practiseOn', { name: t(`technique.${technique}`) }) : t('puzzles');
}
