import {
  useEffect,
  useRef,
  type RefObject,
  type ComponentPropsWithRef,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { sizeAttributes } from '../../../board/size-attributes.ts';
import type { Position } from '../../../core/game.ts';
import { useScreen, useGame } from '../../game/context.ts';
import type { DisplayState } from '../../game/selectors.ts';
import { anchorAt, type Anchor, type Zoom } from '../../game/use-zoom.ts';
import { withClass } from '../../kit/part-props.ts';
import { GameBoard } from './GameBoard.tsx';
import { ScrollShadows } from './ScrollShadows.tsx';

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
  const { zoom } = useScreen();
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

const TOUCH_EVENTS = ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const;

/** Zooms by pinch, and keeps the spot between the fingers under them. */
function usePinch(pane: RefObject<HTMLElement | null>, zoomBy: Zoom['by']): void {
  useEffect(() => {
    const element = pane.current;
    // Listeners that can cancel a touch make every frame a little slower, so a desktop has none.
    if (!element || !navigator.maxTouchPoints) return;
    let pinch: { anchor: Anchor; span: number } | null = null;
    const follow = (event: TouchEvent): void => {
      if (event.touches.length !== 2) {
        pinch = null;
        return;
      }
      if (event.cancelable) event.preventDefault();
      const [a, b] = Array.from(event.touches);
      const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
      const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      const anchor = { ...(pinch?.anchor ?? anchorAt(element, middle)), ...middle };
      if (pinch) zoomBy(span / pinch.span, anchor);
      pinch = { anchor, span };
    };
    // React's own touch listeners are passive, and could not stop the page from zooming.
    for (const type of TOUCH_EVENTS) element.addEventListener(type, follow, { passive: false });
    return () => TOUCH_EVENTS.forEach((type) => element.removeEventListener(type, follow));
  }, [pane, zoomBy]);
}
