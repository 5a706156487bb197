import type { Game } from '../../core/game.ts';
import { firstCellOf } from '../../core/play.ts';
import type { Texts } from '../texts.ts';
import type { Review } from '../../solver/answers.ts';
import { resultText } from '../result/result-text.ts';
import type { DisplayState } from '../selectors.ts';
import { feedbackText } from './feedback-text.ts';

/** What the message says. */
export interface MessageText {
  readonly title: string;
  readonly detail?: string;
  readonly question?: string;
}

/** The screen's own words. Feedback that needs telling, such as a refusal, replaces the detail. */
export function messageText(display: DisplayState, t: Texts, resultReview?: Review): MessageText {
  const text = screenText(display, t, resultReview);
  return display.feedback ? { ...text, detail: feedbackText(display.feedback, t) } : text;
}

/** The screen's words, without feedback. */
export function screenText(display: DisplayState, t: Texts, resultReview?: Review): MessageText {
  const { game, screen, progress } = display;
  if (screen === 'closed') return { title: t('farewell'), detail: t('farewellDetail') };
  if (screen === 'study') return { title: t('study'), detail: t('studyDetail') };
  if (!game) return { title: t('game'), detail: t('chooseGrade') };

  switch (screen) {
    case 'ready':
      return readyText(game, t);
    case 'dealing':
      // Most boards are found before the first report, too soon for a message to be read.
      return progress > 0 ? { title: t('dealing') } : readyText(game, t);
    case 'noBoard':
      return { title: t('noBoard'), detail: t('noBoardDetail') };
    case 'running':
      return {
        title: game.rules.win === 'flags' ? t('goalFlags') : t('goalClear'),
        detail: t('goalDetail'),
      };
    case 'paused':
      return { title: t('paused'), detail: t('pausedDetail') };
    case 'review':
      return { title: t('review'), detail: display.reviewError ? t('solverFailed') : t('judging') };
    default:
      return { ...resultText(game, display.details, resultReview, t), question: t('playAgain') };
  }
}

function readyText(game: Game, t: Texts): MessageText {
  if (firstCellOf(game) !== undefined)
    return { title: t('digMarked'), detail: t('digMarkedDetail') };
  const blind = game.mines !== null || (game.rules.firstDig === 'blind' && !game.rules.noGuess);
  const safe = game.rules.noGuess ? t('noGuessOn') : t('firstDigSafe');
  return { title: t('digAnywhere'), detail: blind ? t('firstDigBlind') : safe };
}
