import { isOver, type Game } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import type { Texts } from '../texts.ts';
import type { KeyMoment, Review } from '../../solver/answers.ts';
import { chanceText, placeText, secondsText } from '../format.ts';
import type { DisplayState } from '../selectors.ts';

/** The outcome, and one sentence on why. Without the solver's review it says only what happened. */
export function resultText(
  game: Game,
  { assisted, owner }: DisplayState['details'],
  review: Review | undefined,
  t: Texts,
): { title: string; detail?: string } {
  const time = secondsText(game.moves.at(-1)?.ms ?? 0, t);
  if (owner) {
    const titles = { won: t('replayWon', { seconds: time }), lost: t('replayLost') };
    return { title: isOver(game) ? titles[game.status as 'won' | 'lost'] : t('replayUnfinished') };
  }

  if (game.status === 'lost') return { title: t('lost'), detail: whyLost(game, review, t) };
  if (game.status !== 'won') return { title: t('quitted'), detail: t('quittedDetail') };
  return {
    title: t('won', { seconds: time }),
    detail: assisted ? t('noRecord') : review && whyWon(game, review, t),
  };
}

/** What kind of move lost a lost game. */
function losingKind({ keyMoments }: Review): KeyMoment['kind'] | undefined {
  return keyMoments.at(-1)?.kind;
}

/** Whether a lost game was lost when nothing was safe. */
export function lostByGuess(review: Review | undefined): boolean {
  const kind = review && losingKind(review);
  return kind === 'forcedGuess' || kind === 'poorGuess';
}

function whyLost(game: Game, review: Review | undefined, t: Texts): string {
  const move = review?.moves.at(-1);
  if (!review || !move) return whatHappened(game, t);
  const risk = chanceText(move.risk, move.exact, t);
  switch (losingKind(review)) {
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
