import { Minesweeper, type MinesweeperActions } from 'minewise';
import { useEffect, useRef, type ReactNode } from 'react';

/** A game in the host's own dialog, which closes when the player says no to another. */
export function PracticeDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const game = useRef<MinesweeperActions>(null);
  useEffect(() => {
    dialog.current?.showModal();
    game.current?.focus();
  }, []);

  return (
    <dialog ref={dialog} className="practice" aria-label="Practice" onClose={onClose}>
      <Minesweeper
        ref={game}
        aria-label="Practice game"
        defaultGrade="junior"
        onExit={() => dialog.current?.close()}
      />
    </dialog>
  );
}
