import { useEffect } from 'react';
import type { LiveRegion } from '../../board/use-live-region.tsx';
import { spokenLine } from '../../explain/describe.ts';
import { keyMomentOf } from '../../machine/timeline.ts';
import { useControls } from '../controls/ControlsProvider.ts';
import { placeText } from '../format.ts';
import { useGameContext } from '../GameProvider.ts';
import { listKeys } from '../message/announcements.ts';
import type { DisplayState } from '../selectors.ts';
import { useShownAdvice } from './use-shown-advice.ts';

interface AdviceAnnouncerProps extends Pick<LiveRegion, 'announce'> {
  readonly display: DisplayState;
}

/** Says a hint, a "why?" or a review's moment whole, each time that it changes. */
export function AdviceAnnouncer({ display, announce }: AdviceAnnouncerProps): null {
  const { t } = useGameContext();
  const { controls } = useControls();
  const shown = useShownAdvice(display);
  const { hint, hintShown, slide } = display.advice;
  const isWaiting = hintShown !== 'none' && !hint;
  const { game, advice } = display;
  const moment = hintShown === 'none' && advice.asked === undefined && keyMomentOf(display);
  const move = moment && game?.moves[moment.move];
  // The key that steps through a proof is named once, on its first slide.
  const offered = controls.filter(
    ({ name, place }) => place === 'message' && name !== 'previousStep' && !slide,
  );
  const texts =
    shown && !isWaiting
      ? [
          shown.title,
          shown.place,
          game &&
            move &&
            t('labelled', { label: t(move.type), value: placeText(game, move.cell, t) }),
          !slide && shown.technique,
          ...(shown.lines ?? []).map((line) => spokenLine(line, shown.locate)),
          shown.detail,
          listKeys(offered, t),
        ]
      : [];
  // One string, so that the effect runs only when the words differ.
  const words = texts.filter(Boolean).join('\n');
  useEffect(() => words.split('\n').forEach(announce), [words, announce]);
  return null;
}
