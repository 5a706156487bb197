import type { KeyOf, Translate } from '../locales/translate.ts';
import type { Comparison, NumberFacts, Sentence, Side } from '../solver/walkthrough/slides.ts';

export type ProofTexts = Translate<KeyOf<'board' | 'techniques' | 'proofs'>>;

/** Puts a sentence's facts into its message. A letter in brackets is drawn in its number's colour. */
export function sentenceText({ key, facts }: Sentence, t: ProofTexts): string {
  switch (key) {
    case 'needs':
    case 'hasAll':
    case 'needsAll':
    case 'tooMany':
    case 'tooFew':
      return t(`proof.${key}`, numberValues(facts, t));
    case 'minesLeft': {
      const values = { ...facts, found: facts.total - facts.left };
      if (facts.left === facts.total) return t('proof.minesInAll', values);
      if (facts.left < 0) return t('proof.minesOverTotal', values);
      return t(facts.left === 0 ? 'proof.minesAllFound' : 'proof.minesLeft', values);
    }
    case 'contains': {
      const isPair = facts.plus.letters.length + facts.minus.letters.length === 2;
      return t(isPair ? 'proof.containsOne' : 'proof.contains', comparisonValues(facts, t));
    }
    case 'ownSafe':
    case 'ownMines': {
      const { side, cells } = facts;
      const oneNumber = side.letters.length === 1;
      return t(`proof.${key}`, { names: namesOf(side, t), oneNumber, cells });
    }
    case 'takesLimit':
    case 'passesLimit':
    case 'addsToLimit': {
      const [from, names] = [facts.from, facts.others].map((letters) => namesOf({ letters }, t));
      return t(`proof.${key}`, { ...facts, from, names });
    }
    case 'sumSoFar':
      return t('proof.sumSoFar', { names: namesOf(facts, t), needs: t.ltr(sumOf(facts)) });
    case 'spareCells':
    case 'allMines':
    case 'restSafe':
    case 'restMines':
    case 'sharedSafe':
    case 'sharedMines':
      return t(`proof.${key}`, { cells: facts });
    case 'suppose':
    case 'stillSupposing':
    case 'soOpposite':
      return t(`proof.${key}`, { mine: facts });
    case 'unprovedFlags':
      return t('proof.unprovedFlags', { flags: facts });
    case 'wallPattern': {
      const pattern = t.ltr(facts.twos === 1 ? '1-2-1' : '1-2-2-1');
      return t('proof.wallPattern', { pattern, digit: facts.twos, reduced: facts.reduced });
    }
    case 'stepCount':
      return t('proof.stepCount', { steps: facts });
    case 'tip':
      return t(`tip.${facts}`);
    case 'justFits':
    case 'cannotFit':
    case 'countsTwice':
    case 'knownMines':
    case 'tooLong':
    case 'reduceFirst':
      return t(`proof.${key}`);
    default:
      return t(`proof.${key}`, comparisonValues(facts, t));
  }
}

function numberValues(facts: NumberFacts, t: ProofTexts) {
  const { letter, value, need } = facts;
  return {
    ...facts,
    known: need === value ? 'none' : t('proof.known', facts),
    touching: value - need,
    // The fifth and sixth letters of each six have dots for a pattern.
    pattern: (letter.charCodeAt(0) - 65) % 6 < 4 ? 'striped' : 'dotted',
  };
}

function comparisonValues({ plus, minus, room }: Comparison, t: ProofTexts) {
  return {
    plus: namesOf(plus, t),
    plusCount: plus.letters.length,
    plusNeeds: t.ltr(sumOf(plus)),
    plusSum: plus.sum,
    minus: namesOf(minus, t),
    minusCount: minus.letters.length,
    minusNeeds: t.ltr(sumOf(minus)),
    minusSum: minus.sum,
    room,
    fewest: plus.sum - room,
    oneFewer: plus.sum - 1,
  };
}

const namesOf = ({ letters }: Pick<Side, 'letters'>, t: ProofTexts): string =>
  t.and(letters.map((letter) => (letter === 'total' ? t('proof.wholeBoard') : `[${letter}]`)));

/** "1 + 2 = 3", never broken across lines. */
const sumOf = ({ needs, sum }: Side): string =>
  needs.length > 1 ? `${needs.join('\u00a0+\u00a0')}\u00a0=\u00a0${sum}` : `${sum}`;
