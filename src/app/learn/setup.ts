// The types, guards and actions of Learn's machine.
import { assertEvent, assign, enqueueActions, fromCallback, fromPromise } from 'xstate';
import { sendParent, setup } from 'xstate';
import { walkThrough } from '../../solver/walkthrough/index.ts';
import type { Walkthrough } from '../../solver/walkthrough/slides.ts';
import { randomId, randomSeed } from '../../ui/kit/ids.ts';
import { recordLesson, recordStep, recordTry, type Try } from '../storage/practice.ts';
import { dateOf } from '../storage/dates.ts';
import { LEARN_KEY } from '../storage/tab.ts';
import { tryOrUndefined } from '../storage/web-storage.ts';
import { apply, cellsPlayedBy, findFault, isSolved, nextProof, proofOfAnswer } from './exercise.ts';
import type { Action, Exercise, WrongMove } from './exercise.ts';
import { hasExamples, LESSONS } from './lessons.ts';
import { SET_SIZE } from './set.ts';
import { prepare, type LearnServices, type Prepared, type Task } from './tasks.ts';

type Screen = 'home' | 'skills' | 'summary';

export interface AnalysisStatus {
  /** How many games of the history are still to be analysed. */
  readonly gamesLeft: number;
  readonly hasFailed?: boolean;
}

/** Where the player is in Learn, as plain JSON. A reload returns to it. */
interface Place extends Partial<Prepared> {
  /** The screen that is on show, or that Back leads to from an exercise. */
  readonly returnTo: Screen | 'game';
  /** The exercise as it was asked, and when. */
  readonly asked?: { readonly exercise: Exercise; readonly at: number };
  /** The player made a wrong move or asked for the answer, so the puzzle does not count as found. */
  readonly wasHelped?: boolean;
}

export interface LearnContext extends Place {
  readonly services: LearnServices;
  readonly analysis: AnalysisStatus;
  /** Counts the exercises, so that each gets a board and a cursor of its own. */
  readonly round: number;
  /** The cell of the last right move. The coach and "Show me" look near it first. */
  readonly lastMove?: number;
  readonly wrongMove?: WrongMove;
  /** The proof that is on show, and which of its slides. */
  readonly walkthrough?: Walkthrough;
  readonly slide: number;
  readonly warning?: 'notSaved' | 'notPrepared';
}

type LearnEvent =
  | { type: 'back' }
  | { type: 'skills.open' }
  | { type: 'task.start'; task: Task; returnTo?: 'game' }
  | { type: 'task.next' }
  | { type: 'cell.play'; action: Action }
  | { type: 'proof.open' }
  | { type: 'proof.close' }
  | { type: 'slide.move'; by: 1 | -1 }
  | { type: 'place.restore'; place: Place }
  | ({ type: 'analysis.progress' } & AnalysisStatus)
  | { type: 'save.failed' };

/** A puzzle that took longer than this was left for a while, and has no time. */
const BREAK_MS = 300_000;

function exerciseOf({ exercise }: LearnContext): Exercise {
  if (!exercise) throw new Error('This state needs an exercise.');
  return exercise;
}

function actionOf(event: LearnEvent): Action {
  assertEvent(event, 'cell.play');
  return event.action;
}

const isLastStep = (task?: Task): boolean =>
  task?.kind === 'lesson' && task.step === LESSONS[task.lesson].length - 1;

/** A puzzle's first outcome. A lesson has none, and nor has a link, which can be opened again. */
function tryOf(
  { task, exercise, asked, wasHelped }: LearnContext,
  found: boolean,
): Try | undefined {
  if (wasHelped || !exercise?.technique || !asked) return undefined;
  if (task?.kind === 'lesson' || task?.kind === 'shared') return undefined;
  const { technique, difficulty, luck, mistake } = exercise;
  const at = Date.now();
  const ms = at >= asked.at && at - asked.at < BREAK_MS ? at - asked.at : undefined;
  const set = task?.kind === 'set' ? dateOf(new Date(at)) : undefined;
  return { id: randomId(), at, technique, found, ms, difficulty, luck, mistake: mistake?.id, set };
}

const baseSetup = setup({
  types: {} as {
    context: LearnContext;
    events: LearnEvent;
    input: { services: LearnServices; task?: Task };
  },
  actors: {
    prepare: fromPromise<Prepared, LearnContext>(({ input: { services, task, set } }) =>
      prepare(services, { task: task ?? { kind: 'set' }, set }, randomSeed()),
    ),
    /** Works through the whole history for as long as Learn is open. */
    analyzeHistory: fromCallback<LearnEvent, LearnServices>(({ input, sendBack }) => {
      const controller = new AbortController();
      const type = 'analysis.progress';
      input
        .analyzeHistory(controller.signal, (gamesLeft) => sendBack({ type, gamesLeft }))
        .then(
          () => sendBack({ type, gamesLeft: 0 }),
          () => sendBack({ type, gamesLeft: 0, hasFailed: true }),
        );
      return () => controller.abort();
    }),
  },
  guards: {
    hasExercise: (_, { exercise }: Partial<Prepared>) => exercise !== undefined,
    /** A lesson's example begins with its proof. */
    isExample: (_, { task, exercise }: Prepared) =>
      task.kind === 'lesson' && hasExamples(task.lesson) && exercise?.clue !== undefined,
    wasAt: ({ event }, screen: Screen) => 'place' in event && event.place.returnTo === screen,
    returnsTo: ({ context }, screen: Place['returnTo']) => context.returnTo === screen,
    isIdleMove: ({ context, event }) =>
      cellsPlayedBy(exerciseOf(context), actionOf(event)).length === 0,
    isUnproved: ({ context, event }) =>
      findFault(exerciseOf(context), actionOf(event)) !== undefined,
    solves: ({ context, event }) => isSolved(apply(exerciseOf(context), actionOf(event))),
    isSolved: ({ context }) => isSolved(exerciseOf(context)),
    hasProof: ({ context }) => ['settle', 'find', 'win'].includes(exerciseOf(context).goal),
    hasProofOfAnswer: ({ context: { task, asked } }) =>
      Boolean(asked?.exercise.targets.length) &&
      (task?.kind !== 'lesson' || hasExamples(task.lesson)),
    hasSlide: ({ context: { walkthrough, slide }, event }) =>
      'by' in event && walkthrough?.slides[slide + event.by] !== undefined,
    asksOnlyToLook: ({ context }) => context.exercise?.goal === 'point',
    isLastOfSet: ({ context: { task, set } }) => task?.kind === 'set' && set?.length === SET_SIZE,
    hasNext: ({ context }) => !isLastStep(context.task),
  },
  actions: {
    arriveAt: assign((_, returnTo: Screen) => ({
      returnTo,
      task: undefined,
      exercise: undefined,
      asked: undefined,
    })),
    takeExercise: assign(({ context }, { task, exercise, set = context.set }: Prepared) => ({
      task,
      exercise,
      set,
      asked: exercise && { exercise, at: Date.now() },
      wasHelped: false,
      lastMove: undefined,
      round: context.round + 1,
    })),
  },
});

// TypeScript cannot infer the parameters above in one object with `enqueueActions`.
export const learnSetup = baseSetup.extend({
  actions: {
    /** Goes to the task that Learn was opened for, or else to where it was before a reload. */
    begin: enqueueActions(({ context: { services, task }, enqueue }) => {
      const text = services.store.session.get(LEARN_KEY) ?? '';
      const place = tryOrUndefined(() => JSON.parse(text) as Partial<Place>);
      // A lesson is opened from a hint or a review, which Back must return to.
      const returnTo = task?.kind === 'lesson' ? 'game' : undefined;
      if (task) enqueue.raise({ type: 'task.start', task, returnTo });
      else if (place?.returnTo) enqueue.raise({ type: 'place.restore', place: place as Place });
    }),
    close: sendParent({ type: 'learn.close' }),
    rememberPlace: ({ context: { services, returnTo, task, set, exercise, asked, wasHelped } }) =>
      services.store.session.set(LEARN_KEY, { returnTo, task, set, exercise, asked, wasHelped }),
    takePlace: assign(({ context, event }) => {
      assertEvent(event, 'place.restore');
      return { ...event.place, round: context.round + 1 };
    }),
    takeTask: assign(({ context, event }) => {
      assertEvent(event, 'task.start');
      const { task, returnTo = context.returnTo } = event;
      if (task.kind !== 'set') return { task, returnTo };
      return { task, set: undefined, returnTo: returnTo === 'summary' ? 'home' : returnTo };
    }),
    advance: assign(({ context: { task } }) => {
      if (task?.kind === 'lesson') return { task: { ...task, step: (task.step ?? 0) + 1 } };
      return task?.kind === 'shared' ? { task: { kind: 'set' as const }, set: undefined } : {};
    }),

    playCell: assign(({ context, event }) => ({
      exercise: apply(exerciseOf(context), actionOf(event)),
      lastMove: actionOf(event).cell,
    })),
    showFault: assign(({ context, event }) => ({
      wrongMove: findFault(exerciseOf(context), actionOf(event)),
      walkthrough: undefined,
    })),
    findProof: assign(({ context }) => {
      const exercise = exerciseOf(context);
      const { wrongMove, lastMove } = context;
      // A cell that cannot be known has no proof of its own: the player is shown one that can.
      const isCertain = wrongMove?.risk === 0 || wrongMove?.risk === 1;
      const proof = isCertain ? wrongMove.proof : nextProof(exercise, wrongMove?.cell ?? lastMove);
      return { walkthrough: proof ? walkThrough(exercise.position, proof) : undefined, slide: 0 };
    }),
    findProofOfAnswer: assign(({ context }) => {
      const asked = context.asked?.exercise ?? exerciseOf(context);
      const proof = proofOfAnswer(asked, exerciseOf(context));
      return { walkthrough: proof ? walkThrough(asked.position, proof) : undefined, slide: 0 };
    }),
    moveSlide: assign(({ context, event }) => {
      assertEvent(event, 'slide.move');
      return { slide: context.slide + event.by };
    }),
    clearHelp: assign({ wrongMove: undefined, walkthrough: undefined }),

    saveMiss: enqueueActions(({ context, enqueue, self }) => {
      const tried = tryOf(context, false);
      enqueue.assign({ wasHelped: true, set: withTry(context, tried) });
      if (tried) enqueue(() => report(recordTry(context.services.store, tried), self));
    }),
    saveFind: enqueueActions(({ context, enqueue, self }) => {
      const { services, task } = context;
      const tried = tryOf(context, true);
      enqueue.assign({ set: withTry(context, tried) });
      if (tried) enqueue(() => report(recordTry(services.store, tried), self));
      if (task?.kind !== 'lesson' || !isLastStep(task)) return;
      enqueue(() => report(recordLesson(services.store, task.lesson), self));
    }),
    saveStep: ({ context: { services, task }, self }) => {
      if (task?.kind === 'lesson' && task.step)
        report(recordStep(services.store, task.lesson, task.step), self);
    },
    noteAnalysis: assign(({ event }) => {
      assertEvent(event, 'analysis.progress');
      return { analysis: event };
    }),
    noteFailureToSave: assign({ warning: 'notSaved' }),
    noteFailureToPrepare: assign({ warning: 'notPrepared' }),
  },
});

const withTry = ({ set }: LearnContext, tried?: Try): LearnContext['set'] =>
  tried?.set ? [...(set ?? []), tried] : set;

function report(saving: Promise<void>, self: { send: (event: LearnEvent) => void }): void {
  saving.catch(() => self.send({ type: 'save.failed' }));
}
