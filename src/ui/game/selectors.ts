import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import type { Position } from '../../core/game.ts';
import type { Grid } from '../../core/grid.ts';
import { boardOf, isConcealed, type Advice, type GameContext } from '../../machine/context.ts';
import type { Feedback } from '../../machine/feedback.ts';
import type { gameMachine } from '../../machine/machine.ts';
import { isMistake, keyMomentOf, stepOf } from '../../machine/timeline.ts';
import type { Review } from '../../solver/answers.ts';

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type Snapshot = SnapshotFrom<typeof gameMachine>;

/** The machine's top state or, inside `playing`, the state below it. */
export type Screen =
  | 'gradeSelect'
  | 'ready'
  | 'dealing'
  | 'noBoard'
  | 'running'
  | 'paused'
  | 'won'
  | 'lost'
  | 'confirmRestart'
  | 'review'
  | 'study'
  | 'closed';

const nameOf = (value: string | object): string =>
  typeof value === 'string' ? value : Object.keys(value)[0];

export const selectScreen = ({ value }: Snapshot): Screen =>
  nameOf(typeof value === 'object' && 'playing' in value ? value.playing : value) as Screen;

export const isResultScreen = (screen: Screen): boolean =>
  screen === 'won' || screen === 'lost' || screen === 'confirmRestart';

/** What the root and the layout depend on. An ordinary move changes none of it. */
export interface Outline extends Grid {
  /** The machine's top state. */
  readonly state: string;
  readonly screen: Screen;
  readonly showsBoard: boolean;
}

/** The width and height are 0 when there is no board. */
export function selectOutline(snapshot: Snapshot): Outline {
  const { width = 0, height = 0 } = boardOf(snapshot.context) ?? {};
  const [state, screen] = [nameOf(snapshot.value), selectScreen(snapshot)];
  return { state, screen, width, height, showsBoard: snapshot.hasTag('board') };
}

/** Paused by a hidden tab or a dialog, not by the player. */
export const selectIsAway = (snapshot: Snapshot): boolean =>
  snapshot.matches({ playing: { paused: 'away' } });

export const selectIsPlayingBack = (snapshot: Snapshot): boolean =>
  snapshot.matches({ review: { timeline: 'playing' } });

/** Whether the player's own game was lost when nothing was safe. */
export function selectLostByGuess({ context: { game, details, review } }: Snapshot): boolean {
  const kind = game?.status === 'lost' && !details.owner && review?.keyMoments.at(-1)?.kind;
  return kind === 'forcedGuess' || kind === 'poorGuess';
}

/** The review is at a key moment whose answer is not on show. A `mistake` can be tried for. */
export function selectUnanswered({ context }: Snapshot): 'mistake' | 'other' | undefined {
  const { review, advice } = context;
  const moment = keyMomentOf(context);
  if (!review || !moment) return undefined;
  if (advice.hintShown === 'answer' && advice.asked === undefined) return undefined;
  if (isMistake(review.moves[moment.move])) return advice.walkthrough ? 'other' : 'mistake';
  return moment.proof && 'other';
}

/** The review's step at the next mistake, going round to the first; -1 if there is none. */
export function selectNextMistake({ context }: Snapshot): number {
  if (!context.review || context.details.minesMoved) return -1;
  const { moves } = context.review;
  const later = moves.findIndex((move, step) => step > stepOf(context) && isMistake(move));
  return later >= 0 ? later : moves.findIndex(isMistake);
}

/**
 * What the message and the board show. It leaves out the cursor, and feedback that only a screen
 * reader needs: one small part follows each of those, so that they change cheaply.
 */
export interface DisplayState extends Omit<GameContext, 'cursor'> {
  readonly screen: Screen;
  readonly board: Position | null;
  /** The solver's judgement, for the result's sentence on why. `review` has it only in a review. */
  readonly result: Review | null;
  /** A hint, a "why?" or a review is showing. */
  readonly advising: boolean;
  /** The solver is at work. */
  readonly working: boolean;
  readonly acceptsMoves: boolean;
  /** The numbers must not show: the game is paused, or at the Esc prompt. */
  readonly concealed: boolean;
}

/** Whether the board itself shows it, so that only a screen reader needs words. */
const isVisibleOnBoard = ({ kind }: Feedback): boolean =>
  /^(opened|(un)?flagged|(un)?questioned|undone|nothingToOpen|cellIsOpen)$/.test(kind);

export const isAsking = ({ hintShown, asked }: Advice): boolean =>
  hintShown !== 'none' || asked !== undefined;

export function selectDisplayState(snapshot: Snapshot): DisplayState {
  const { cursor, feedback, ...context } = snapshot.context;
  const screen = selectScreen(snapshot);
  const isReview = screen === 'review';
  return {
    ...context,
    review: isReview ? context.review : null,
    result: context.details.minesMoved ? null : context.review,
    advising: isReview || (screen !== 'paused' && isAsking(context.advice)),
    feedback: feedback && !isVisibleOnBoard(feedback) ? feedback : null,
    screen,
    board: boardOf(snapshot.context),
    working: snapshot.hasTag('busy') || (isReview && context.judging),
    acceptsMoves: snapshot.hasTag('acceptsMoves'),
    concealed: isConcealed(snapshot.context),
  };
}
