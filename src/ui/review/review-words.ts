import type { Game } from '../../core/game.ts';
import type { Messages } from '../../i18n/index.ts';
import { gameOf } from '../../machine/context.ts';
import { isMistake, stepOf } from '../../machine/moments.ts';
import type { Review } from '../../solver/answers.ts';
import { chanceText, placeText } from '../figures.ts';
import { hintWords, reasonText } from '../message/hint-words.ts';
import type { Words } from '../message/words.ts';
import type { View } from '../view.ts';

/** The review's message: was that my fault? At other moments, the hint that is showing. */
export function reviewWords(view: View, review: Review, t: Messages): Words {
  const game = gameOf(view);
  const hinted = hintWords(view, t);
  const estimated = view.advice.oddsShown && view.advice.odds?.exact === false;
  const note = estimated ? t.oddsEstimated : undefined;
  if (view.details.minesMoved) return hinted ?? { title: t.review, detail: t.minesMoved };

  const { cause } = review;
  if (!cause) {
    return hinted ?? { title: t.mistakes(review.moves.filter(isMistake).length), detail: note };
  }
  const atLosingMove = stepOf(view) === game.moves.length - 1;
  if (atLosingMove && cause.kind === 'safeCellMissed') {
    const hint = view.advice.hint ?? cause.hint;
    const title = t.faultSafeCell(placeText(game, hint.cell, t));
    return { title, detail: reasonText(hint, view.moment ?? game, t) };
  }
  const title = faultText(game, review, t);
  if (!hinted) return { title, detail: note };
  return atLosingMove && cause.kind === 'wrongFlag' ? { title, detail: hinted.detail } : hinted;
}

function faultText(game: Game, { cause, moves }: Review, t: Messages): string {
  if (cause?.kind === 'safeCellMissed') return t.faultSafeCell(placeText(game, cause.hint.cell, t));
  if (cause?.kind === 'wrongFlag') return t.faultFlag(placeText(game, cause.flags[0], t));
  if (cause?.kind === 'provedMine') return t.faultMine;
  const { risk, bestRisk, exact } = moves[moves.length - 1];
  return t.faultNone(chanceText(risk, exact, t), chanceText(bestRisk, exact, t));
}
