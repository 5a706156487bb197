import type { TapMode } from '../../../board/gestures.ts';
import { nameOf } from '../../../board/labels.ts';
import type { Game, Position } from '../../../core/game.ts';
import { neighbours } from '../../../core/grid.ts';
import { firstCellOf } from '../../../core/play.ts';
import type { Feedback } from '../../../machine/feedback.ts';
import type { DisplayState } from '../../game/selectors.ts';
import type { Texts } from '../../game/texts.ts';
import type { MessageText } from '../../kit/Lines.tsx';

/** How the player makes a move, which the instructions follow. */
interface Input {
  readonly tapMode: TapMode;
  readonly hasKeyboard: boolean;
}

/** The words of every screen but the result. */
export function screenText(
  display: DisplayState,
  t: Texts,
  { tapMode, hasKeyboard }: Input,
): MessageText {
  const { game, screen, progress } = display;
  if (screen === 'closed') return { title: t('farewell'), detail: t('farewellDetail') };
  if (screen === 'study') return { title: t('study'), detail: t('studyDetail') };
  if (!game)
    return { title: t('game'), detail: t(hasKeyboard ? 'chooseGrade' : 'chooseGradeByTouch') };

  switch (screen) {
    case 'ready':
      return readyText(game, tapMode, t);
    case 'dealing':
      // Most boards are found before the first report, too soon for a message to be read.
      return progress > 0 ? { title: t('dealing') } : readyText(game, tapMode, t);
    case 'noBoard':
      return { title: t('noBoard'), detail: t('noBoardDetail') };
    case 'paused':
      return { title: t('paused'), detail: t('pausedDetail') };
    case 'review':
      return { title: t('review'), detail: display.reviewError ? t('solverFailed') : t('judging') };
    default:
      return {
        title: t(game.rules.win === 'flags' ? 'goalFlags' : 'goalClear'),
        detail: t('goalDetail'),
      };
  }
}

/** What the message says while the odds are on the board, if it speaks of them. */
export function oddsText({ advice, screen }: DisplayState, t: Texts): MessageText | undefined {
  const estimated = advice.odds?.exact === false;
  const density = advice.odds?.assumedDensity;
  if (!advice.oddsShown || screen === 'paused') return undefined;
  if (screen !== 'running' && !estimated && !density) return undefined;
  const assumed = density ? t('oddsAssumed', { share: t.percent(density) }) : '';
  const detail = t.sentences([t(estimated ? 'oddsEstimated' : 'oddsExact'), assumed]);
  return { title: t('odds'), detail };
}

/** Feedback that needs telling, such as a refusal. It replaces the message's detail. */
export function noticeText(
  { feedback, board, screen }: DisplayState,
  t: Texts,
): string | undefined {
  if (feedback?.kind !== 'looked') return feedback ? feedbackText(feedback, t) : undefined;
  return board && screen !== 'paused' ? lookAround(board, feedback.cell, t) : undefined;
}

function readyText(game: Game, tapMode: TapMode, t: Texts): MessageText {
  if (tapMode !== 'dig') {
    const isMarked = firstCellOf(game) !== undefined;
    const title = t(tapMode === 'flag' ? 'holdToDig' : 'switchToDig', { isMarked });
    return { title, detail: t('tapDoesNotDig', { mode: t(tapMode) }) };
  }
  if (firstCellOf(game) !== undefined)
    return { title: t('digMarked'), detail: t('digMarkedDetail') };
  const blind = game.mines !== null || (game.rules.firstDig === 'blind' && !game.rules.noGuess);
  const safe = game.rules.noGuess ? t('noGuessOn') : t('firstDigSafe');
  return { title: t('digAnywhere'), detail: blind ? t('firstDigBlind') : safe };
}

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

const COMPASS = [
  ['aboveLeft', 'above', 'aboveRight'],
  ['left', 'here', 'right'],
  ['belowLeft', 'below', 'belowRight'],
] as const;

/** What some cells at or around `centre` show, each with its bearing. By default, all of them. */
export function lookAround(
  board: Position,
  centre: number,
  t: Texts,
  cells: readonly number[] = [centre, ...neighbours(board, centre)],
): string {
  const rowOf = (cell: number): number => Math.floor(cell / board.width);
  const columnOf = (cell: number): number => cell % board.width;
  return t.list(
    cells.map((cell) => {
      const [y, x] = [rowOf(cell) - rowOf(centre) + 1, columnOf(cell) - columnOf(centre) + 1];
      const bearing = t.transposed ? COMPASS[x][y] : COMPASS[y][x];
      return t('labelled', { label: t(`compass.${bearing}`), value: nameOf(board.cells[cell], t) });
    }),
  );
}
