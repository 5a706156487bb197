export type { GameContext } from './context.ts';
export type { GameEmitted, GameEvent, GameInput } from './events.ts';
export { gameMachine } from './machine.ts';
export type { GameTag } from './machine.ts';
export type { SolverActors } from './solver-actors.ts';
export { withholdMines } from './withhold-mines.ts';
