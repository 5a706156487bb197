import { assertEvent } from 'xstate';
import { isOver } from '../core/game.ts';
import { replay } from '../core/play.ts';
import { completeRules } from '../core/rules.ts';
import { boardOf, gameOf, NO_ADVICE, type Advice } from './context.ts';
import { assign, enqueueActions } from './create-action.ts';
import { timeOf, type GameEvent, type Step } from './events.ts';
import { progressTo } from './solver-actors.ts';
import { nextSpeed, seek, stepOf } from './timeline.ts';

const withoutHint = ({ oddsShown, odds }: Advice): Advice => ({ ...NO_ADVICE, oddsShown, odds });

const errorCodeOf = (event: GameEvent): string =>
  (event as { error?: { code?: string } }).error?.code ?? 'failed';

/** Shows another moment, and makes the solver drop a question about the one before. */
const seekTo = (stepFor: (step: Step) => number) =>
  enqueueActions(({ context, event, enqueue }) => {
    enqueue.assign(seek(context, stepFor({ context, event })));
    enqueue.raise({ type: 'review.moved' });
  });

// One judgement serves the result and the review. It outlasts several states, so it is spawned.
const judgeGame = enqueueActions(({ context, self, enqueue }) => {
  if (context.judging || context.review) return;
  enqueue.assign({ judging: true, reviewError: null, progress: 0 });
  const input = { game: gameOf(context), onProgress: progressTo(self) };
  enqueue.spawnChild('judgeGame', { id: 'judgeGame', input });
});

const stopJudging = enqueueActions(({ context, enqueue }) => {
  if (!context.judging) return;
  enqueue.stopChild('judgeGame');
  enqueue.assign({ judging: false });
});

/** The actions that ask the solver and keep its answers. */
export const solverActions = {
  /** Notes how far the solver has come. */
  showProgress: assign(({ event }) => ({ progress: 'share' in event ? event.share : 0 })),

  // A no-guess board
  /** Keeps a request until there is a board to carry it out on. */
  holdRequest: assign(({ context, event }) => {
    assertEvent(event, ['cell.play', 'move.undo', 'hint.next', 'odds.toggle', 'game.pause']);
    const cursor = (event.type === 'cell.play' ? event.cell : undefined) ?? context.cursor;
    return { waiting: [...context.waiting, { request: event, cursor }], cursor };
  }),
  /** Lays the no-guess mines. */
  layDealtMines: assign(({ context, event }) => {
    assertEvent(event, 'xstate.done.actor.dealNoGuess');
    const game = gameOf(context);
    return { game: replay({ ...game, mines: event.output.mines }, game.moves) };
  }),
  /** Drops the no-guess rule for this game. */
  allowGuessing: assign(({ context }) => {
    const game = gameOf(context);
    return { game: { ...game, rules: completeRules({ ...game.rules, noGuess: false }) } };
  }),
  /** Carries out the requests that waited, each where the cursor then was. */
  releaseRequests: enqueueActions(({ context, event, enqueue }) => {
    const at = event.type === 'xstate.done.actor.dealNoGuess' ? event.output.at : timeOf(event);
    let { cursor } = context;
    const goTo = (cell: number): void => {
      if (cell !== cursor) enqueue.raise({ type: 'cursor.put', cell, at });
      cursor = cell;
    };
    for (const held of context.waiting) {
      goTo(held.cursor);
      enqueue.raise({ ...held.request, at });
    }
    goTo(context.cursor);
    enqueue.assign({ waiting: [] });
  }),
  /** Takes a fresh seed for another search. */
  reseed: assign(({ context, event }) => {
    assertEvent(event, 'deal.retry');
    return { game: { ...gameOf(context), seed: event.seed } };
  }),

  // Hints and odds
  /** Shows a hint's clues, then its answer, then nothing. A guess has no clues to show. */
  advanceHint: assign(({ context: { advice } }) => {
    const next = { none: 'clues', clues: 'answer', answer: 'none' } as const;
    // After a "why?", the hint begins afresh.
    const hintShown = advice.asked === undefined ? next[advice.hintShown] : 'clues';
    const kept = hintShown === 'answer' ? advice : withoutHint(advice);
    return { advice: { ...kept, hintShown }, feedback: null };
  }),
  /** Shows the hint's answer without its clues first. */
  showAnswer: assign(({ context: { advice } }) => ({
    advice: { ...withoutHint(advice), hintShown: 'answer' },
    feedback: null,
  })),
  /** Asks about a cell and moves the cursor there. Asked about again, the cell's answer closes. */
  askWhy: assign(({ context, event }) => {
    assertEvent(event, 'hint.why');
    const { cell = context.cursor } = event;
    const advice = withoutHint(context.advice);
    if (cell === context.advice.asked) return { advice, feedback: null };
    // A cell that is open or out of view is explained without the solver.
    const shown = boardOf(context)?.cells[cell];
    const hintShown = typeof shown === 'number' || shown === 'unseen' ? 'none' : 'answer';
    return { advice: { ...advice, hintShown, asked: cell }, cursor: cell, feedback: null };
  }),
  /** Waits for the player to pick a cell to ask about, or stops waiting. */
  toggleChoosing: assign(({ context: { advice } }) => ({
    advice: { ...withoutHint(advice), asked: advice.asked === 'choosing' ? undefined : 'choosing' },
    feedback: null,
  })),
  /** Shows another slide of the proof. */
  stepProof: assign(({ context: { advice }, event }) => {
    assertEvent(event, 'hint.step');
    return { advice: { ...advice, slide: advice.slide + event.by }, feedback: null };
  }),
  /** Shows or hides the odds. */
  toggleOdds: assign(({ context: { advice } }) => ({
    advice: { ...advice, oddsShown: !advice.oddsShown },
    feedback: null,
  })),
  /** Keeps the solver's hint and odds. */
  takeAdvice: assign(({ context, event }) => {
    assertEvent(event, 'xstate.done.actor.advise');
    const { hintShown, hint, odds } = context.advice;
    const { output } = event;
    const advice = {
      ...context.advice,
      ...output,
      hint: output.hint ?? hint,
      odds: output.odds ?? odds,
    };
    const skipsClues = hintShown === 'clues' && advice.hint !== null && !advice.walkthrough;
    return { advice: skipsClues ? { ...advice, hintShown: 'answer' } : advice };
  }),
  /** Says why the solver has no answer, and stops asking. */
  reportFailure: assign(({ event }) => ({
    advice: NO_ADVICE,
    feedback: { kind: 'solverFailed', code: errorCodeOf(event) },
  })),

  // Judging a game, and its review
  /** Has the solver judge the player's own ended game, so that the result can say why. */
  judgeResult: enqueueActions(({ context, enqueue }) => {
    const { details, reviewError } = context;
    const isOwn = !details.owner && !details.minesMoved;
    if (isOwn && isOver(gameOf(context)) && !reviewError) enqueue(judgeGame);
  }),
  /** Has the solver judge every move, unless it has done so or is at it. */
  judgeGame,
  /** Cancels the judging of a game that is being left. */
  stopJudging,
  /** Begins the judging again, with a listener for its progress, which JSON does not keep. */
  restartJudging: enqueueActions(({ context, enqueue }) => {
    if (!context.judging) return;
    enqueue(stopJudging);
    enqueue(judgeGame);
  }),
  /** Keeps the solver's judgement of every move. */
  takeReview: enqueueActions(({ context, event, enqueue }) => {
    assertEvent(event, 'xstate.done.actor.judgeGame');
    enqueue.assign({ review: event.output });
    if (context.moment) enqueue(seekTo(() => stepOf(context)));
  }),
  /** Keeps the reason why the moves could not be judged. */
  failReview: assign(({ event }) => ({ reviewError: errorCodeOf(event) })),
  /** Opens the review at the step asked for, else at the losing move, else at the end. */
  seekFirstMoment: assign(({ context, event }) => {
    const { moves, status } = gameOf(context);
    const asked = event.type === 'game.open' ? event.step : undefined;
    return seek(context, asked ?? moves.length - (status === 'lost' ? 1 : 0));
  }),
  /** Shows the moment asked for. */
  seek: seekTo(({ event }) => (event.type === 'review.seek' ? event.step : 0)),
  /** Goes back to the covered board. */
  seekStart: seekTo(() => 0),
  /** Shows the next move. */
  seekNext: seekTo(({ context }) => stepOf(context) + 1),
  /** Plays back faster, and after the fastest speed at half speed. */
  changeSpeed: assign(({ context }) => ({ playbackSpeed: nextSpeed(context) })),
};
