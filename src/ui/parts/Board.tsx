import { forwardRef, type ComponentPropsWithoutRef } from 'react';
import { isOver } from '../../core/game.ts';
import { Home } from '../features/home/Home.tsx';
import { BoardFrame } from '../features/play/BoardFrame.tsx';
import { useScreen, useDisplay } from '../game/context.ts';
import type { DisplayState } from '../game/selectors.ts';
import { ControlBar } from './Controls.tsx';

/** The props of `<Board>`. Its children go in a line above the board, as wide as the board. */
export type BoardProps = ComponentPropsWithoutRef<'div'>;

/** The board, fitted to its room. When there is no board it offers the grades, or a new start. */
export const Board = forwardRef<HTMLDivElement, BoardProps>(function Board(
  { children, ...props },
  ref,
) {
  const { drawn } = useScreen();
  const display = useDisplay();
  const { board } = display;
  const divProps = { ...props, ref };
  if (!board) return <Home divProps={divProps} />;
  return (
    <>
      <BoardFrame {...{ display, board, divProps }} status={children} />
      {!drawn.Controls && needsControls(display) && <ControlBar />}
    </>
  );
});

/** Whether the board alone would leave the player with no result and no visible way on. */
const needsControls = ({ screen, game }: DisplayState): boolean =>
  ['noBoard', 'review', 'study'].includes(screen) ||
  (screen === 'confirmRestart' && game !== null && !isOver(game));
