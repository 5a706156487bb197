import type { Texts } from '../texts.ts';
import type { Feedback } from '../../machine/feedback.ts';

/** Whether the board itself shows it, so that only a screen reader needs words. */
export const isVisibleOnBoard = ({ kind }: Feedback): boolean =>
  /^(opened|(un)?flagged|(un)?questioned|undone|nothingToOpen|cellIsOpen)$/.test(kind);

export function feedbackText(feedback: Feedback, t: Texts): string {
  switch (feedback.kind) {
    case 'opened':
      return t('opened', { cells: feedback.count });
    case 'flagged':
    case 'unflagged':
      return t(feedback.kind, feedback);
    case 'flagsDiffer':
      return t('flagsDiffer', { clue: feedback.clue, flags: feedback.flags });
    case 'looked':
      return t('look');
    case 'solverFailed':
      if (feedback.code === 'no-move') return t('noMove');
      return /^(contradictory|impossible)/.test(feedback.code)
        ? t('impossible')
        : t('solverFailed');
    default:
      return t(feedback.kind);
  }
}
