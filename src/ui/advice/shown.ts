import type { Advice } from '../../machine/context.ts';
import type { Slide } from '../../solver/walkthrough/slides.ts';

/** The slide of the hint's proof that is on the board. */
export function shownSlide({ hintShown, walkthrough, slide = 0 }: Advice): Slide | undefined {
  if (hintShown === 'none') return undefined;
  return hintShown === 'clues' ? walkthrough?.look : walkthrough?.slides[slide];
}
