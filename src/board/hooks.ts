import { useEffect, useLayoutEffect as useBrowserLayoutEffect, useRef } from 'react';

/** React's own, without the warning that React 18 gives for it on a server, where neither runs. */
export const useLayoutEffect = typeof document === 'undefined' ? useEffect : useBrowserLayoutEffect;

/** A ref to the value of the last render, for a listener or an effect that outlives renders. */
export function useLatest<Value>(value: Value): { current: Value } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
