import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';

/** Whether a media query matches. It is false on a server. */
export function useMediaQuery(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    let list: MediaQueryList | undefined;
    const getList = (): MediaQueryList => (list ??= matchMedia(query));
    const listen = (notify: () => void) => {
      getList().addEventListener('change', notify);
      return () => getList().removeEventListener('change', notify);
    };
    return [listen, () => getList().matches];
  }, [query]);
  return useSyncExternalStore(subscribe, matches, () => false);
}

/** Most of the solver's work is done sooner than this, and needs no sign on the screen. */
const NOTICEABLE_MS = 200;

/** Whether `condition` has held for long enough that a player would notice. */
export function useDelayedFlag(condition: boolean, ms = NOTICEABLE_MS): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(setLasted, ms, true);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition, ms]);
  return condition && lasted;
}

const subscribeToNothing = () => (): void => undefined;

/** True on a server, and in the render that has to match a server's markup. */
export const useIsHydrating = (): boolean =>
  useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );

/** A `ref` that focuses its element as it appears. */
export const focusOnMount = (element: HTMLElement | null): void =>
  element?.focus({ preventScroll: true });
