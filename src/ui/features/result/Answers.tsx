import type { ReactNode } from 'react';
import { useGame } from '../../game/context.ts';
import type { Control } from '../../game/controls.ts';
import { Button } from '../../kit/Button.tsx';
import { questionText } from './result-text.ts';

/** The classic answers, which are drawn as large buttons. The rest stand back. */
const LEADING = ['resume', 'yes', 'no'];

/** The answers to "Play again?". The CSS prints the group's label as the question. */
export function Answers({ controls }: { readonly controls: readonly Control[] }): ReactNode {
  const { t } = useGame();
  const answers = controls.filter(({ place }) => place === 'main' || place === 'tools');
  return (
    <div className="mw-answers" role="group" aria-label={questionText(controls, t)}>
      <div className="mw-leading">
        {answers
          .filter(({ name }) => LEADING.includes(name))
          .map((control) => (
            <Button
              key={control.name}
              action={control}
              className="mw-button"
              primary={control.keys.includes('enter')}
            />
          ))}
      </div>
      <div className="mw-quiet">
        {answers
          .filter(({ name }) => !LEADING.includes(name))
          .map((control) => (
            <Button key={control.name} action={control} />
          ))}
      </div>
    </div>
  );
}
