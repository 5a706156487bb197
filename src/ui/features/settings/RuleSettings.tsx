import type { ReactNode } from 'react';
import { completeRules, LOGICS, RULE_CHOICES, type Rules } from '../../../core/rules.ts';
import { dialogs } from '../../../locales/en.json?dialogs';
import { useGame, useTexts } from '../../game/context.ts';
import { logicName } from '../../game/texts.ts';
import { Choice, Switch } from '../../kit/Choice.tsx';

const COMPETITION: Rules = { firstDig: 'safe', win: 'clear', noGuess: false };

/** The rules that the host leaves open, each with a line on the option that is chosen. */
export function RuleSettings(): ReactNode {
  const t = useTexts(dialogs);
  const { rules, fixedRules, detailedFigures, changeSettings } = useGame();
  const isOpen = (name: string): boolean => !(name in fixedRules);
  const change = (changes: Partial<Rules>): void =>
    changeSettings({ rules: { ...rules, ...changes } });
  const names = Object.keys(RULE_CHOICES) as (keyof typeof RULE_CHOICES)[];
  const choosesLogic = rules.noGuess && isOpen('logic');
  if (!names.some(isOpen) && !choosesLogic) return null;

  const firstDigNotes = {
    opening: t('openingNote'),
    safe: t('safeNote'),
    blind: t('firstDigBlind'),
  };
  const logicNotes = {
    easy: t('logicEasyNote'),
    medium: t('logicMediumNote'),
    hard: t('logicHardNote'),
  };
  return (
    <>
      <h3>{t('rules')}</h3>
      <p className="mw-note">{t('rulesNote')}</p>
      {names.every(isOpen) && (
        <Switch
          label={t('competition')}
          note={t('competitionNote')}
          value={detailedFigures && names.every((name) => rules[name] === COMPETITION[name])}
          onChange={(on) =>
            changeSettings({ rules: on ? COMPETITION : completeRules(), detailedFigures: on })
          }
        />
      )}
      {isOpen('firstDig') && (
        <Choice
          label={t('firstDig')}
          note={rules.noGuess ? t('firstDigNoGuessNote') : firstDigNotes[rules.firstDig]}
          options={RULE_CHOICES.firstDig}
          nameOf={(option) => t(option)}
          value={rules.firstDig}
          onChange={(firstDig) => change({ firstDig })}
        />
      )}
      {isOpen('win') && (
        <Choice
          label={t('win')}
          note={rules.win === 'flags' ? t('flagsNote') : t('clearNote')}
          options={RULE_CHOICES.win}
          nameOf={(option) => t(option)}
          value={rules.win}
          onChange={(win) => change({ win })}
        />
      )}
      {isOpen('noGuess') && (
        <Choice
          label={t('noGuess')}
          note={rules.noGuess ? t('noGuessOn') : t('noGuessOffNote')}
          options={RULE_CHOICES.noGuess}
          nameOf={(on) => (on ? t('on') : t('off'))}
          value={rules.noGuess}
          onChange={(noGuess) => change({ noGuess })}
        />
      )}
      {choosesLogic && (
        <Choice
          label={t('logic')}
          note={rules.logic ? logicNotes[rules.logic] : t('logicAnyNote')}
          options={[undefined, ...LOGICS]}
          nameOf={(logic) => logicName(logic, t)}
          value={rules.logic}
          onChange={(logic) => change({ logic })}
        />
      )}
    </>
  );
}
