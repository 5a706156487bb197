import type { Attempt, AttemptDetails } from '../core/attempt.ts';
import { isOver, type Game, type Position } from '../core/game.ts';
import type { Hint, HintExplanation, Odds, Review } from '../solver/answers.ts';
import { readClock, stoppedClock, type Clock } from './clock.ts';
import type { Feedback } from './feedback.ts';
import type { DialogName, Request } from './requests.ts';

/** What the player asked the solver for, and its answers for the board as it now stands. */
export interface Advice extends HintExplanation {
  readonly hintShown: 'none' | 'clues' | 'answer';
  readonly hint: Hint | null;
  readonly oddsShown: boolean;
  readonly odds: Odds | null;
  /** The cell of which the player asked "why?", or `choosing` until they have picked one. */
  readonly asked?: number | 'choosing';
  /** Which of the walkthrough's slides is showing. */
  readonly slide: number;
}

export interface GameContext {
  readonly game: Game | null;
  readonly details: Omit<AttemptDetails, 'cursor' | 'elapsedMs'>;
  readonly cursor: number;
  readonly clock: Clock;
  /** What the last request did, or why it did nothing. */
  readonly feedback: Feedback | null;
  readonly advice: Advice;
  /** The first dig of a no-guess game, and what was asked while its board is being found. */
  readonly waiting: readonly { readonly request: Request; readonly cursor: number }[];
  /** How far the solver's long work has come, from 0 to 1. */
  readonly progress: number;
  /** The solver's judgement of `game`, once it is over or under review. */
  readonly review: Review | null;
  /** `game` cut back to the moment that the review is showing. */
  readonly moment: Game | null;
  /** A position without a layout, opened for study. */
  readonly position: Position | null;
  /** The solver is judging `game`. */
  readonly judging: boolean;
  /** The code of the error that kept the solver from judging `game`. */
  readonly reviewError: string | null;
  /** How many times faster than it was played a review plays back. */
  readonly playbackSpeed: number;
  /** The game in progress that a new board replaced. It can be restored until the first dig. */
  readonly replaced: Attempt | null;
  /** The game's own dialog that is to be drawn. */
  readonly dialog: DialogName | null;
  /** How many dialogs are open over the game, the host's included. */
  readonly openDialogs: number;
  /** The tab is hidden. Known only in `playing.paused.away`. */
  readonly tabHidden: boolean;
  /** The actor has been started, so another start is from a persisted snapshot. */
  readonly hasStarted: boolean;
}

export const NO_ADVICE: Advice = {
  hintShown: 'none',
  hint: null,
  oddsShown: false,
  odds: null,
  slide: 0,
};

/** The part of the context that begins afresh with each game. */
export const NO_GAME = {
  game: null,
  details: { id: '', assisted: false },
  cursor: 0,
  clock: stoppedClock(),
  feedback: null,
  advice: NO_ADVICE,
  waiting: [],
  progress: 0,
  review: null,
  moment: null,
  position: null,
  reviewError: null,
  replaced: null,
} satisfies Partial<GameContext>;

export const INITIAL_CONTEXT: GameContext = {
  ...NO_GAME,
  judging: false,
  playbackSpeed: 1,
  dialog: null,
  openDialogs: 0,
  tabHidden: false,
  hasStarted: false,
};

/** Whether the game is the player's own and can still be played. */
export const isPlayable = (game: Game | null, { owner }: Partial<AttemptDetails>): boolean =>
  game !== null && !isOver(game) && owner !== 'other';

/**
 * Whether the numbers are hidden because the clock stands. Quitting can be taken back, so it must
 * not be a pause with the numbers showing, unless the game is assisted anyway.
 */
export function isConcealed({ game, details, clock, moment }: GameContext): boolean {
  if (moment || !isPlayable(game, details) || clock.runningSince !== null) return false;
  const begun = game?.status === 'playing';
  if (details.interrupted === 'quit') return begun && !details.assisted;
  return begun || details.interrupted === 'paused';
}

/** The board that is on screen. */
export function boardOf({ position, moment, game }: GameContext): Position | null {
  return position ?? moment ?? game;
}

/** For states that cannot be reached without a game. */
export function gameOf({ game }: Pick<GameContext, 'game'>): Game {
  if (!game) throw new Error('This state needs a game.');
  return game;
}

/** The game with its cursor, clock and the rest, as they are at the timestamp `at`. */
export function attemptOf(context: GameContext, at: number): Attempt {
  const { details, cursor, clock } = context;
  return { ...gameOf(context), ...details, cursor, elapsedMs: readClock(clock, at) };
}
