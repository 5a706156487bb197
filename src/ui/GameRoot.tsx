import { useState, type ReactNode, type Ref } from 'react';
import { Boundary, Failure } from './Failure.tsx';
import { Game } from './Game.tsx';
import type { MinesweeperHandle } from './host/handle.ts';
import { useSettings } from './host/use-settings.ts';
import type { MinesweeperProps } from './props.ts';
import { RootElement } from './RootElement.tsx';

interface GameRootProps {
  readonly props: MinesweeperProps;
  readonly handleRef: Ref<MinesweeperHandle>;
}

/** Keeps the settings and the error boundary around a game, and restarts it after a failure. */
export function GameRoot({ props, handleRef }: GameRootProps): ReactNode {
  const settings = useSettings(props);
  const { preferences } = settings;
  const [restarts, setRestarts] = useState(0);
  const restart = (): void => setRestarts(restarts + 1);
  // The game that the props ask for may be the very thing that failed, so a restart omits it.
  const host = restarts
    ? { ...props, defaultGame: undefined, defaultGrade: undefined, autoFocus: true }
    : props;

  return (
    <Boundary
      key={restarts}
      fallback={(error) => (
        <RootElement host={props} preferences={preferences} state="failed">
          <Failure error={error} t={preferences.t} onRestart={restart} />
        </RootElement>
      )}
    >
      <Game host={host} settings={settings} handleRef={handleRef} onRestart={restart} />
    </Boundary>
  );
}
