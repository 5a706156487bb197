import { useRef, type CSSProperties, type ReactNode } from 'react';
import { minesLeft, type Position } from '../../core/game.ts';
import { stoppedClock } from '../../machine/clock.ts';
import { sizeText } from '../figures.ts';
import { lazily } from '../lazily.tsx';
import type { View } from '../view.ts';
import { useSurroundings } from '../surroundings.ts';
import { Board } from './Board.tsx';
import { ClockFace } from './ClockFace.tsx';
import { Edges } from './Edges.tsx';
import type { TapMode } from './use-pointer.ts';
import type { Zoom } from './use-zoom.ts';

const Pinch = lazily(async () => (await import('./Pinch.tsx')).Pinch);

interface StageProps {
  readonly view: View;
  readonly board: Position;
  readonly zoom: Zoom;
  readonly tapMode: TapMode;
}

/** The board in its pane, under the counter and the clock. The CSS works out the cells' size. */
export function Stage({ view, board, zoom, tapMode }: StageProps): ReactNode {
  const { t, send, focus } = useSurroundings();
  const pane = useRef<HTMLDivElement>(null);
  const zooms = zoom.scale > 1 || (typeof navigator === 'object' && navigator.maxTouchPoints > 0);

  const { game, moment, details, screen } = view;
  const left = minesLeft(board);
  const about = [sizeText(board), game?.rules.noGuess && t.noGuess, details.assisted && t.assisted];
  const clock = moment ? stoppedClock(moment.moves.at(-1)?.ms) : view.clock;
  const style = { '--mw-columns': board.width, '--mw-rows': board.height, '--mw-zoom': zoom.scale };

  return (
    <div className="mw-stage" style={style as CSSProperties}>
      <div className="mw-frame">
        <div className="mw-status">
          <p>
            <span data-part="mines-left">{left}</span> {t.minesLeft(left)}
          </p>
          <p className="mw-about">{about.filter(Boolean).join(' · ')}</p>
          {game && <ClockFace clock={clock} />}
        </div>
        <div className="mw-pane" ref={pane}>
          <Board {...{ view, board, tapMode }} />
        </div>
        <Edges pane={pane} />
        {zooms && <Pinch pane={pane} zoom={zoom} failed={null} />}
        {screen === 'paused' && (
          <button
            type="button"
            className="mw-button mw-resume"
            onClick={() => {
              focus();
              send({ type: 'game.resume' });
            }}
          >
            {t.resume}
          </button>
        )}
      </div>
    </div>
  );
}
