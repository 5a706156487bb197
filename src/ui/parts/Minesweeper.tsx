import { shallowEqual } from '@xstate/react';
import { forwardRef, type ReactNode } from 'react';
import { sizeAttributes } from '../../board/size-attributes.ts';
import { useGame, useGameSelector } from '../game/context.ts';
import type { MinesweeperActions } from '../game/handle.ts';
import type { MinesweeperProps } from '../game/props.ts';
import { selectOutline } from '../game/selectors.ts';
import { Board } from './Board.tsx';
import { Controls, MenuButtons } from './Controls.tsx';
import { MessageCard } from './MessageCard.tsx';
import { Root } from './Root.tsx';
import { BoardInfo, Clock, MinesLeft } from './Status.tsx';

/** A complete game of Minesweeper: the parts in their default layout. It needs no props. */
export const Minesweeper = forwardRef<MinesweeperActions, MinesweeperProps>(function Minesweeper(
  { children, ...props },
  ref,
) {
  return (
    <Root {...props} ref={ref}>
      <Layout>{children}</Layout>
    </Root>
  );
});

/** The default grid. Its CSS depends on the size of the box, the screen and the board's shape. */
function Layout({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useGame();
  const { width, height, screen } = useGameSelector(selectOutline, shallowEqual);
  // A wide board leaves little room for the message beside it.
  const shape = width === 0 ? 'none' : width > height * 1.25 ? 'wide' : 'compact';
  return (
    <div className="mw-box" {...sizeAttributes({ width, height }, t.transposed)}>
      <div className="mw-container">
        <div className="mw-layout" data-board={shape} data-screen={screen}>
          <div className="mw-words">
            <MessageCard />
            <div className="mw-extra">{children}</div>
          </div>
          <MenuButtons />
          <Board>
            <MinesLeft />
            <BoardInfo />
            <Clock />
          </Board>
          <Controls />
        </div>
      </div>
    </div>
  );
}
