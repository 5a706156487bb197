import type { ReactNode } from 'react';
import type { Control } from '../controls/control.ts';
import { ControlButton } from '../controls/ControlButton.tsx';
import { useGameContext } from '../GameProvider.ts';

/** The answers that are drawn as large buttons. The first on offer is the primary one. */
const LEADING = ['resume', 'newBoard', 'review'];

/** The answers to "Play again?". The CSS prints the group's label as the question. */
export function Answers({ controls }: { readonly controls: readonly Control[] }): ReactNode {
  const { t } = useGameContext();
  const leading = LEADING.flatMap((wanted) => controls.filter(({ name }) => name === wanted));
  const quiet = controls.filter(
    (control) => ['main', 'tools'].includes(control.place) && !leading.includes(control),
  );
  return (
    <div className="mw-answers" role="group" aria-label={t('playAgain')}>
      <div className="mw-leading">
        {leading.map((control, index) => (
          <ControlButton
            key={control.name}
            control={control}
            className="mw-button"
            primary={!index}
          />
        ))}
      </div>
      <div className="mw-quiet">
        {quiet.map((control) => (
          <ControlButton key={control.name} control={control} />
        ))}
      </div>
    </div>
  );
}
