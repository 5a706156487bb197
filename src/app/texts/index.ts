import type { Locale } from 'minewise';
import { useContext } from 'react';
import { LocaleContext } from '../site.ts';
import { en, type Texts } from './en.ts';
import { zh } from './zh.ts';

export type { Texts };

/** Something to say, in whichever language is in use when it is drawn. */
export type Phrase = (t: Texts) => string;

const TEXTS: Record<Locale, Texts> = { en, zh };

export const useTexts = (): Texts => TEXTS[useContext(LocaleContext)];
