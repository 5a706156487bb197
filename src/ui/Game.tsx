import { shallowEqual, useSelector } from '@xstate/react';
import { useImperativeHandle, useMemo, useRef, useState } from 'react';
import type { ReactNode, Ref } from 'react';
import { TRANSPOSED } from '../board/keys.ts';
import { blockedText } from '../board/labels.ts';
import { useLayoutEffect } from '../board/use-layout-effect.ts';
import { useLiveRegion } from '../board/use-live-region.tsx';
import type { Direction, Reach } from '../core/cursor.ts';
import { MinewiseError, quote } from '../core/errors.ts';
import { useUpright } from './board/use-upright.ts';
import { createTexts } from './texts.ts';
import { useZoom } from './board/use-zoom.ts';
import type { ControlActions, DialogName } from './controls/control.ts';
import { controlsFor } from './controls/controls.ts';
import { ControlsProvider, type DrawnParts } from './controls/ControlsProvider.ts';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { Failure } from './Failure.tsx';
import { GameProvider } from './GameProvider.ts';
import { createHandle, type MinesweeperHandle } from './host/handle.ts';
import { randomId, randomSeed } from './host/ids.ts';
import { useDoublePressGuard } from './host/use-double-press-guard.ts';
import { useFocus } from './host/use-focus.ts';
import { useFocusViaContainer } from './host/use-focus-via-container.ts';
import { useGame } from './host/use-game.ts';
import { useInspector } from './host/use-inspector.ts';
import type { SettingsControl } from './host/use-settings.ts';
import { useClaimEscape } from './keys/use-claim-escape.ts';
import { useKeys } from './keys/use-keys.ts';
import { Announcer } from './message/Announcer.tsx';
import type { HostCommand, MinesweeperProps } from './props.ts';
import { useResultReview } from './result/use-result-review.ts';
import { RootElement } from './RootElement.tsx';
import { selectControlState } from './selectors.ts';

interface GameProps {
  readonly host: MinesweeperProps;
  readonly settings: SettingsControl;
  readonly handleRef: Ref<MinesweeperHandle>;
  readonly onRestart: () => void;
}

/** Connects the machine, the host and the keyboard, and provides them to the parts. */
export function Game({ host, settings, handleRef, onRestart }: GameProps): ReactNode {
  const { preferences, change: changeSettings } = settings;
  const { actor, send, ticker, error: gameError } = useGame(host, preferences.rules);
  const controlState = useSelector(actor, selectControlState, shallowEqual);
  useInspector(actor, host.inspect);

  const root = useRef<HTMLDivElement>(null);
  const { focus, ...focusHandlers } = useFocus(root, controlState.screen, host.autoFocus);
  useDoublePressGuard(root);
  useFocusViaContainer(root);
  const transposed = useUpright(actor);
  const { renderCell, home, resultNote } = host;
  const context = useMemo(() => {
    const t = transposed ? createTexts(preferences.catalogue, true) : preferences.t;
    const view = { t, transposed, renderCell };
    return { ...preferences, ...view, actor, send, ticker, focus, changeSettings };
  }, [preferences, transposed, renderCell, actor, send, ticker, focus, changeSettings]);

  const [dialog, showDialog] = useState<DialogName | null>(null);
  const [drawn, setDrawn] = useState<DrawnParts>({});
  const zoom = useZoom(root, `${controlState.size} ${preferences.cellSize}`);
  const resultReview = useResultReview(actor, !preferences.disabled.has('review'));
  const actions: ControlActions = {
    ...context,
    resultReview,
    showDialog,
    zoomBy: zoom.by,
    newGame: (size) =>
      send({ type: 'game.new', size, rules: context.rules, seed: randomSeed(), id: randomId() }),
  };
  const latestActions = useRef(actions);
  useLayoutEffect(() => {
    latestActions.current = actions;
  });
  const [handle] = useState(() => createHandle(() => latestActions.current));
  useImperativeHandle(handleRef, () => handle, [handle]);

  const propError = settings.error ?? findPropError(host);
  const controls = propError ? [] : controlsFor(controlState, actions, host.commands);
  useClaimEscape(root, controls);
  const { region, announce } = useLiveRegion();
  const moveCursor = (direction: Direction, reach: Reach): void => {
    const from = actor.getSnapshot().context.cursor;
    send({ type: 'cursor.move', direction: transposed ? TRANSPOSED[direction] : direction, reach });
    if (actor.getSnapshot().context.cursor === from) announce(blockedText(reach, context.t));
  };
  const keyHandlers = useKeys(
    controls,
    preferences.keymap,
    controlState.showsBoard ? moveCursor : null,
  );

  // A host that opens another game has replaced a bad `defaultGame`.
  const error = propError ?? (controlState.size ? undefined : gameError);
  const frame = { host, preferences, element: root };
  if (error) {
    return (
      <RootElement {...frame} state="failed" handlers={focusHandlers}>
        <Failure error={error} t={preferences.t} onRestart={propError ? undefined : onRestart} />
      </RootElement>
    );
  }
  const handlers = { ...focusHandlers, ...keyHandlers };
  return (
    <RootElement {...frame} state={controlState.state} handlers={handlers}>
      <GameProvider value={context}>
        <ControlsProvider
          value={{ controls, actions, handle, zoom, drawn, setDrawn, home, resultNote }}
        >
          {host.children}
          <Announcer announce={announce} />
          {region}
          {dialog && <Dialogs name={dialog} commands={host.commands} />}
        </ControlsProvider>
      </GameProvider>
    </RootElement>
  );
}

/** What is wrong with the host's callbacks and commands, before one of them is needed. */
function findPropError(props: MinesweeperProps): MinewiseError | undefined {
  const error = (message: string): MinewiseError => new MinewiseError('invalid-prop', message);
  for (const [name, value] of Object.entries(props)) {
    if (/^on[A-Z]/.test(name) && value && typeof value !== 'function') {
      return error(`${name} must be a function, not ${quote(value)}.`);
    }
  }
  const commands: readonly Partial<HostCommand>[] = props.commands ?? [];
  if (!Array.isArray(commands)) return error(`commands must be an array, not ${quote(commands)}.`);
  const bad = commands.findIndex((one) => !one?.label || !one.places || !one.onSelect);
  return bad < 0 ? undefined : error(`commands[${bad}] needs a label, places and onSelect.`);
}
