import { useMemo } from 'react';
import type { Key } from '../locales/translate.ts';
import { useGameContext } from './GameProvider.ts';
import { createTexts } from './texts.ts';

/** The game's texts, with a section of the catalogue that loads with the component that calls this. */
export function useTexts<More extends Key>(
  english: Readonly<Record<More, string>>,
): ReturnType<typeof createTexts<More>> {
  const { catalogue, transposed } = useGameContext();
  return useMemo(
    () => createTexts(catalogue, transposed, english),
    [catalogue, transposed, english],
  );
}
