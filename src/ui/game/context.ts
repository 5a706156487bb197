import { shallowEqual, useSelector } from '@xstate/react';
import {
  createContext,
  useContext,
  useMemo,
  type ContextType,
  type Dispatch,
  type SetStateAction,
} from 'react';
import type { RenderCell } from '../../board/Cell.tsx';
import { useLayoutEffect } from '../../board/hooks.ts';
import type { Key } from '../../locales/translate.ts';
import { useIsHydrating } from '../kit/hooks.ts';
import type { Control, ControlOptions } from './controls.ts';
import type { MinesweeperActions } from './handle.ts';
import type { MinesweeperProps } from './props.ts';
import { selectDisplayState, type DisplayState, type Snapshot } from './selectors.ts';
import type { Settings } from './settings.ts';
import { createTexts } from './texts.ts';
import type { Ticker } from './ticker.ts';
import type { Preferences } from './use-settings.ts';

/** What every part of one game shares. None of it changes with a move. */
export interface GameValue extends Preferences, ControlOptions {
  readonly ticker: Ticker;
  /** The root is higher than it is wide. */
  readonly isPortrait: boolean;
  readonly renderCell: RenderCell | undefined;
  readonly changeSettings: (changes: Settings) => void;
}

interface DrawnParts {
  readonly Controls?: boolean;
  readonly MessageCard?: boolean;
}

/** The controls of the present screen, and what else changes more often than the settings. */
export interface ScreenValue extends Pick<MinesweeperProps, 'home' | 'resultNote' | 'onTechnique'> {
  readonly controls: readonly Control[];
  readonly handle: MinesweeperActions;
  /** 1 is the cell size of the settings. */
  readonly zoom: number;
  /** Which of the parts that hold buttons the host has drawn. */
  readonly drawn: DrawnParts;
  readonly setDrawn: Dispatch<SetStateAction<DrawnParts>>;
}

export const GameValueContext = createContext<GameValue | null>(null);
export const ScreenContext = createContext<ScreenValue | null>(null);

/** What the root's first render had, which is what a server drew. */
export const FirstRenderContext = createContext<{
  readonly game: GameValue;
  readonly screen: ScreenValue;
  readonly snapshot: Snapshot;
} | null>(null);

/**
 * The root's first render while this component hydrates, and otherwise null. A part that is streamed
 * in late must match the server's markup, though the language or the game may have changed since.
 */
export function useHydration(): ContextType<typeof FirstRenderContext> {
  const first = useContext(FirstRenderContext);
  return useIsHydrating() ? first : null;
}

function insideRoot<Value>(value: Value | null): Value {
  if (value) return value;
  throw new Error('The parts, the hooks and <GameDialog> must be inside <Root> or <Minesweeper>.');
}

export function useGame(): GameValue {
  const game = insideRoot(useContext(GameValueContext));
  return useHydration()?.game ?? game;
}

export function useScreen(): ScreenValue {
  const screen = insideRoot(useContext(ScreenContext));
  return useHydration()?.screen ?? screen;
}

/** Reads the machine, and renders again only when the selected value changes. */
export function useGameSelector<Value>(
  selector: (snapshot: Snapshot) => Value,
  isEqual?: (a: Value, b: Value) => boolean,
): Value {
  const value = useSelector(useGame().actor, selector, isEqual);
  const first = useHydration();
  return first ? selector(first.snapshot) : value;
}

export const useDisplay = (): DisplayState => useGameSelector(selectDisplayState, shallowEqual);

/** The game's texts, with a section of the catalogue that loads with the component that calls this. */
export function useTexts<More extends Key>(
  english: Readonly<Record<More, string>>,
): ReturnType<typeof createTexts<More>> {
  const { catalogue, t } = useGame();
  return useMemo(() => createTexts(catalogue, t.transposed, english), [catalogue, t, english]);
}

/** Tells the other parts that this one is drawn, so that no button is missing or shown twice. */
export function useReportDrawn(part: keyof DrawnParts): void {
  const { setDrawn } = useScreen();
  useLayoutEffect(() => {
    setDrawn((drawn) => ({ ...drawn, [part]: true }));
    return () => setDrawn((drawn) => ({ ...drawn, [part]: false }));
  }, [part, setDrawn]);
}
