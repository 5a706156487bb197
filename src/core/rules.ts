import { checkChoice, checkObject } from './errors.ts';

/** The rule options, stored with every game. */
export interface Rules {
  /** The first dig opens an area, is merely not a mine, or has no protection. */
  readonly firstDig: 'opening' | 'safe' | 'blind';
  /** `flags`: flagging exactly the mines wins too. `clear`: only opening every safe cell wins. */
  readonly win: 'flags' | 'clear';
  /** The board can be finished by logic alone from the first dig. */
  readonly noGuess: boolean;
}

/** The values of each option, the default first. */
export const RULE_CHOICES: { readonly [Name in keyof Rules]: readonly Rules[Name][] } = {
  firstDig: ['opening', 'safe', 'blind'],
  win: ['flags', 'clear'],
  noGuess: [false, true],
};

/** Checks the given options and fills in the defaults. */
export function completeRules(given: Partial<Rules> = {}): Rules {
  checkObject('invalid-rules', 'rules', given);
  for (const name of Object.keys(given)) {
    checkChoice('invalid-rules', 'A rule’s name', name, Object.keys(RULE_CHOICES));
  }
  const choose = <Name extends keyof Rules>(name: Name): Rules[Name] => {
    const value = given[name] ?? RULE_CHOICES[name][0];
    checkChoice('invalid-rules', `rules.${name}`, value, RULE_CHOICES[name]);
    return value;
  };
  return { firstDig: choose('firstDig'), win: choose('win'), noGuess: choose('noGuess') };
}
