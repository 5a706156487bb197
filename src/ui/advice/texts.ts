import { advice } from '../../locales/en.json?advice';
import { proofs } from '../../locales/en.json?proofs';
import type { Texts } from '../texts.ts';
import { useTexts } from '../use-texts.ts';

export type AdviceTexts = Texts<'advice' | 'proofs'>;

const ENGLISH = { ...advice, ...proofs };

export const useAdviceTexts = (): AdviceTexts => useTexts(ENGLISH);
