import type { AnyStateNode } from 'xstate';
import { inspector } from '../../locales/en.json?inspector';
import { hasText } from '../../locales/translate.ts';
import { useTexts, type Texts } from '../texts/index.ts';
import { pathOf } from './arrows.ts';

export type InspectorTexts = Texts<'inspector'>;

export const useInspectorTexts = (): InspectorTexts => useTexts(inspector);

/** The game's states are in the catalogue. The other machines describe their own, in English. */
export function describe(state: AnyStateNode, t: InspectorTexts): string {
  const key = `state.${pathOf(state)}`;
  return state.machine.id === 'minewise' && hasText(t, key) ? t(key) : (state.description ?? '');
}
