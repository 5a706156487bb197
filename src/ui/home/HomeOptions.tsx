import type { ReactNode } from 'react';
import { LOGICS } from '../../core/rules.ts';
import { logicName } from '../format.ts';
import { useGameContext } from '../GameProvider.ts';
import { SkinPicker } from './SkinPicker.tsx';

/** The two choices under the grades: the logic that no-guess boards need, and the skin. */
export function HomeOptions(): ReactNode {
  const { t, rules, fixedRules, disabled, changeSettings } = useGameContext();
  return (
    <>
      {!('logic' in fixedRules) && fixedRules.noGuess !== false && (
        <div
          className="mw-segments mw-logic"
          role="group"
          aria-label={t('logic')}
          hidden={!rules.noGuess}
        >
          {[undefined, ...LOGICS].map((logic) => (
            <button
              key={logic ?? 'any'}
              type="button"
              aria-pressed={logic === rules.logic}
              onClick={() => changeSettings({ rules: { ...rules, logic } })}
            >
              {logicName(logic, t)}
            </button>
          ))}
        </div>
      )}
      {!disabled.has('settings') && <SkinPicker rows="1F 2." />}
    </>
  );
}
