import type { SnapshotFrom } from 'xstate';
import { boardOf, type GameContext } from '../machine/context.ts';
import type { Position } from '../core/game.ts';
import type { gameMachine } from '../machine/machine.ts';

type Snapshot = SnapshotFrom<typeof gameMachine>;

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

/** All that is drawn, except the cursor: only the board follows that, so it moves cheaply. */
export interface View extends Omit<GameContext, 'cursor'> {
  readonly state: string;
  readonly screen: Screen;
  readonly board: Position | null;
  /** Paused by a hidden tab or a dialog, not by the player. */
  readonly away: boolean;
  /** The solver is at work. */
  readonly working: boolean;
  /** The review is playing its moves. */
  readonly rolling: boolean;
}

const nameOf = (value: string | object): string =>
  typeof value === 'string' ? value : Object.keys(value)[0];

export function viewOf(snapshot: Snapshot): View {
  const { value } = snapshot;
  const { cursor, ...context } = snapshot.context;
  const inner = typeof value === 'object' && 'playing' in value ? value.playing : value;
  return {
    ...context,
    state: nameOf(value),
    screen: nameOf(inner) as Screen,
    board: boardOf(snapshot.context),
    away: snapshot.matches({ playing: { paused: 'away' } }),
    working: Object.values(snapshot.children).some((job) => job?.getSnapshot().status === 'active'),
    rolling: snapshot.matches({ review: { timeline: 'rolling' } }),
  };
}

/** Whether the board is on show, so that the cursor can travel over it. */
export const showsBoard = ({ board, screen }: View): boolean =>
  board !== null && screen !== 'paused';

/** Whether digs and marks are taken. */
export const takesMoves = ({ screen }: View): boolean =>
  screen === 'ready' || screen === 'dealing' || screen === 'running';
