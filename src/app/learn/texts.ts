import { learn } from '../../locales/en.json?learn';
import { proofs } from '../../locales/en.json?proofs';
import { useTexts, type Texts } from '../texts/index.ts';

export type LearnTexts = Texts<'learn' | 'proofs'>;

export const LEARN_ENGLISH = { ...learn, ...proofs };

export const useLearnTexts = (): LearnTexts => useTexts(LEARN_ENGLISH);

/** How each move is made on the player's own device, to follow "Dig it:" and the like. */
export type HowTo = Readonly<Record<'point' | 'dig' | 'flag' | 'chord', string>>;
