import { useMemo } from 'react';
import type { Messages } from '../i18n/index.ts';
import { LATER_TEXTS } from '../i18n/later.ts';
import { useSurroundings } from './surroundings.ts';

/** Every text, the later ones included. For parts that load on demand, which bring them along. */
export function useAllTexts(): Messages {
  const { t, locale } = useSurroundings();
  return useMemo(() => ({ ...LATER_TEXTS[locale], ...t }), [locale, t]);
}
