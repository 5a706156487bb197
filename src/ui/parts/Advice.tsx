// What the message says and offers in a hint, a "why?" or a review. It is fetched on first use.
import { useEffect, type ReactNode } from 'react';
import type { LiveRegion } from '../../board/use-live-region.tsx';
import { spokenLine } from '../../explain/describe.ts';
import { advice } from '../../locales/en.json?advice';
import { proofs } from '../../locales/en.json?proofs';
import { keyMomentOf } from '../../machine/timeline.ts';
import { adviceText } from '../features/advice/advice-text.ts';
import { AdviceButtons } from '../features/advice/AdviceButtons.tsx';
import { AdviceLines } from '../features/advice/AdviceLines.tsx';
import { KeyMoments } from '../features/review/KeyMoments.tsx';
import { reviewText } from '../features/review/review-text.ts';
import { useScreen, useGame, useTexts } from '../game/context.ts';
import { listKeys } from '../game/controls.ts';
import { keyCap } from '../game/keymap.ts';
import type { DisplayState } from '../game/selectors.ts';
import { placeText } from '../game/texts.ts';
import { useMediaQuery } from '../kit/hooks.ts';
import { Lines, type MessageText } from '../kit/Lines.tsx';

const ENGLISH = { ...advice, ...proofs };

/** A screen reader is told the places of this many cells in a line. The rest have their marks. */
const PLACES_TOLD = 8;

/** The words on show, once the solver has answered, and a function that says where cells are. */
function useAdviceText(display: DisplayState) {
  const { keymap } = useGame();
  const t = useTexts(ENGLISH);
  const { board, review } = display;
  const isTouch = useMediaQuery('(pointer: coarse)');
  if (!board) return undefined;
  const [whyKey] = isTouch ? [] : keymap.why.map((key) => keyCap(key, t));
  const advised = adviceText(display.advice, board, t, whyKey);
  const text = review ? reviewText(display, review, advised, t) : advised;
  const locate = (cells: readonly number[]): string =>
    `(${t.list(cells.slice(0, PLACES_TOLD).map((cell) => placeText(board, cell, t)))})`;
  return text && { text, locate };
}

interface AdviceMessageProps {
  readonly display: DisplayState;
  /** What to say while the solver has not answered. */
  readonly usual: MessageText;
  /** Feedback, which takes the place of the detail. */
  readonly notice: string | undefined;
}

export function AdviceMessage({ display, usual, notice }: AdviceMessageProps): ReactNode {
  const said = useAdviceText(display);
  if (!said) return <Lines {...usual} />;
  return <AdviceLines {...said.text} detail={notice ?? said.text.detail} locate={said.locate} />;
}

/** What follows the message: its buttons, and a review's key moments. */
export function AdviceControls({ display }: { readonly display: DisplayState }): ReactNode {
  const { review, details } = display;
  return (
    <>
      <AdviceButtons advice={display.advice} />
      {review && !details.minesMoved && <KeyMoments display={display} review={review} />}
    </>
  );
}

interface AdviceAnnouncerProps extends Pick<LiveRegion, 'announce'> {
  readonly display: DisplayState;
}

/** Says a hint, a "why?" or a review's moment whole, each time that it changes. */
export function AdviceAnnouncer({ display, announce }: AdviceAnnouncerProps): null {
  const { t } = useGame();
  const { controls } = useScreen();
  const said = useAdviceText(display);
  const { game } = display;
  const { hint, hintShown, slide, asked } = display.advice;
  const isWaiting = hintShown !== 'none' && !hint;
  const moment = hintShown === 'none' && asked === undefined && keyMomentOf(display);
  const move = moment && game?.moves[moment.move];
  // The key that steps through a proof is named once, on its first slide.
  const offered = controls.filter(({ place }) => place === 'message' && !slide);
  const texts =
    said && !isWaiting
      ? [
          said.text.title,
          said.text.place,
          game &&
            move &&
            t('labelled', { label: t(move.type), value: placeText(game, move.cell, t) }),
          !slide && said.text.technique?.name,
          ...(said.text.lines ?? []).map((line) => spokenLine(line, said.locate)),
          said.text.detail,
          listKeys(offered, t),
        ]
      : [];
  // One string, so that the effect runs only when the words differ.
  const words = texts.filter(Boolean).join('\n');
  useEffect(() => words.split('\n').forEach(announce), [words, announce]);
  return null;
}
