import { useSelector } from '@xstate/react';
import type { Settings } from 'minewise';
import { useLiveRegion } from 'minewise/board';
import { useFocusViaContainer } from 'minewise/parts';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { readKey } from '../../board/keys.ts';
import { useDoublePressGuard } from '../../ui/kit/use-double-press-guard.ts';
import { focusOnMount } from '../../ui/kit/hooks.ts';
import { ExerciseView } from './ExerciseView.tsx';
import './learn.css';
import { LearnHome } from './LearnHome.tsx';
import { LearnProvider } from './LearnProvider.ts';
import type { LearnActor } from './machine.ts';
import { lessonName } from './scene.ts';
import { SetSummary } from './SetSummary.tsx';
import { Skills } from './skills/Skills.tsx';
import type { Task } from './tasks.ts';
import { useLearnTexts, type LearnTexts } from './texts.ts';

interface LearnViewProps {
  readonly actor: LearnActor;
  readonly settings: Settings;
  readonly onPlayJunior: () => void;
}

/** The keys besides the board's own. */
const KEYS: Record<string, Parameters<LearnActor['send']>[0]> = {
  escape: { type: 'back' },
  h: { type: 'proof.open' },
  '[': { type: 'slide.move', by: -1 },
  ',': { type: 'slide.move', by: -1 },
  ']': { type: 'slide.move', by: 1 },
  '.': { type: 'slide.move', by: 1 },
};

const TITLES = {
  home: 'learn',
  skills: 'yourSkills',
  summary: 'todaysSet',
  game: 'learn',
} as const;

/** The trainer. It fills the page in place of the game. */
export function LearnView({ actor, settings, onPlayJunior }: LearnViewProps): ReactNode {
  // While the next board is being made, the screen stays as it was.
  const snapshot = useSelector(
    actor,
    (state) => state,
    (before, next) => before === next || next.matches('preparing'),
  );
  const { services, returnTo, task, set, exercise, round, analysis, warning } = snapshot.context;
  const { store } = services;
  const { send } = actor;

  const root = useRef<HTMLElement>(null);
  useDoublePressGuard(root);
  useFocusViaContainer(root);
  const [isTouch] = useState(() => matchMedia('(pointer: coarse)').matches);
  const { region, announce } = useLiveRegion();
  const t = useLearnTexts();
  const environment = useMemo(
    () => ({ t, settings, isTouch, announce, send }),
    [t, settings, isTouch, announce, send],
  );

  const screen = exercise ? 'exercise' : snapshot.matches('preparing') ? undefined : returnTo;
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = readKey(event);
    // A key that is still held from the last move must not press the button that follows it.
    if (event.repeat && ['enter', 'space', 'escape'].includes(key)) return event.preventDefault();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(KEYS, key)) send(KEYS[key]);
  };

  return (
    <LearnProvider value={environment}>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- keys bubble here */}
      <section
        ref={root}
        className="mw mw-reset learn"
        data-part="learn"
        data-screen={screen}
        data-cursor-hidden={isTouch ? '' : undefined}
        data-theme={settings.theme}
        lang={t.tag}
        dir={t.dir}
        aria-label={t('learn')}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        {region}
        <header className="learn-header">
          <button
            type="button"
            className="mw-control"
            aria-keyshortcuts="Escape"
            onClick={() => send({ type: 'back' })}
          >
            <span aria-hidden>{t.dir === 'rtl' ? '→' : '←'}</span> {t('back')}
          </button>
          <h2>{exercise && task ? titleOf(task, t) : t(TITLES[returnTo])}</h2>
        </header>
        {warning && (
          <p className="learn-warning" role="alert">
            {t(warning)}
          </p>
        )}
        {screen === 'home' && <LearnHome store={store} />}
        {(screen === 'skills' || screen === 'summary') && (
          <div key={screen} className="learn-body" tabIndex={-1} ref={focusOnMount}>
            {screen === 'skills' ? (
              <Skills {...{ store, analysis }} />
            ) : (
              set && <SetSummary {...{ store, set }} />
            )}
          </div>
        )}
        {exercise && task && (
          <ExerciseView key={round} {...{ snapshot, exercise, task, onPlayJunior }} />
        )}
      </section>
    </LearnProvider>
  );
}

function titleOf(task: Task, t: LearnTexts): string {
  if (task.kind === 'lesson') return lessonName(task.lesson, t);
  if (task.kind === 'puzzles') return t('practiseOn', { name: t(`technique.${task.technique}`) });
  return t(({ set: 'todaysSet', mistakes: 'yourMistakes', shared: 'puzzles' } as const)[task.kind]);
}
