import { gameOf } from '../../../machine/context.ts';
import { isMistake, keyMomentOf } from '../../../machine/timeline.ts';
import type { Hint, KeyMoment, MoveReview, Review } from '../../../solver/answers.ts';
import type { DisplayState } from '../../game/selectors.ts';
import { chanceText, type AdviceText, type Texts } from '../../game/texts.ts';

type AdviceTexts = Texts<'advice'>;

/** A guess within this much of the lowest risk is a right answer to "find a better guess". */
const GOOD_GUESS_MARGIN = 0.05;

/** The review's message for the move on show. `advised` is the hint or "why?" that is up, if any. */
export function reviewText(
  display: DisplayState,
  review: Review,
  advised: AdviceText | undefined,
  t: AdviceTexts,
): AdviceText {
  if (display.details.minesMoved) return advised ?? { title: t('review'), detail: t('minesMoved') };
  const moment = keyMomentOf(display);
  if (!moment)
    return advised ?? { title: t('mistakes', { mistakes: review.moves.filter(isMistake).length }) };

  const move = review.moves[moment.move];
  const { asked, hint, hintShown, slide } = display.advice;
  const headline = headlineOf(display, moment, move, t);
  if (!advised) return headline;
  if (asked === undefined) {
    const isAnswer = hintShown === 'answer' && !slide && moment.proof && isMistake(move);
    return isAnswer ? { ...advised, title: headline.title } : advised;
  }
  if (!isMistake(move) || slide) return advised;
  if (asked === 'choosing') return { ...advised, title: taskOf(moment, move, t) };
  if (hint && solves(hint, moment, move)) {
    const isGuess = hint.kind === 'guess';
    return {
      ...advised,
      title: isGuess ? t('foundIt') : t.sentences([t('foundIt'), advised.title]),
    };
  }
  return { ...advised, detail: t.sentences([advised.detail ?? '', t('tryAgain')]) };
}

/** What happened at a key moment. It does not give the answer away. */
function headlineOf(
  display: DisplayState,
  moment: KeyMoment,
  move: MoveReview,
  t: AdviceTexts,
): AdviceText {
  const game = gameOf(display);
  const lost = game.status === 'lost' && moment.move === game.moves.length - 1;
  const [risk, best] = [move.risk, move.bestRisk].map((chance) =>
    chanceText(chance, move.exact, t),
  );
  // Somebody else's game is not told as the player's.
  const own = !display.details.owner;
  const taken = t('riskTaken', { risk, own });
  switch (moment.kind) {
    case 'missedSafeCell':
      return { title: t('missedSafeCell', { lost }), detail: taken };
    case 'provedMine':
      return { title: t('dugProvedMine') };
    case 'wrongFlag':
      return { title: t('choseWrongFlag', { own }) };
    case 'poorGuess':
      return {
        title: t('poorGuess'),
        detail: t.sentences([taken, t('lowestRisk', { risk: best })]),
      };
    case 'forcedGuess': {
      const why = move.unavoidable ? t('unavoidableGuess') : t('lowestRisk', { risk: best });
      return { title: t('forcedGuess', { lost, own }), detail: t.sentences([taken, why]) };
    }
    case 'longThink': {
      const id = moment.proof?.technique;
      const technique = id && { id, name: t(`technique.${id}`), reduced: false };
      return {
        title: t('longThink', { seconds: t.number(moment.thinkMs / 1000, 1), own }),
        technique,
      };
    }
  }
}

function taskOf({ kind }: KeyMoment, { bestRisk }: MoveReview, t: AdviceTexts): string {
  if (kind === 'wrongFlag') return t('findWrongFlag');
  return bestRisk === 0 ? t('findSafeCell') : t('findBetterGuess');
}

/** Whether the cell that the player picked would have put the mistake right. */
function solves(hint: Hint, { kind, cell }: KeyMoment, { bestRisk }: MoveReview): boolean {
  if (kind === 'wrongFlag') return hint.wrongFlag || hint.cell === cell;
  if (bestRisk === 0) return hint.kind === 'safe';
  return hint.risk <= bestRisk + GOOD_GUESS_MARGIN || (kind === 'poorGuess' && hint.cell === cell);
}
