import { shallowEqual, useSelector } from '@xstate/react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Announcement, LiveRegion } from '../../board/use-live-region.tsx';
import { isOver } from '../../core/game.ts';
import { useControls } from '../controls/ControlsProvider.ts';
import { useGameContext } from '../GameProvider.ts';
import { lazyComponent } from '../lazy-component.tsx';
import { resultText } from '../result/result-text.ts';
import { selectDisplayState, type DisplayState } from '../selectors.ts';
import { useLasting } from '../use-lasting.ts';
import { describeChange, listKeys } from './announcements.ts';
import { isAdvising } from './Explanation.tsx';

const AdviceAnnouncer = lazyComponent(
  async () => (await import('../advice/index.ts')).AdviceAnnouncer,
);

/** How long "Play again?" waits for the sentence on why, so that the question comes last. */
const WAIT_FOR_WHY_MS = 1500;

/** Tells screen readers of moves, screens, hints and results. */
export function Announcer({ announce }: Pick<LiveRegion, 'announce'>): ReactNode {
  const { t, actor } = useGameContext();
  const display = useSelector(actor, selectDisplayState, shallowEqual);

  useEffect(() => {
    let before = actor.getSnapshot();
    return actor.subscribe((after) => {
      describeChange(before, after, t).forEach(announce);
      before = after;
    }).unsubscribe;
  }, [actor, t, announce]);

  const { screen, advice, progress, reviewError } = display;
  const odds =
    advice.oddsShown &&
    screen !== 'study' &&
    t('labelled', { label: t('odds'), value: t('oddsExact') });
  useAnnounceNew(announce, [
    ...useResult(display),
    screen === 'dealing' && progress > 0 && t('dealing'),
    reviewError && t('solverFailed'),
    odds,
    advice.oddsShown && advice.odds?.exact === false && t('oddsEstimated'),
  ]);
  return isAdvising(display) && <AdviceAnnouncer {...{ display, announce }} failed={null} />;
}

/** The outcome at once, and the rest when the keys that answer the question work. */
function useResult({ screen, game, details }: DisplayState): Announcement[] {
  const { t, disabled } = useGameContext();
  const { controls, actions, resultNote } = useControls();
  const asks = screen === 'confirmRestart';
  const isJudged = game && isOver(game) && !details.owner && !disabled.has('review');
  const isJudging = Boolean(asks && isJudged && !actions.resultReview);
  const hasWaited = useLasting(isJudging, WAIT_FOR_WHY_MS);
  if (!game || !(asks || screen === 'won' || screen === 'lost')) return [];

  const { title, detail } = resultText(game, details, actions.resultReview, t);
  if (!asks || (isJudging && !hasWaited)) return [title];
  const note = resultNote?.gameId === details.id && isOver(game) && resultNote.text;
  const answers = controls.filter(({ place }) => ['main', 'tools', 'offer'].includes(place));
  return [title, note, detail, t.sentences([t('playAgain'), listKeys(answers, t)])];
}

/** Says each of `texts` when it joins the list. */
function useAnnounceNew(announce: LiveRegion['announce'], texts: readonly Announcement[]): void {
  const previous = useRef<typeof texts>([]);
  useEffect(() => {
    for (const text of texts) if (!previous.current.includes(text)) announce(text);
    previous.current = texts;
  });
}
