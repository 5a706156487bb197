import type { Game } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import { gameMetrics } from '../../core/metrics.ts';
import { firstCellOf } from '../../core/play.ts';
import type { Messages } from '../../i18n/index.ts';
import { placeText } from '../figures.ts';
import type { View } from '../screen.ts';
import { feedbackText, isPlainToSee } from './feedback-text.ts';
import { answerWords, clueWords } from './hint-words.ts';

/** What the message says. */
export interface Words {
  readonly title: string;
  readonly detail?: string;
  readonly question?: string;
}

export function wordsFor(view: View, t: Messages): Words {
  const words = adviceWords(view, t) ?? screenWords(view, t);
  return { ...words, detail: remarkOf(view, t) ?? words.detail };
}

/** Feedback that needs words, such as why a chord did nothing. It takes the detail's place. */
export function remarkOf(view: View, t: Messages): string | undefined {
  const { feedback } = view;
  return feedback && !isPlainToSee(feedback) ? feedbackText(feedback, view, t) : undefined;
}

export function adviceWords({ advice, board, screen }: View, t: Messages): Words | undefined {
  const { hint, hintShown, odds, oddsShown } = advice;
  if (!board || screen === 'paused') return undefined;
  if (hint) return (hintShown === 'clues' ? clueWords : answerWords)(hint, board, t);
  if (hintShown !== 'none' && screen !== 'review') return { title: t.thinking };
  if (!oddsShown || screen !== 'running') return undefined;
  return { title: t.oddsTitle, detail: odds?.exact === false ? t.oddsEstimated : t.oddsExact };
}

function screenWords(view: View, t: Messages): Words {
  const { game, screen, progress, advice } = view;
  if (screen === 'closed') return { title: t.farewell, detail: t.farewellDetail };
  if (screen === 'study') {
    return {
      title: t.study,
      detail: advice.odds?.exact === false ? t.oddsEstimated : t.studyDetail,
    };
  }
  if (!game) return { title: t.chooseGrade, detail: t.pressGrade };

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

function readyWords(game: Game, t: Messages): Words {
  if (firstCellOf(game) !== undefined) return { title: t.digMarked, detail: t.digMarkedDetail };
  const blind = game.mines !== null || (game.rules.firstDig === 'blind' && !game.rules.noGuess);
  const safe = game.rules.noGuess ? t.noGuessOn : t.firstDigSafe;
  return { title: t.digAnywhere, detail: blind ? t.firstDigBlind : safe };
}

function resultWords(game: Game, assisted: boolean, t: Messages): Words {
  if (game.status === 'lost') return { title: t.lost, detail: lossText(game, t) };
  if (game.status !== 'won') return { title: t.quitted };
  const { timeMs, bbbv, bbbvSolved, bbbvPerSecond, efficiency } = gameMetrics(game);
  const solved = bbbvSolved === bbbv ? `${bbbv}` : `${bbbvSolved}/${bbbv}`;
  const speed = t.speed(solved, bbbvPerSecond.toFixed(2), `${Math.round(efficiency * 100)}%`);
  const detail = t.sentences(assisted ? [speed, t.noRecord] : [speed]);
  return { title: t.won((timeMs / 1000).toFixed(2)), detail };
}

function lossText(game: Game, t: Messages): string {
  const mine = placeText(game, game.cells.indexOf('exploded'), t);
  const { type, cell } = game.moves[game.moves.length - 1];
  const flag = neighbours(game, cell).find((next) => game.cells[next] === 'wrongFlag');
  const chorded = type === 'chord' && flag !== undefined;
  return chorded ? t.lostByFlag(placeText(game, flag, t), mine) : t.lostAt(mine);
}
