import { createContext, useContext } from 'react';
import type { GameActor, Send } from './host/use-game.ts';
import type { Preferences } from './host/preferences.ts';
import type { Settings } from './props.ts';

/** What every part of one game shares. None of it changes with a move. */
export interface Surroundings extends Preferences {
  readonly actor: GameActor;
  readonly send: Send;
  /** Puts focus back on the board, or on the screen if there is none. */
  readonly focus: (options?: FocusOptions) => void;
  readonly changeSettings: (changes: Settings) => void;
  /** Counts a dialog as open, which pauses the game, until the returned function is called. */
  readonly holdForDialog: () => () => void;
}

export const SurroundingsContext = createContext<Surroundings | null>(null);

export function useSurroundings(): Surroundings {
  const surroundings = useContext(SurroundingsContext);
  if (!surroundings) throw new Error('<GameDialog> must be a child of <Minesweeper>.');
  return surroundings;
}
