import { useEffect, useRef, type ReactNode } from 'react';
import type { Announcement, LiveRegion } from '../../board/use-live-region.tsx';
import { isOver } from '../../core/game.ts';
import { describeChange } from '../features/play/announcements.ts';
import { questionText, resultText } from '../features/result/result-text.ts';
import { useScreen, useDisplay, useGame } from '../game/context.ts';
import { listKeys } from '../game/controls.ts';
import { isResultScreen, type DisplayState } from '../game/selectors.ts';
import { useDelayedFlag } from '../kit/hooks.ts';
import { lazy } from '../kit/lazy.tsx';

const AdviceAnnouncer = lazy(async () => (await import('./Advice.tsx')).AdviceAnnouncer);

/** How long "Play again?" waits for the sentence on why, so that the question comes last. */
const WAIT_FOR_WHY_MS = 1500;

/** Tells screen readers of moves, screens, hints and results. */
export function Announcer({ announce }: Pick<LiveRegion, 'announce'>): ReactNode {
  const { t, actor, tapMode } = useGame();
  const display = useDisplay();

  useEffect(() => {
    let before = actor.getSnapshot();
    return actor.subscribe((after) => {
      describeChange(before, after, t, tapMode).forEach(announce);
      before = after;
    }).unsubscribe;
  }, [actor, t, tapMode, announce]);

  const { screen, advice, progress, reviewError } = display;
  const odds =
    advice.oddsShown &&
    screen !== 'study' &&
    t('labelled', { label: t('odds'), value: t('oddsExact') });
  useAnnounceNew(announce, [
    ...useResult(display),
    screen === 'dealing' && progress > 0 && t('dealing'),
    screen === 'review' && reviewError && t('solverFailed'),
    odds,
    advice.oddsShown && advice.odds?.exact === false && t('oddsEstimated'),
  ]);
  return display.advising && <AdviceAnnouncer {...{ display, announce }} />;
}

/** The outcome at once, and the rest when the keys that answer the question work. */
function useResult({ screen, game, details, result, judging }: DisplayState): Announcement[] {
  const { t, features } = useGame();
  const { controls, resultNote } = useScreen();
  const asks = screen === 'confirmRestart';
  const isJudging = asks && judging;
  const hasWaited = useDelayedFlag(isJudging, WAIT_FOR_WHY_MS);
  if (!game || !isResultScreen(screen)) return [];

  const { title, detail } = resultText(game, details, features.review === false ? null : result, t);
  if (!asks || (isJudging && !hasWaited)) return [title];
  const note = resultNote?.gameId === details.id && isOver(game) && resultNote.text;
  const answers = controls.filter(({ place }) => ['main', 'tools', 'offer'].includes(place));
  return [
    title,
    note,
    detail,
    t.sentences([questionText(controls, t) ?? '', listKeys(answers, t)]),
  ];
}

/** Says each of `texts` when it joins the list. */
function useAnnounceNew(announce: LiveRegion['announce'], texts: readonly Announcement[]): void {
  const previous = useRef<typeof texts>([]);
  useEffect(() => {
    for (const text of texts) if (!previous.current.includes(text)) announce(text);
    previous.current = texts;
  });
}
