import type { Rules } from 'minewise/core';
import { useCallback } from 'react';
import { useQuery } from './components/use-query.ts';
import type { HomeData } from './read-home.ts';
import type { Store } from './storage/store.ts';

/** Reads the store only while no game is on the board, and never the whole history. */
export function useHome(
  store: Store,
  isHome: boolean,
  rules: Partial<Rules> = {},
): HomeData | undefined {
  const { firstDig = 'opening', win = 'flags', noGuess = false } = rules;
  const logic = noGuess ? rules.logic : undefined;
  const query = useCallback(
    async (from: Store) =>
      (await import('./read-home.ts')).readHome(from, { firstDig, win, noGuess, logic }),
    [firstDig, win, noGuess, logic],
  );
  return useQuery(store, isHome ? query : undefined).data;
}
