import { shallowEqual, useSelector } from '@xstate/react';
import { useCallback, useImperativeHandle, useMemo, useRef, useState } from 'react';
import type { ReactNode, Ref } from 'react';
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
import { Layout } from './Layout.tsx';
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
  const { actor, send, problem } = useGame(host, preferences.rules);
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
  const badProp = settings.problem ?? faultInCallbacks(host);
  const controls = badProp ? [] : controlsFor(situation, means, host.commands);
  const keyHandlers = useKeys(
    controls,
    preferences.keymap,
    showsBoard(situation)
      ? (direction, reach) => send({ type: 'cursor.move', direction, reach })
      : null,
  );

  // A host that opens another game has mended a bad `defaultGame`.
  const error = badProp ?? (situation.size ? undefined : problem);
  const frame = { host, preferences, element: root };
  if (error) {
    const restart = badProp ? undefined : onRestart;
    return (
      <Root {...frame} state="failed" handlers={focusHandlers}>
        <Failure error={error} t={preferences.t} onRestart={restart} />
      </Root>
    );
  }
  return (
    <Root {...frame} state={situation.state} handlers={{ ...focusHandlers, ...keyHandlers }}>
      <SurroundingsContext.Provider value={surroundings}>
        <Layout {...{ controls, zoom }}>{host.children}</Layout>
        {dialog && <Dialogs name={dialog} {...{ situation, means }} commands={host.commands} />}
      </SurroundingsContext.Provider>
    </Root>
  );
}
