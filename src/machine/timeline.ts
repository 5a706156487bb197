import type { KeyMoment, MoveReview } from '../solver/answers.ts';
import { rewind } from './attempts.ts';
import { gameOf, NO_ADVICE, type GameContext } from './context.ts';

/** Playback keeps the recorded pace, but does not sit through longer breaks than this. */
const LONGEST_WAIT_MS = 5000;

const PLAYBACK_SPEEDS = [1, 2, 4, 0.5];

export const isMistake = ({ verdict, poorGuess, unavoidable }: MoveReview): boolean =>
  (verdict === 'needlessGuess' && !unavoidable) || verdict === 'provedMine' || poorGuess === true;

export const stepOf = ({ moment }: Pick<GameContext, 'moment'>): number =>
  moment?.moves.length ?? 0;

/** The key moment that the review is showing, if it is at one. */
export function keyMomentOf(
  context: Pick<GameContext, 'moment' | 'review' | 'details'>,
): KeyMoment | undefined {
  if (!context.moment || context.details.minesMoved) return undefined;
  return context.review?.keyMoments.find(({ move }) => move === stepOf(context));
}

/** Shows the board after `step` moves, with the cursor on the move that came next. */
export function seek(context: GameContext, wanted: number): GameContext {
  const game = gameOf(context);
  const step = Math.min(Math.max(wanted, 0), game.moves.length);
  return {
    ...context,
    moment: rewind(game, step),
    cursor: game.moves[step]?.cell ?? context.cursor,
    feedback: null,
    advice: { ...NO_ADVICE, oddsShown: context.advice.oddsShown },
  };
}

export function waitForNextMove(context: GameContext): number {
  const { moves } = gameOf(context);
  const step = stepOf(context);
  const wait = (moves[step]?.ms ?? 0) - (moves[step - 1]?.ms ?? 0);
  return Math.min(Math.max(wait, 0), LONGEST_WAIT_MS) / context.playbackSpeed;
}

/** The speed after this one, going round. */
export function nextSpeed({ playbackSpeed }: GameContext): number {
  return PLAYBACK_SPEEDS[(PLAYBACK_SPEEDS.indexOf(playbackSpeed) + 1) % PLAYBACK_SPEEDS.length];
}
