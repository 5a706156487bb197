import type { KeyOf, Translate } from '../locales/translate.ts';
import type { Hint } from '../solver/answers.ts';

/** What a hint rests on besides the numbers, and what could turn a guess into a certainty. */
export function hintNotes(
  hint: Hint,
  t: Translate<KeyOf<'board' | 'advice'>>,
  isBestGuess = false,
): string[] {
  const { assumedFlags, flagsConflict, couldHelp, assumedDensity } = hint;
  return [
    assumedFlags?.length ? t('assumedFlags', { flags: assumedFlags.length }) : '',
    flagsConflict ? t('flagsConflict') : '',
    assumedDensity ? t('assumedDensity', { share: t.percent(assumedDensity) }) : '',
    couldHelp ? t(`couldHelp.${couldHelp}`) : '',
    isBestGuess && assumedDensity && !couldHelp ? t('couldHelp.nothing') : '',
  ].filter(Boolean);
}
