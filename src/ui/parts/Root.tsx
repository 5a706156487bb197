import { forwardRef, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { FirstRenderContext, GameValueContext, ScreenContext } from '../game/context.ts';
import type { MinesweeperActions } from '../game/handle.ts';
import type { MinesweeperProps } from '../game/props.ts';
import { useRoot } from '../game/use-root.ts';
import { useSettings, type SettingsControl } from '../game/use-settings.ts';
import { Announcer } from './Announcer.tsx';
import { ErrorBoundary, Failure } from './Failure.tsx';
import { OwnDialog } from './GameDialog.tsx';
import { RootElement } from './RootElement.tsx';

/** Runs a game and reads its keys. Its children are the parts that draw it, and your own. */
export const Root = forwardRef<MinesweeperActions, MinesweeperProps>(function Root(props, ref) {
  const settings = useSettings(props);
  const { preferences } = settings;
  const [restarts, setRestarts] = useState(0);
  const restart = (): void => setRestarts(restarts + 1);

  // The game that the props ask for may be the very thing that failed, so a restart omits it.
  const host = restarts
    ? { ...props, defaultGame: undefined, defaultGrade: undefined, autoFocus: true }
    : props;
  return (
    <ErrorBoundary
      key={restarts}
      fallback={(error) => (
        <RootElement host={props} preferences={preferences} state="failed">
          <Failure error={error} t={preferences.t} onRestart={restart} />
        </RootElement>
      )}
    >
      <RunningGame host={host} settings={settings} handleRef={ref} onRestart={restart} />
    </ErrorBoundary>
  );
});

interface RunningGameProps {
  readonly host: MinesweeperProps;
  readonly settings: SettingsControl;
  readonly handleRef: Ref<MinesweeperActions>;
  readonly onRestart: () => void;
}

function RunningGame({ host, settings, handleRef, onRestart }: RunningGameProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const { game, screen, state, handlers, liveRegion, error } = useRoot(element, host, settings);
  useImperativeHandle(handleRef, () => screen.handle, [screen.handle]);
  const [first] = useState(() => ({ game, screen, snapshot: game.actor.getSnapshot() }));

  const frame = { host, preferences: settings.preferences, element, handlers };
  if (settings.error ?? error) {
    return (
      <RootElement {...frame} state="failed">
        <Failure
          error={settings.error ?? error}
          t={game.t}
          onRestart={settings.error ? undefined : onRestart}
        />
      </RootElement>
    );
  }
  return (
    <RootElement {...frame} state={state}>
      <FirstRenderContext.Provider value={first}>
        <GameValueContext.Provider value={game}>
          <ScreenContext.Provider value={screen}>
            {host.children}
            <Announcer announce={liveRegion.announce} />
            {liveRegion.region}
            <OwnDialog />
          </ScreenContext.Provider>
        </GameValueContext.Provider>
      </FirstRenderContext.Provider>
    </RootElement>
  );
}
