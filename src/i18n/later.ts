import { later as en, type LaterTexts } from './en/later.ts';
import type { Locale } from './index.ts';
import { later as zh } from './zh/later.ts';

/** The texts that the first screen can do without. Only code that loads on demand imports this. */
export const LATER_TEXTS: Record<Locale, LaterTexts> = { en, zh };
