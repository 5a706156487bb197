// What screen readers are told, as plain functions of the machine's snapshots.
import type { TapMode } from '../../../board/gestures.ts';
import type { Announcement } from '../../../board/use-live-region.tsx';
import { isOver } from '../../../core/game.ts';
import { neighbours } from '../../../core/grid.ts';
import { boardOf, type GameContext } from '../../../machine/context.ts';
import {
  isAsking,
  selectDisplayState,
  selectIsAway,
  selectScreen,
  type Snapshot,
} from '../../game/selectors.ts';
import { placeText, type Texts } from '../../game/texts.ts';
import { feedbackText, lookAround, screenText } from './message-text.ts';

/** What one step of the machine did. Results, hints and reviews come later, and are not told here. */
export function describeChange(
  before: Snapshot,
  after: Snapshot,
  t: Texts,
  tapMode: TapMode,
): Announcement[] {
  const [was, now] = [before.context, after.context];

  const isSameBoard =
    boardOf(was) === boardOf(now) && was.feedback === (now.feedback ?? was.feedback);
  const isSameScene = isSameBoard && selectScreen(before) === selectScreen(after);
  return [
    now.feedback !== was.feedback && describeFeedback(was, now, t),
    ...describeScreen(before, after, t, tapMode),
    isSameScene && isAsking(was.advice) && !isAsking(now.advice) && t('hintClosed'),
    isSameScene && was.advice.oddsShown && !now.advice.oddsShown && t('oddsHidden'),
  ];
}

function describeFeedback(was: GameContext, now: GameContext, t: Texts): Announcement {
  const { feedback, game, cursor } = now;
  const board = boardOf(now);
  if (!feedback || !board) return undefined;
  if (feedback.kind === 'looked') {
    return t('labelled', {
      label: placeText(board, feedback.cell, t),
      value: lookAround(board, feedback.cell, t),
    });
  }
  // The result speaks for the move that ends the game.
  if (game && game !== was.game && isOver(game)) return undefined;
  const text = feedbackText(feedback, t);
  if (feedback.kind !== 'opened') return text;
  // A dig names its own cell, and a chord those around it that it opened.
  const isChord = game?.moves.at(-1)?.type === 'chord';
  const opened = isChord
    ? neighbours(board, cursor).filter((cell) => board.cells[cell] !== was.game?.cells[cell])
    : [cursor];
  return t.sentences([text, lookAround(board, cursor, t, opened)]);
}

/** A screen's words are said as it opens, and not again when they return after a hint or a dialog. */
function describeScreen(
  before: Snapshot,
  after: Snapshot,
  t: Texts,
  tapMode: TapMode,
): Announcement[] {
  const [from, to] = [selectScreen(before), selectScreen(after)];

  const isSameGame = before.context.details.id === after.context.details.id;
  if (isSameGame && (from === to || selectIsAway(before) || selectIsAway(after))) return [];
  if (['won', 'lost', 'confirmRestart', 'review', 'dealing'].includes(to)) return [];
  if (to === 'running' && isSameGame && from !== 'ready' && from !== 'dealing') {
    return [after.context.feedback?.kind !== 'undone' && t('resumed')];
  }
  const { title, detail } = screenText(selectDisplayState(after), t, {
    tapMode,
    hasKeyboard: true,
  });
  if (to === 'gradeSelect') return [detail, t('chooseGradeByTab')];
  return [title, to !== 'running' && detail];
}
