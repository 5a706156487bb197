import { useRef, type ComponentPropsWithRef, type CSSProperties, type ReactNode } from 'react';
import type { Position } from '../../core/game.ts';
import type { DisplayState } from '../selectors.ts';
import { useGameContext } from '../GameProvider.ts';
import { withClass } from '../parts/part-props.ts';
import { Board } from './Board.tsx';
import { ScrollShadows } from './ScrollShadows.tsx';
import { usePinch } from './use-pinch.ts';
import type { Zoom } from './use-zoom.ts';

interface BoardFrameProps {
  readonly display: DisplayState;
  readonly board: Position;
  readonly zoom: Zoom;
  /** The line above the board. */
  readonly status: ReactNode;
  readonly divProps: ComponentPropsWithRef<'div'>;
}

/** The board in its pane, under the status line. The CSS works out the cells' size. */
export function BoardFrame(props: BoardFrameProps): ReactNode {
  const { display, board, zoom, status, divProps } = props;
  const { t, send, focus, cellSize, transposed } = useGameContext();
  const pane = useRef<HTMLDivElement>(null);
  usePinch(pane, zoom.by);

  const { screen, concealed } = display;
  const style = {
    ...divProps.style,
    '--mw-columns': transposed ? board.height : board.width,
    '--mw-rows': transposed ? board.width : board.height,
    '--mw-chosen-cell': cellSize && `${cellSize}px`,
    '--mw-zoom': zoom.scale,
    '--mw-status-height': status ? undefined : '0px',
  };

  return (
    <div
      {...withClass('mw-stage', divProps)}
      style={style as CSSProperties}
      data-screen={screen}
      data-veiled={(concealed && screen !== 'paused') || undefined}
    >
      <div className="mw-frame">
        {status && <div className="mw-status">{status}</div>}
        <div className="mw-pane" ref={pane}>
          <Board {...{ display, board }} />
        </div>
        <ScrollShadows pane={pane} />
        {screen === 'paused' && (
          <button
            type="button"
            className="mw-button mw-resume"
            onClick={() => {
              focus();
              send({ type: 'game.resume' });
            }}
          >
            {t('resume')}
          </button>
        )}
      </div>
    </div>
  );
}
