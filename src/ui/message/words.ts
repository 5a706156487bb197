import { isOver, type Game } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import { gameMetrics } from '../../core/metrics.ts';
import { firstCellOf } from '../../core/play.ts';
import type { FirstTexts } from '../../i18n/index.ts';
import { placeText } from '../figures.ts';
import type { View } from '../view.ts';
import { feedbackText } from './feedback-text.ts';

/** What the message says. */
export interface Words {
  readonly title: string;
  readonly detail?: string;
  readonly question?: string;
}

/** The screen's own words. Feedback that needs telling, such as a refusal, replaces the detail. */
export function wordsFor(view: View, t: FirstTexts): Words {
  return withFeedback(screenWords(view, t), view, t);
}

export function withFeedback(words: Words, { feedback }: View, t: FirstTexts): Words {
  return feedback ? { ...words, detail: feedbackText(feedback, t) } : words;
}

function screenWords(view: View, t: FirstTexts): Words {
  const { game, screen, progress } = view;
  if (screen === 'closed') return { title: t.farewell, detail: t.farewellDetail };
  if (screen === 'study') return { title: t.study, detail: t.studyDetail };
  if (!game) return { title: t.game, detail: t.chooseGrade };

  switch (screen) {
    case 'ready':
      return readyWords(game, t);
    case 'dealing':
      // Most boards are found before the first report, too soon for a message to be read.
      return progress > 0 ? { title: t.dealing } : readyWords(game, t);
    case 'noBoard':
      return { title: t.noBoard, detail: t.noBoardDetail };
    case 'running':
      return {
        title: game.rules.win === 'flags' ? t.goalFlags : t.goalClear,
        detail: t.goalDetail,
      };
    case 'paused':
      return { title: t.paused, detail: t.pausedDetail };
    case 'review':
      return { title: t.review, detail: t.judging };
    default:
      // The question is there during the beat too, so that the result is announced only once.
      return { ...resultWords(game, view.details.assisted, t), question: t.playAgain };
  }
}

function readyWords(game: Game, t: FirstTexts): Words {
  if (firstCellOf(game) !== undefined) return { title: t.digMarked, detail: t.digMarkedDetail };
  const blind = game.mines !== null || (game.rules.firstDig === 'blind' && !game.rules.noGuess);
  const safe = game.rules.noGuess ? t.noGuessOn : t.firstDigSafe;
  return { title: t.digAnywhere, detail: blind ? t.firstDigBlind : safe };
}

function resultWords(game: Game, assisted: boolean, t: FirstTexts): Words {
  if (!isOver(game)) return { title: t.quitted };
  const { timeMs, bbbv, bbbvSolved, bbbvPerSecond, efficiency } = gameMetrics(game);
  const solved = bbbvSolved === bbbv ? `${bbbv}` : `${bbbvSolved}/${bbbv}`;
  const speed = t.speed(solved, bbbvPerSecond.toFixed(2), `${Math.round(efficiency * 100)}%`);
  if (game.status === 'lost') {
    return { title: t.lost, detail: t.sentences([lossText(game, t), speed]) };
  }
  const detail = t.sentences(assisted ? [speed, t.noRecord] : [speed]);
  return { title: t.won((timeMs / 1000).toFixed(2)), detail };
}

function lossText(game: Game, t: FirstTexts): string {
  const mine = placeText(game, game.cells.indexOf('exploded'), t);
  const { type, cell } = game.moves[game.moves.length - 1];
  const flag = neighbours(game, cell).find((next) => game.cells[next] === 'wrongFlag');
  const chorded = type === 'chord' && flag !== undefined;
  return chorded ? t.lostByFlag(placeText(game, flag, t), mine) : t.lostAt(mine);
}
