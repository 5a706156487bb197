import { useRef, type ComponentPropsWithRef, type CSSProperties, type ReactNode } from 'react';
import { sizeAttributes } from '../../../board/size-attributes.ts';
import type { Position } from '../../../core/game.ts';
import { useControls, useGame } from '../../game/context.ts';
import type { DisplayState } from '../../game/selectors.ts';
import { withClass } from '../../kit/part-props.ts';
import { GameBoard } from './GameBoard.tsx';
import { ScrollShadows } from './ScrollShadows.tsx';
import { usePinch } from './use-pinch.ts';

interface BoardFrameProps {
  readonly display: DisplayState;
  readonly board: Position;
  /** The line above the board. */
  readonly status: ReactNode;
  readonly divProps: ComponentPropsWithRef<'div'>;
}

/** The board in its pane, under the status line. The CSS works out the cells' size. */
export function BoardFrame(props: BoardFrameProps): ReactNode {
  const { display, board, status, divProps } = props;
  const { t, send, focus, cellSize, zoomBy } = useGame();
  const { zoom } = useControls();
  const pane = useRef<HTMLDivElement>(null);
  usePinch(pane, zoomBy);

  const { screen, concealed } = display;
  const style = zoom === 1 ? divProps.style : { ...divProps.style, '--mw-zoom': zoom };

  return (
    <div
      {...withClass('mw-stage', divProps)}
      style={style as CSSProperties}
      {...sizeAttributes(board, t.transposed, cellSize)}
      data-screen={screen}
      data-veiled={(concealed && screen !== 'paused') || undefined}
    >
      <div className="mw-frame">
        {status && <div className="mw-status">{status}</div>}
        <div className="mw-pane" ref={pane}>
          <GameBoard {...{ display, board }} />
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
