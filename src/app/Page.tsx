import { useSelector } from '@xstate/react';
import { Minesweeper, type Inspector, type Theme } from 'minewise';
import type { Rules } from 'minewise/core';
import type { Technique } from 'minewise/solver';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { lazy } from '../ui/kit/lazy.tsx';
import { createCommands } from './commands.ts';
import { useQuery } from './components/use-query.ts';
import { Dialogs } from './Dialogs.tsx';
import type { LearnActor } from './learn/machine.ts';
import type { PageActor } from './machine/machine.ts';
import type { PageServices } from './machine/services.ts';
import { NoticeLine, StudyActions } from './NoticeLine.tsx';
import type { HomeData } from './read-home.ts';
import type { Store } from './storage/store.ts';
import {
  chooseLocale,
  createTexts,
  LanguageContext,
  useLanguage,
  type Texts,
} from './texts/index.ts';
import { translateAll } from './texts/phrase.ts';

const LearnView = lazy(async () => (await import('./learn/LearnView.tsx')).LearnView);
const InspectorView = lazy(async () => (await import('./inspector/index.tsx')).default);

interface PageProps {
  readonly actor: PageActor;
  readonly services: PageServices;
}

/** The whole page: the game, and around it all that a component must leave to its host. */
export function Page({ actor, services }: PageProps): ReactNode {
  const { send } = actor;
  const settings = useSelector(actor, ({ context }) => context.settings);
  const isLoading = useSelector(actor, (page) => page.hasTag('loading') && !page.context.shown);
  const isInspecting = useSelector(actor, (page) => page.matches({ inspector: 'open' }));
  const [inspect, setInspect] = useState<Inspector>();
  const onLanguageError = useCallback(() => send({ type: 'language.failed' }), [send]);
  const language = useLanguage(chooseLocale(settings), onLanguageError);
  const t = useMemo(() => createTexts(language, {}, navigator.languages), [language]);
  const { store } = services;
  const isLearning = useSelector(actor, (page) => page.matches({ view: 'learn' }));
  // Dialogs are drawn inside the game, so Learn makes way for them.
  const showsLearn = useSelector(actor, ({ context }) => isLearning && !context.dialog);
  const learnActor = useSelector(actor, ({ children }) => children.learn as LearnActor | undefined);
  const isHome = useSelector(actor, ({ context }) => !context.shown);
  const isDaily = useSelector(actor, ({ context }) => context.shown?.isDaily);
  const homeData = useHome(store, isHome, settings.rules);
  const commands = useMemo(
    () => createCommands(t, send, homeData, isDaily),
    [t, send, homeData, isDaily],
  );
  const home = useMemo(() => ({ heading: 'Minewise', bestTimes: homeData?.bestTimes }), [homeData]);
  const notice = useSelector(actor, ({ context }) => context.notice);
  const resultNote = useMemo(
    () =>
      notice?.resultOf
        ? {
            gameId: notice.resultOf,
            text: translateAll(t, [notice.text, notice.more]),
            best: notice.tone === 'good',
          }
        : undefined,
    [notice, t],
  );

  const onTechnique = useCallback(
    (technique: Technique, { reduced }: { reduced: boolean }) => {
      // The lesson on known mines has its examples of these two patterns.
      const isOfReducing = reduced && (technique === '1-1' || technique === '1-2-1');
      const step = Number(isOfReducing && technique === '1-2-1');
      const lesson = isOfReducing ? 'reducing' : technique;
      send({ type: 'learn.open', task: { kind: 'lesson', lesson, step } });
    },
    [send],
  );

  useDocument(t, settings.theme);
  useEffect(() => send({ type: 'game.mounted' }), [send]);
  useEffect(() => {
    if (!showsLearn) return undefined;
    // A modal dialog inside the hidden game would block the page unseen.
    document.querySelector<HTMLDialogElement>('[data-minewise] dialog[open]')?.close();
    return () => services.game.current?.focus();
  }, [showsLearn, services]);

  const onLoadError = (): void => send({ type: 'chunk.failed' });
  const loading = (
    <p className="page-loading" role="status">
      {t('loading')}
    </p>
  );
  const closeInspector = (): void => {
    const address = new URL(location.href);
    address.searchParams.delete('inspect');
    history.replaceState(history.state, '', address);
    send({ type: 'inspector.close' });
  };

  return (
    <LanguageContext value={language}>
      <h1 className="mw-unseen">{t('pageTitle')}</h1>
      <Minesweeper
        autoFocus
        hidden={showsLearn}
        className="mw-reset"
        ref={services.game}
        data-loading={isLoading ? '' : undefined}
        {...settings}
        {...{ commands, home, resultNote, inspect, onTechnique }}
        onGameChange={(game) => send({ type: 'game.changed', game })}
        onGameEnd={(game) => send({ type: 'game.ended', game })}
        onGameLeave={(game) => send({ type: 'game.left', game })}
        onScreenChange={(screen, step) =>
          send({ type: 'game.screenChanged', screen, step: step ?? undefined })
        }
        onSettingsChange={(settings) => send({ type: 'settings.changed', settings })}
      >
        <StudyActions actor={actor} />
        <NoticeLine actor={actor} />
        <Dialogs {...{ actor, services }} />
      </Minesweeper>
      {showsLearn && !learnActor && loading}
      {showsLearn && learnActor && (
        <LearnView
          actor={learnActor}
          {...{ settings, loading, onLoadError }}
          onPlayJunior={() => send({ type: 'open', request: { kind: 'junior' } })}
        />
      )}
      {isInspecting && (
        <InspectorView
          {...{ actor, learnActor, onLoadError }}
          onInspector={setInspect}
          onClose={closeInspector}
        />
      )}
    </LanguageContext>
  );
}

/** Reads the store only while no game is on the board, and never the whole history. */
function useHome(store: Store, isHome: boolean, rules?: Partial<Rules>): HomeData | undefined {
  const query = useCallback(
    async (from: Store) => (await import('./read-home.ts')).readHome(from, rules),
    [rules],
  );
  return useQuery(store, isHome ? query : undefined).data;
}

/** Makes the document's title, language and colours, and the browser's own bar, match the game. */
function useDocument(t: Texts, theme: Theme = 'auto'): void {
  useEffect(() => {
    const { documentElement: html, body } = document;
    document.title = t('pageTitle');
    html.lang = t.tag;
    html.dir = t.dir;
    html.dataset.theme = theme;
    const paint = (): void =>
      document
        .querySelector('[name=theme-color]')
        ?.setAttribute('content', getComputedStyle(body).backgroundColor);
    paint();
    const system = matchMedia('(prefers-color-scheme: dark)');
    system.addEventListener('change', paint);
    return () => system.removeEventListener('change', paint);
  }, [t, theme]);
}
