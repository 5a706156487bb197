import type { ReactNode } from 'react';
import { useControls } from '../controls/ControlsProvider.ts';
import { lazyComponent } from '../lazy-component.tsx';
import type { DialogBodyProps } from './DialogBody.tsx';
import { GameDialog } from './GameDialog.tsx';

const DialogBody = lazyComponent(async () => (await import('./DialogBody.tsx')).DialogBody);

/** One of the game's own dialogs. Their contents are fetched when the first is opened. */
export function Dialogs({ name, commands }: DialogBodyProps): ReactNode {
  const { t, showDialog } = useControls().actions;
  return (
    <GameDialog
      key={name}
      title={t(name)}
      className={`mw-${name} mw-reset`}
      lightDismiss
      onClose={() => showDialog(null)}
    >
      <DialogBody name={name} commands={commands} failed={<p>{t('loadFailed')}</p>} />
    </GameDialog>
  );
}
