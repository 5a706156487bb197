import * as Dialog from '@radix-ui/react-dialog';
import { Minesweeper, type MinesweeperActions } from 'minewise';
import { useRef, useState, type ReactNode } from 'react';

/** A stock Radix dialog. During play Esc is the game's, and answering "No" closes the dialog. */
export function CoffeeBreak(): ReactNode {
  const [open, setOpen] = useState(false);
  const game = useRef<MinesweeperActions>(null);

  return (
    <main className="grid h-dvh place-items-center">
      <Dialog.Root open={open} onOpenChange={setOpen}>
        <Dialog.Trigger className="rounded-lg bg-indigo-600 px-4 py-2 font-medium text-white">
          Take a break
        </Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Overlay className="fixed inset-0 bg-black/40" />
          <Dialog.Content
            className="fixed top-1/2 left-1/2 -translate-1/2 overflow-hidden rounded-2xl bg-white scheme-light shadow-xl"
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              game.current?.focus();
            }}
          >
            <header className="flex items-baseline gap-3 px-4 py-3">
              <Dialog.Title className="font-semibold">Coffee break</Dialog.Title>
              <Dialog.Description className="grow text-sm text-gray-600">
                One quick board.
              </Dialog.Description>
              <Dialog.Close className="text-sm text-indigo-700">Close</Dialog.Close>
            </header>
            <Minesweeper
              ref={game}
              className="h-144 max-h-[85dvh] w-96 max-w-[95vw]"
              defaultGrade="junior"
              theme="inherit"
              onExit={() => setOpen(false)}
            >
              <p className="mt-1 w-fit rounded-full bg-indigo-100 px-2 text-xs text-indigo-800">
                Back to work at 11:15
              </p>
            </Minesweeper>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </main>
  );
}
