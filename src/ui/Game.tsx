import { shallowEqual, useSelector } from '@xstate/react';
import { useCallback, useImperativeHandle, useMemo, useRef, useState } from 'react';
import type { ReactNode, Ref } from 'react';
import type { Direction, Reach } from '../machine/cursor.ts';
import { useZoom } from './board/use-zoom.ts';
import { controlsFor } from './controls/controls.ts';
import { Dialogs, type DialogName } from './dialogs/Dialogs.tsx';
import { Failure } from './Failure.tsx';
import { faultInCallbacks } from './host/check-props.ts';
import { createHandle } from './host/handle.ts';
import { useAway } from './host/use-away.ts';
import { useFocus } from './host/use-focus.ts';
import { useGame } from './host/use-game.ts';
import { useInspector } from './host/use-inspector.ts';
import type { SettingsControl } from './host/use-settings.ts';
import { useKeys } from './keys/use-keys.ts';
import { Parts } from './Parts.tsx';
import type { MinesweeperHandle, MinesweeperProps } from './props.ts';
import { Root } from './Root.tsx';
import { showsBoard, situationOf } from './situation.ts';
import { SurroundingsContext } from './surroundings.ts';

interface GameProps {
  readonly host: MinesweeperProps;
  readonly settings: SettingsControl;
  readonly handle: Ref<MinesweeperHandle>;
  readonly onRestart: () => void;
}

/** Wires the machine, the host and the keyboard to what is drawn. */
export function Game({ host, settings, handle: handleRef, onRestart }: GameProps): ReactNode {
  const { preferences, change: changeSettings } = settings;
  const { actor, send, fault: gameFault } = useGame(host, preferences.rules);
  const situation = useSelector(actor, situationOf, shallowEqual);
  useInspector(actor, host.inspect);

  const root = useRef<HTMLDivElement>(null);
  const { focus, ...focusHandlers } = useFocus(root, situation.screen, host.autoFocus);
  const handle = useMemo(
    () => createHandle(actor, send, preferences.rules, focus),
    [actor, send, preferences.rules, focus],
  );
  useImperativeHandle(handleRef, () => handle, [handle]);

  const [dialog, showDialog] = useState<DialogName | null>(null);
  const [dialogsOpen, countDialogs] = useState(0);
  const holdForDialog = useCallback(() => {
    countDialogs((open) => open + 1);
    return () => countDialogs((open) => open - 1);
  }, []);
  useAway(situation, send, dialogsOpen > 0);

  const surroundings = useMemo(
    () => ({ ...preferences, actor, send, focus, changeSettings, holdForDialog }),
    [preferences, actor, send, focus, changeSettings, holdForDialog],
  );
  const zoom = useZoom(situation.size);
  const means = { ...surroundings, newGame: handle.newGame, showDialog, zoomBy: zoom.by };
  const propFault = settings.fault ?? faultInCallbacks(host);
  const controls = propFault ? [] : controlsFor(situation, means, host.commands);
  const travel = (direction: Direction, reach: Reach): void => {
    send({ type: 'cursor.move', direction, reach });
  };
  const keyHandlers = useKeys(controls, preferences.keymap, showsBoard(situation) ? travel : null);

  // A host that opens another game has mended a bad `defaultGame`.
  const fault = propFault ?? (situation.size ? undefined : gameFault);
  const frame = { host, preferences, element: root };
  if (fault) {
    const restart = propFault ? undefined : onRestart;
    return (
      <Root {...frame} state="failed" handlers={focusHandlers}>
        <Failure error={fault} t={preferences.t} onRestart={restart} />
      </Root>
    );
  }
  return (
    <Root {...frame} state={situation.state} handlers={{ ...focusHandlers, ...keyHandlers }}>
      <SurroundingsContext.Provider value={surroundings}>
        <Parts {...{ controls, zoom }}>{host.children}</Parts>
        {dialog && <Dialogs name={dialog} {...{ situation, means }} commands={host.commands} />}
      </SurroundingsContext.Provider>
    </Root>
  );
}
