// What screen readers are told, as plain functions of the machine's snapshots.
import type { Announcement } from '../../board/use-live-region.tsx';
import { isOver } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import type { Texts } from '../texts.ts';
import { boardOf, type GameContext } from '../../machine/context.ts';
import type { Control } from '../controls/control.ts';
import { placeText } from '../format.ts';
import { keyCap } from '../keys/keymap.ts';
import { selectDisplayState, selectScreen, type Snapshot } from '../selectors.ts';
import { feedbackText } from './feedback-text.ts';
import { lookAround } from './look-around.ts';
import { screenText } from './message-text.ts';

/** What one step of the machine did. Results, hints and reviews come later, and are not told here. */
export function describeChange(before: Snapshot, after: Snapshot, t: Texts): Announcement[] {
  const [was, now] = [before.context, after.context];
  const advising = ({ advice }: GameContext): boolean =>
    advice.hintShown !== 'none' || advice.asked !== undefined;
  const isSameBoard =
    boardOf(was) === boardOf(now) && was.feedback === (now.feedback ?? was.feedback);
  const isSameScene = isSameBoard && selectScreen(before) === selectScreen(after);
  return [
    now.feedback !== was.feedback && describeFeedback(was, now, t),
    ...describeScreen(before, after, t),
    isSameScene && advising(was) && !advising(now) && t('hintClosed'),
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
function describeScreen(before: Snapshot, after: Snapshot, t: Texts): Announcement[] {
  const [from, to] = [selectScreen(before), selectScreen(after)];
  const isAway = (snapshot: Snapshot): boolean => snapshot.matches({ playing: { paused: 'away' } });
  const isSameGame = before.context.details.id === after.context.details.id;
  if (isSameGame && (from === to || isAway(before) || isAway(after))) return [];
  if (['won', 'lost', 'confirmRestart', 'review', 'dealing'].includes(to)) return [];
  if (to === 'running' && isSameGame && from !== 'ready' && from !== 'dealing') {
    return [after.context.feedback?.kind !== 'undone' && t('resumed')];
  }
  const { title, detail } = screenText(selectDisplayState(after), t);
  if (to === 'gradeSelect') return [detail, t('chooseGradeByTab')];
  return [title, to !== 'running' && detail];
}

/** Screen readers pass over punctuation in a sentence. */
function spokenKey(key: string, t: Texts): string {
  const names = { '[': 'leftBracket', ']': 'rightBracket', '.': 'fullStop', ',': 'comma' } as const;
  return key in names ? t(`key.${names[key as keyof typeof names]}`) : keyCap(key, t);
}

/** Each control with its key: "Yes: Y; No: N". */
export const listKeys = (controls: readonly Control[], t: Texts): string =>
  t.list(
    controls
      .filter(({ keys }) => keys.length > 0)
      .map(({ label, keys }) => t('labelled', { label, value: spokenKey(keys[0], t) })),
  );
