import type { Inspector, Locale, MinesweeperHandle, Settings } from 'minewise';
import { createContext, type ReactNode } from 'react';
import type * as Errands from './errands.tsx';
import { createKeeper, type Keeper } from './storage/keeper.ts';

/** What the page draws. */
export interface Shown {
  readonly settings: Settings;
  readonly dialog?: ReactNode;
  /** A line under the game's message, until the board changes. */
  readonly notice?: ReactNode;
  /** Like a notice, but it stays until the game ends or is left. */
  readonly warning?: ReactNode;
  /** The inspector's panel, and the value that it has for the game's `inspect` prop. */
  readonly panel?: ReactNode;
  readonly inspect?: Inspector;
}

/** The page, as the code that is loaded later acts on it. */
export interface Site {
  /** The game's `ref`. */
  readonly game: { current: MinesweeperHandle | null };
  readonly keeper: Keeper;
  readonly show: (changes: Partial<Shown>) => void;
  /** Runs an errand, fetching its code first. */
  readonly run: (errand: (errands: typeof Errands) => unknown) => void;
}

export const LocaleContext = createContext<Locale>('en');

export function createSite(show: Site['show'], loadFailed: ReactNode): Site {
  const site: Site = {
    game: { current: null },
    keeper: createKeeper({
      onOvertaken(game) {
        site.game.current?.openGame(game);
        site.run((errands) => errands.sayOvertaken(site));
      },
      onCannotSave: () => site.run((errands) => errands.sayCannotSave(site)),
    }),
    show,
    run: (errand) =>
      void import('./errands.tsx').then(errand).catch((error: unknown) => {
        console.error(error);
        show({ notice: loadFailed });
      }),
  };
  return site;
}
