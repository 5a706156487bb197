import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Size } from '../../core/size.ts';
import type { DialogName } from '../../machine/requests.ts';
import { Help } from '../features/help/Help.tsx';
import { Menu } from '../features/help/Menu.tsx';
import { Sizes } from '../features/home/Sizes.tsx';
import { LanguageList, SettingsForm } from '../features/settings/SettingsForm.tsx';
import { newGame } from '../game/commands.ts';
import { useGame } from '../game/context.ts';

interface DialogBodyProps {
  readonly name: DialogName;
  readonly onClose: () => void;
}

/** The contents of the game's own dialogs. This file is fetched when the first is opened. */
export function DialogBody({ name, onClose }: DialogBodyProps): ReactNode {
  const { rules, send, changeSettings } = useGame();

  /** Closes the dialog first, so that the game is running again when the command arrives. */
  function afterClosing(run: () => void): void {
    flushSync(onClose);
    run();
  }

  function chooseSize(lastSize: Size): void {
    changeSettings({ lastSize });
    afterClosing(() => send(newGame(lastSize, rules)));
  }

  switch (name) {
    case 'menu':
      return <Menu onChoose={afterClosing} />;
    case 'help':
      return <Help />;
    case 'settings':
      return <SettingsForm />;
    case 'language':
      return <LanguageList onChosen={onClose} />;
    case 'otherSizes':
      return <Sizes onChoose={chooseSize} />;
  }
}
