import type { Size } from '../../../core/size.ts';

/** A fingertip. */
const CELL_PX = 40;
const STATUS_LINE_PX = 40;
const [FEWEST, MOST] = [5, 100];

/** The largest board of finger-sized cells that `game`, the root element, shows without panning. */
export function fitScreen(game: Element, cellSize = 0): Size {
  const room = roomForBoard(game);
  const count = (px: number): number =>
    Math.min(Math.max(Math.floor(px / Math.max(CELL_PX, cellSize)), FEWEST), MOST);
  const [width, height] = [count(room.width), count(room.height - STATUS_LINE_PX)];
  // One mine in six cells, as in the grades.
  return { width, height, mineCount: Math.floor((width * height) / 6) };
}

/** There is no board to measure yet, so this lays out an empty copy of the playing screen. */
function roomForBoard(game: Element): DOMRect {
  const element = (className: string): HTMLElement =>
    Object.assign(document.createElement('div'), { className });
  const [width, height] = [game.clientWidth, Math.min(game.clientHeight, window.innerHeight)];
  const [layout, stage] = [element('mw-layout'), element('mw-stage')];
  layout.dataset.board = width > height ? 'wide' : 'compact';
  const box = element('mw-container');
  box.style.cssText = `visibility: hidden; width: ${width}px; height: ${height}px`;
  layout.append(element('mw-words'), element('mw-corner'), stage, element('mw-below'));
  box.append(layout);
  game.append(box);
  const room = stage.getBoundingClientRect();
  box.remove();
  return room;
}
