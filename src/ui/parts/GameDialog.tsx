import type { ReactNode } from 'react';
import { useGame, useGameSelector } from '../game/context.ts';
import { Dialog, type DialogProps } from '../kit/Dialog.tsx';
import { lazy } from '../kit/lazy.tsx';

/** The props of `<GameDialog>`. */
export type GameDialogProps = Omit<DialogProps, 'closeLabel' | 'onOpenChange'>;

/**
 * A modal dialog in the game's own look, open for as long as it is drawn. Draw it inside
 * `<Minesweeper>` or `<Root>`. It holds the game paused, and gives focus back to the board.
 */
export function GameDialog(props: GameDialogProps): ReactNode {
  const { t, focus, send } = useGame();
  const onOpenChange = (isOpen: boolean): void => {
    send({ type: isOpen ? 'dialog.open' : 'dialog.close' });
    if (!isOpen) focus();
  };
  return <Dialog {...props} closeLabel={t('close')} onOpenChange={onOpenChange} />;
}

const DialogBody = lazy(async () => (await import('./DialogBody.tsx')).DialogBody);

/** The game's own dialog that the machine names, if any. Their contents load with the first. */
export function OwnDialog(): ReactNode {
  const { t, send } = useGame();
  const name = useGameSelector(({ context }) => context.dialog);
  const close = (): void => send({ type: 'dialog.choose', name: null });
  return (
    name && (
      <GameDialog
        key={name}
        title={t(name)}
        className={`mw-${name} mw-reset`}
        lightDismiss
        onClose={close}
      >
        <DialogBody name={name} onClose={close} failed={<p>{t('loadFailed')}</p>} />
      </GameDialog>
    )
  );
}
