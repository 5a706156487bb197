import type { Settings } from 'minewise';
import type { TapMode } from 'minewise/board';
import { BOARD_KEYS } from '../../board/keys.ts';
import { learn } from '../../locales/en.json?learn';
import { proofs } from '../../locales/en.json?proofs';
import { useTexts, type Texts } from '../texts/index.ts';

export type LearnTexts = Texts<'learn' | 'proofs'>;

export const LEARN_ENGLISH = { ...learn, ...proofs };

export const useLearnTexts = (): LearnTexts => useTexts(LEARN_ENGLISH);

/** How each move is made on the player's own device, to follow "Dig it:" and the like. */
export type HowTo = Readonly<Record<'point' | 'dig' | 'flag' | 'chord', string>>;

interface Input {
  readonly isTouch: boolean;
  readonly tapMode: TapMode;
  readonly keymap?: Settings['keymap'];
}

export function howToPlay(t: LearnTexts, { isTouch, tapMode, keymap }: Input): HowTo {
  const wordsFor = (move: 'dig' | 'flag' | 'chord'): string => {
    // With the switch on Flag, a tap flags and a long press digs.
    const swapped = ({ dig: 'flag', flag: 'dig', chord: 'chord' } as const)[move];
    const press = tapMode === 'flag' ? swapped : move;
    const [key = ''] = keymap?.[move] ?? BOARD_KEYS[move];
    const label =
      key === 'space' || key === ' '
        ? t('spaceKey')
        : key.replace(/^./, (first) => first.toUpperCase());
    return isTouch ? t(`byTouch.${press}`) : t(`byMouse.${move}`, { key: label });
  };
  const point = t(isTouch ? 'byTouch.point' : 'byMouse.point');
  return { point, dig: wordsFor('dig'), flag: wordsFor('flag'), chord: wordsFor('chord') };
}
