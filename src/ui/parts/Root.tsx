import { forwardRef } from 'react';
import { GameRoot } from '../GameRoot.tsx';
import type { MinesweeperHandle } from '../host/handle.ts';
import type { MinesweeperProps } from '../props.ts';

/** Runs a game and reads its keys. Its children are the parts that draw it, and your own. */
export const Root = forwardRef<MinesweeperHandle, MinesweeperProps>(function Root(props, ref) {
  return <GameRoot props={props} handleRef={ref} />;
});
