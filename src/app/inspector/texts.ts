import type { AnyStateNode } from 'xstate';
import { inspector } from '../../locales/en.json?inspector';
import { useTexts, type Texts } from '../texts/index.ts';
import { pathOf } from './arrows.ts';

export type InspectorTexts = Texts<'inspector'>;

export const useInspectorTexts = (): InspectorTexts => useTexts(inspector);

/** The game's states are in the catalogue. The other machines describe their own, in English. */
export const describe = (state: AnyStateNode, t: InspectorTexts): string =>
  state.machine.id === 'minewise' && state.parent
    ? t(`state.${pathOf(state)}` as 'state.playing')
    : (state.description ?? '');
