import { placeText } from '../format.ts';
import { useGameContext } from '../GameProvider.ts';
import { keyCap } from '../keys/keymap.ts';
import { reviewText } from '../review/review-text.ts';
import type { DisplayState } from '../selectors.ts';
import { adviceText, type AdviceText } from './advice-text.ts';
import { useAdviceTexts } from './texts.ts';

/** A screen reader is told the places of this many cells in a line. The rest have their marks. */
const PLACES_TOLD = 8;

interface ShownAdvice extends AdviceText {
  /** Says where a line's cells are. */
  readonly locate: (cells: readonly number[]) => string;
}

/** The words of the hint, "why?" or review on show, once the solver has answered. */
export function useShownAdvice(display: DisplayState): ShownAdvice | undefined {
  const { keymap } = useGameContext();
  const t = useAdviceTexts();
  const { board, review, advice } = display;
  if (!board) return undefined;
  const [whyKey] = keymap.why.map((key) => keyCap(key, t));
  const advised = adviceText(advice, board, t, whyKey);
  const text = review ? reviewText(display, review, advised, t) : advised;
  const locate = (cells: readonly number[]): string =>
    `(${t.list(cells.slice(0, PLACES_TOLD).map((cell) => placeText(board, cell, t)))})`;
  return text && { ...text, locate };
}
