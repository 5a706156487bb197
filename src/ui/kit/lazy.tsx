import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useLatest } from '../../board/hooks.ts';
import { useIsHydrating } from './hooks.ts';

interface LazyProps {
  readonly loading?: ReactNode;
  /** Drawn if the code cannot be fetched. */
  readonly failed?: ReactNode;
  readonly onLoadError?: () => void;
}

/**
 * A component whose code is fetched when it is first drawn. Unlike `React.lazy` it shows as soon
 * as it arrives, and a failed fetch draws `failed` rather than throwing the game away.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props & LazyProps> {
  let Loaded: ComponentType<Props> | undefined;

  return function Lazy(props) {
    const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
    const latest = useLatest(props);
    // A server has fetched nothing, so nothing that is fetched may be drawn while hydrating.
    const isHydrating = useIsHydrating();
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setOutcome('loaded');
        },
        () => {
          setOutcome('failed');
          latest.current.onLoadError?.();
        },
      );
    }, [latest]);
    if (Loaded && !isHydrating) return <Loaded {...props} />;
    return outcome === 'failed' ? props.failed : props.loading;
  };
}
