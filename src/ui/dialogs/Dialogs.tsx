import type { ReactNode } from 'react';
import type { Means } from '../controls/controls.ts';
import { lazily } from '../lazily.tsx';
import type { HostCommand } from '../props.ts';
import type { Situation } from '../situation.ts';
import { GameDialog } from './GameDialog.tsx';

export type DialogName = 'menu' | 'help' | 'settings' | 'otherSizes';

export interface OwnDialogProps {
  readonly name: DialogName;
  readonly situation: Situation;
  readonly means: Means;
  readonly commands: readonly HostCommand[] | undefined;
}

const Contents = lazily(async () => (await import('./Contents.tsx')).Contents);

/** One of the game's own dialogs. Their contents are fetched when the first is opened. */
export function Dialogs(props: OwnDialogProps): ReactNode {
  const { name, means } = props;
  const { t, showDialog } = means;
  return (
    <GameDialog
      key={name}
      title={t[name]}
      className={`mw-${name}`}
      onClose={() => showDialog(null)}
    >
      <Contents {...props} failed={<p>{t.loadFailed}</p>} />
    </GameDialog>
  );
}
