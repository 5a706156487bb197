// What an exercise says, and draws on its board, in each state but a proof.
import type { Marks } from 'minewise/board';
import { neighbours, type Position } from 'minewise/core';
import { mineProbabilities, type Odds } from 'minewise/solver';
import { nextProof, targetsLeft, withMines, type Exercise, type WrongMove } from './exercise.ts';
import { isTechnique, LESSONS, type LessonId } from './lessons.ts';
import type { Task } from './tasks.ts';
import type { HowTo, LearnTexts } from './texts.ts';

/** The names that the steps of three lessons have in the catalogue. */
export const BASICS = ['count', 'flag', 'dig', 'both', 'chord', 'win', 'junior'] as const;
export const GUESSING = ['safest', 'fiftyFifty'] as const;
const REDUCING = ['oneOne', 'oneTwoOne'] as const;

interface Words {
  readonly t: LearnTexts;
  readonly how: HowTo;
}

export interface Scene {
  readonly title: string;
  readonly detail?: string;
  readonly tone?: 'good' | 'bad';
  readonly position?: Position;
  readonly marks?: Marks;
  readonly odds?: Odds;
}

export const lessonName = (lesson: LessonId, t: LearnTexts): string =>
  isTechnique(lesson) ? t(`technique.${lesson}`) : t(lesson);

const markAll = (cells: readonly number[], mark: Marks[number]): Marks =>
  Object.fromEntries(cells.map((cell) => [cell, mark]));

/** A number, and the cells that it counts. */
export const neighbourhood = (position: Position, cell: number): Marks => ({
  ...markAll(neighbours(position, cell), { highlighted: true }),
  [cell]: 'clue',
});

/** A number, and those of its neighbours that are still covered. */
function coveredAround(position: Position, cell: number): Marks {
  const covered = neighbours(position, cell).filter((next) => position.cells[next] === 'hidden');
  return { ...markAll(covered, { highlighted: true }), [cell]: 'clue' };
}

export const ticks = ({ ticked = [], mines }: Exercise): Marks =>
  Object.fromEntries(ticked.map((cell) => [cell, mines.includes(cell) ? 'mine' : 'safe']));

/** The rule that a lesson's example shows. */
export function exampleText({ clue }: Exercise, task: Task, t: LearnTexts): string | undefined {
  if (task.kind !== 'lesson' || clue === undefined) return undefined;
  const { lesson, step = 0 } = task;
  if (lesson === 'reducing') return t(`reducing.${REDUCING[step]}`);
  return isTechnique(lesson) ? t(`lesson.${lesson}`) : undefined;
}

/** `cursor` is where the coach looks first. */
export function tryingScene(
  exercise: Exercise,
  task: Task,
  cursor: number | undefined,
  { t, how }: Words,
): Scene {
  const { position, mines, goal, clue, cell, ticked, mistake } = exercise;
  if (task.kind === 'lesson' && task.lesson === 'guessing')
    return { title: t(`guessing.${GUESSING[task.step ?? 0]}`) };
  if (task.kind === 'lesson' && task.lesson === 'basics') {
    const title = t(`basics.${BASICS[task.step ?? 0]}`, how);
    if (goal === 'point') return { title, position: withMines(position, mines) };
    if (goal === 'win') return { title, ...coach(exercise, cursor, t) };
    return { title, marks: clue === undefined ? undefined : coveredAround(position, clue) };
  }
  const left = t('leftToFind', { count: targetsLeft(exercise).length });
  const rule = exampleText(exercise, task, t);
  if (rule) return { title: rule, detail: t.sentences([t('yourTurn'), left]) };
  if (cell === undefined) return { title: t('settleAll'), detail: left };
  const isMine = mines.includes(cell);
  const another = Boolean(ticked?.some((other) => mines.includes(other) === isMine));
  return {
    title: t(isMine ? 'findMine' : 'findSafe', { another }),
    detail: mistake && t('fromYourGameNote'),
  };
}

/** Points at the next number to use, and asks the question that it answers. */
function coach(exercise: Exercise, cursor: number | undefined, t: LearnTexts): Partial<Scene> {
  const step = nextProof(exercise, cursor)?.steps[0];
  if (step?.kind !== 'count') return {};
  const [clue] = [...step.plus, ...step.minus];
  if (clue === 'total') return { detail: t('coachCounter') };
  const ask = step.mines.length > 0 ? 'coachMines' : 'coachSafe';
  return {
    detail: t(ask, { clue: exercise.position.cells[clue] }),
    marks: coveredAround(exercise.position, clue),
  };
}

export function refutedScene(
  { position }: Exercise,
  task: Task,
  move: WrongMove,
  { t, how }: Words,
): Scene {
  const { type, cell, risk, counterexample } = move;
  const shown = withMines(position, counterexample);
  const cells = shown.cells.with(cell, type === 'dig' ? 'exploded' : 'wrongFlag');
  const possible = type === 'dig' ? t('couldBeMine') : t('couldBeSafe');
  const title = risk === 1 ? t('isMine') : risk === 0 ? t('isSafe') : possible;
  const isBeginner = task.kind === 'lesson' && task.lesson === 'basics';
  const isOnlyLayout = mineProbabilities(position).probabilities.every(
    (chance) => !chance || chance === 1,
  );
  const layout = t(isOnlyLayout ? 'onlyLayout' : 'counterexample');
  const remedy = risk === 1 ? t('flagIt', how) : t('digIt', how);
  return {
    title,
    detail: isBeginner && title !== possible ? remedy : layout,
    tone: 'bad',
    position: { ...shown, cells },
  };
}

export function solvedScene(exercise: Exercise, task: Task, t: LearnTexts): Scene {
  const { position, technique, guess, mistake } = exercise;
  if (task.kind !== 'lesson') {
    // What went wrong in the game is told only now, since it gives the answer away.
    const played = mistake?.kind === 'longThink' ? undefined : mistake?.played;
    const detail = t.sentences([
      mistake ? t(`mistakeCause.${mistake.kind}`) : '',
      played === undefined ? '' : t('yourMoveMarked'),
      technique ? t('solvedBy', { technique: t(`technique.${technique}`) }) : '',
    ]);
    const marks = played === undefined ? undefined : { [played]: { highlighted: true } };
    return { title: t('solved'), detail, marks, tone: 'good' };
  }
  if (task.lesson === 'basics') {
    const step = BASICS[task.step ?? 0];
    return { title: step === 'count' ? '' : t(`basicsSolved.${step}`), tone: 'good' };
  }
  if (guess === undefined) {
    const isLast = task.step === LESSONS[task.lesson].length - 1;
    return { title: isLast ? t('lessonDone') : t('solved'), tone: 'good' };
  }
  const odds = mineProbabilities(position);
  const risk = t.percent(odds.probabilities[guess] ?? 0);
  const least = t.percent(Math.min(...odds.probabilities.map((chance) => chance ?? 1)));
  const title = risk === least ? t('guessIsBest', { risk }) : t('guessRisk', { risk, least });
  return {
    title,
    detail: t(`guessingSolved.${GUESSING[task.step ?? 0]}`),
    odds,
    marks: { [guess]: { highlighted: true } },
  };
}
