import { isOver, type Game } from '../../../core/game.ts';
import { neighbours } from '../../../core/grid.ts';
import type { Review } from '../../../solver/answers.ts';
import type { Control } from '../../game/controls.ts';
import type { DisplayState } from '../../game/selectors.ts';
import { chanceText, placeText, secondsText, type Texts } from '../../game/texts.ts';
import type { MessageText } from '../../kit/Lines.tsx';

/** The outcome, and one sentence on why. Without the solver's review it says only what happened. */
export function resultText(
  game: Game,
  { assisted, owner }: DisplayState['details'],
  review: Review | null,
  t: Texts,
): MessageText {
  const time = secondsText(game.moves.at(-1)?.ms ?? 0, t);
  if (owner) {
    const titles = { won: t('replayWon', { seconds: time }), lost: t('replayLost') };
    return { title: isOver(game) ? titles[game.status as 'won' | 'lost'] : t('replayUnfinished') };
  }

  if (game.status === 'lost') return { title: t('lost'), detail: whyLost(game, review, t) };
  if (game.status !== 'won') return { title: t('quitted'), detail: t('quittedDetail') };
  return {
    title: t('won', { seconds: time }),
    detail: assisted ? t('noRecord') : review ? whyWon(game, review, t) : undefined,
  };
}

/** "Play again?", unless the host has turned off every way to do so. */
export const questionText = (controls: readonly Control[], t: Texts): string | undefined =>
  controls.some(({ name }) => name === 'yes' || name === 'retry') ? t('playAgain') : undefined;

function whyLost(game: Game, review: Review | null, t: Texts): string {
  const move = review?.moves.at(-1);
  if (!review || !move) return whatHappened(game, t);
  const risk = chanceText(move.risk, move.exact, t);
  switch (review.keyMoments.at(-1)?.kind) {
    case 'forcedGuess':
      return Math.abs(move.risk - 0.5) < 1e-9 ? t('whyFiftyFifty') : t('whyForcedGuess', { risk });
    case 'poorGuess':
      return t('whyPoorGuess', { risk });
    case 'missedSafeCell':
      return t('whySafeCell');
    case 'provedMine':
      return t('whyProvedMine');
    default:
      return whatHappened(game, t);
  }
}

function whatHappened(game: Game, t: Texts): string {
  const mine = placeText(game, game.cells.indexOf('exploded'), t);
  const { type, cell } = game.moves[game.moves.length - 1];
  const flag = neighbours(game, cell).find((next) => game.cells[next] === 'wrongFlag');
  const chorded = type === 'chord' && flag !== undefined;
  return chorded
    ? t('lostByFlag', { flag: placeText(game, flag, t), mine })
    : t('lostAt', { place: mine });
}

function whyWon(game: Game, { keyMoments }: Review, t: Texts): string {
  const risks = keyMoments.filter(({ kind }) => kind !== 'longThink');
  const mistakes = risks.filter(({ kind }) => kind !== 'forcedGuess');
  if (mistakes.length > 0) return t('whyLucky', { risks: mistakes.length });
  if (risks.length > 0) return t('whyForcedOnly', { guesses: risks.length });
  // Flags are not judged, so a win by flags may have rested on a guess.
  const praise = game.moves.at(-1)?.type === 'flag' ? t('whySafeDigs') : t('whyByLogic');
  const [longest] = [...keyMoments].sort((a, b) => b.thinkMs - a.thinkMs);
  if (!longest?.proof) return praise;
  const technique = t(`technique.${longest.proof.technique}`);
  return t.sentences([
    praise,
    t('longestThink', { seconds: secondsText(longest.thinkMs, t, 0), technique }),
  ]);
}
