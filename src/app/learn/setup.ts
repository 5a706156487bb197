import type { Proof } from 'minewise/solver';
import { assertEvent, assign, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import { randomSeed } from '../storage/ids.ts';
import { recordLesson, recordPuzzle } from '../storage/practice.ts';
import { LEARN_KEY } from '../storage/tab.ts';
import { tryOrUndefined } from '../storage/web-storage.ts';
import { apply, cellsPlayedBy, findFault, isSolved, nextProof } from './exercise.ts';
import type { Action, Exercise, WrongMove } from './exercise.ts';
import { isTechnique, LESSONS } from './lessons.ts';
import { prepare, type LearnServices, type Prepared, type Task } from './tasks.ts';

export interface AnalysisStatus {
  /** How many games of the history are still to be analysed. */
  readonly gamesLeft: number;
  readonly hasFailed?: boolean;
}

export interface LearnContext extends Partial<Prepared> {
  readonly services: LearnServices;
  readonly analysis: AnalysisStatus;
  /** Counts the exercises, so that each gets a board and a cursor of its own. */
  readonly round: number;
  /** The player made a wrong move or asked for the answer, so the puzzle does not count as found. */
  readonly wasHelped?: boolean;
  readonly wrongMove?: WrongMove;
  readonly proof?: Proof;
  readonly hasSaveFailed?: boolean;
}

/** Where the player was before a reload. */
export type Place = Pick<LearnContext, 'task' | 'exercise' | 'wasHelped'> & {
  readonly isSkills?: boolean;
};

type LearnEvent =
  | { type: 'home.open' }
  | { type: 'skills.open' }
  | { type: 'task.start'; task: Task }
  | { type: 'task.next' }
  | { type: 'cell.play'; action: Action }
  | { type: 'proof.open'; cursor?: number }
  | { type: 'proof.close' }
  | { type: 'place.restore'; place: Place }
  | ({ type: 'analysis.progress' } & AnalysisStatus)
  | { type: 'save.failed' };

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

/** Stores a puzzle's first outcome, or that a lesson's last board is solved. */
function saveResult(
  { services: { store }, task, exercise, wasHelped }: LearnContext,
  found: boolean,
): Promise<void> | undefined {
  if (task?.kind === 'lesson')
    return found && isLastStep(task) ? recordLesson(store, task.lesson) : undefined;
  if (wasHelped || !exercise?.technique) return undefined;
  const mistake = task?.kind === 'mistakes' ? task.id : undefined;
  return recordPuzzle(store, { technique: exercise.technique, found, mistake });
}

export const learnSetup = setup({
  types: {} as {
    context: LearnContext;
    events: LearnEvent;
    input: { services: LearnServices; task?: Task };
  },
  actors: {
    prepare: fromPromise(({ input }: { input: { services: LearnServices; task: Task } }) =>
      prepare(input.services, input.task, randomSeed()),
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
    hasExercise: (_, { exercise }: Pick<Place, 'exercise'>) => exercise !== undefined,
    wasInSkills: ({ event }) => event.type === 'place.restore' && event.place.isSkills === true,
    /** A technique's lesson begins with the proof of its example. */
    isExample: (_, { task }: Prepared) =>
      task.kind === 'lesson' && isTechnique(task.lesson) && task.step === 0,
    isIdleMove: ({ context, event }) =>
      cellsPlayedBy(exerciseOf(context), actionOf(event)).length === 0,
    isUnproved: ({ context, event }) =>
      findFault(exerciseOf(context), actionOf(event)) !== undefined,
    solves: ({ context, event }) => isSolved(apply(exerciseOf(context), actionOf(event))),
    isSolved: ({ context }) => isSolved(exerciseOf(context)),
    hasProof: ({ context: { exercise } }) =>
      exercise?.goal === 'settle' || exercise?.goal === 'win',
    asksOnlyToLook: ({ context }) => context.exercise?.goal === 'point',
    isLastStep: ({ context }) => isLastStep(context.task),
  },
  actions: {
    /** Goes to the task that Learn was opened for, or else to where it was before a reload. */
    begin: enqueueActions(({ context: { services, task }, enqueue }) => {
      const text = services.store.session.get(LEARN_KEY) ?? '';
      const place = tryOrUndefined(() => JSON.parse(text) as Place);
      if (task) enqueue.raise({ type: 'task.start', task });
      else if (place) enqueue.raise({ type: 'place.restore', place });
    }),
    rememberPlace: ({ context: { services, task, exercise, wasHelped } }, place?: Place) =>
      services.store.session.set(LEARN_KEY, place ?? { task, exercise, wasHelped }),
    noteAnalysis: assign(({ event }) => {
      assertEvent(event, 'analysis.progress');
      return { analysis: event };
    }),
    clear: assign({ task: undefined, exercise: undefined }),
    takeTask: assign((_, { task }: { task: Task }) => ({ task })),
    advance: assign(({ context: { task } }) => {
      if (task?.kind === 'lesson') return { task: { ...task, step: task.step + 1 } };
      return { task: task?.kind === 'shared' ? { kind: 'puzzles' as const } : task };
    }),
    takeExercise: assign(({ context }, { task, exercise, wasHelped }: Place) => ({
      task,
      exercise,
      wasHelped,
      round: context.round + 1,
    })),
    playCell: assign(({ context, event }) => ({
      exercise: apply(exerciseOf(context), actionOf(event)),
    })),
    showFault: assign(({ context, event }) => ({
      wrongMove: findFault(exerciseOf(context), actionOf(event)),
      proof: undefined,
    })),
    findProof: assign(({ context, event }) => {
      const cursor = event.type === 'proof.open' ? event.cursor : undefined;
      const { wrongMove } = context;
      // A cell that cannot be known has no proof of its own: the player is shown one that can.
      const isCertain = wrongMove?.risk === 0 || wrongMove?.risk === 1;
      const proof = isCertain
        ? wrongMove.proof
        : nextProof(exerciseOf(context), wrongMove?.cell ?? cursor);
      return { proof: proof ?? undefined };
    }),
    clearHelp: assign({ wrongMove: undefined, proof: undefined }),
    saveResult: enqueueActions(({ context, enqueue, self }, { found }: { found: boolean }) => {
      enqueue(() => saveResult(context, found)?.catch(() => self.send({ type: 'save.failed' })));
      if (!found) enqueue.assign({ wasHelped: true });
    }),
    noteSaveFailure: assign({ hasSaveFailed: true }),
  },
});
