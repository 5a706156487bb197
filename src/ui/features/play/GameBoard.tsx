import { useMemo, useRef, type ReactNode } from 'react';
import { BoardView } from '../../../board/BoardView.tsx';
import type { CellAction } from '../../../board/props.ts';
import type { Position } from '../../../core/game.ts';
import { useGame, useGameSelector } from '../../game/context.ts';
import type { DisplayState, Snapshot } from '../../game/selectors.ts';
import { hintedCells, marksOf } from './marks.ts';
import { useOdds } from './use-odds.ts';
import { usePanning } from './use-panning.ts';

interface GameBoardProps {
  readonly display: DisplayState;
  readonly board: Position;
}

const selectCursor = ({ context }: Snapshot): number => context.cursor;

/** The machine's board, drawn by `BoardView`. It is the only part that follows the cursor. */
export function GameBoard({ display, board }: GameBoardProps): ReactNode {
  const { t, skin, dimFinished, send, features, isPortrait, ...settings } = useGame();
  const { keymap, tapMode, holdDelay, flagChord, renderCell } = settings;
  const { transposed } = t;
  const cursor = useGameSelector(selectCursor);
  const root = useRef<HTMLDivElement>(null);

  const paused = display.screen === 'paused';
  const { odds, faded } = useOdds(display, board);
  const shown = useMemo(() => {
    if (paused) return { position: { ...board, cells: board.cells.map(() => 'hidden' as const) } };
    return { position: board, marks: marksOf(display), odds };
  }, [board, display, odds, paused]);

  const hinted = hintedCells(display);
  usePanning(root, cursor, hinted, `${isPortrait} ${transposed}`);

  const play = ({ type: move, cell }: CellAction): void =>
    send({ type: 'cell.play', move, cell, flagChord });
  const ask = ({ cell }: CellAction): void => send({ type: 'hint.why', cell });
  const { screen, advice, acceptsMoves } = display;
  const onlyLooks = screen === 'review' || screen === 'study';
  const asks = (advice.asked === 'choosing' || onlyLooks) && features.hint !== false;
  return (
    <BoardView
      ref={root}
      {...shown}
      {...{ skin, dimFinished, cursor, keymap, tapMode, holdDelay, transposed, renderCell }}
      data-odds-faded={faded ? '' : undefined}
      data-proof={hinted.length > 0 && advice.walkthrough ? '' : undefined}
      messages={t.messages}
      lang={t.tag}
      keyboard={false}
      onCursorChange={(cell) => send({ type: 'cursor.put', cell })}
      onCellAction={asks ? ask : acceptsMoves ? play : undefined}
    />
  );
}
