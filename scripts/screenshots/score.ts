import { MinewiseError } from 'minewise/core';
import { readScreenshot, type Picture, type Screenshot } from 'minewise/screenshot';
import { pixelsOf } from './files.ts';
import { overlap, type Scene } from './scenes.ts';

/** The reading, or undefined if no board is found. */
export function tryToRead(picture: Picture): Screenshot | undefined {
  try {
    return readScreenshot(picture);
  } catch (error) {
    if (error instanceof MinewiseError && error.code === 'no-board') return undefined;
    throw error;
  }
}

/**
 * - `right`: every whole cell in view is read as it is, and no wall is made up.
 * - `incomplete`: no cell is wrong, but a row or column that is in view is left out.
 * - `doubted`: some cells are wrong, and each of them is marked as doubtful.
 * - `misleading`: a wrong cell is not marked, or a wall is made up.
 */
export type Outcome = 'right' | 'incomplete' | 'doubted' | 'misleading' | 'refused';

export function score({ canvas, position: truth, box, view, button }: Scene): {
  outcome: Outcome;
  reading?: Screenshot;
} {
  const reading = tryToRead(pixelsOf(canvas));
  if (!reading) return { outcome: 'refused' };
  const { position, cut, doubtful } = reading;
  const [across, down] = [box.width / truth.width, box.height / truth.height];
  const edges = [(reading.box.x - box.x) / across, (reading.box.y - box.y) / down];
  const [left, top] = edges.map(Math.round);
  const [right, bottom] = [left + position.width, top + position.height];
  const isAligned =
    Math.abs(edges[0] - left) < 0.3 &&
    Math.abs(edges[1] - top) < 0.3 &&
    Math.abs(reading.box.width / across - position.width) < 0.5;

  const inView = {
    left: Math.max(Math.ceil((view.x - box.x) / across - 0.03), 0),
    top: Math.max(Math.ceil((view.y - box.y) / down - 0.03), 0),
    right: Math.min(Math.floor((view.x + view.width - box.x) / across + 0.03), truth.width),
    bottom: Math.min(Math.floor((view.y + view.height - box.y) / down + 0.03), truth.height),
  };
  const wrong = [...position.cells.keys()].filter((cell) => {
    const [x, y] = [left + (cell % position.width), top + Math.floor(cell / position.width)];
    if (x < 0 || x >= truth.width || y < 0 || y >= truth.height) return true;
    const place = { x: box.x + x * across, y: box.y + y * down, width: across, height: down };
    const under = button && overlap(button, place);
    const isPartlyHidden =
      (under && under.width > 0 && under.height > 0) ||
      x < inView.left ||
      x >= inView.right ||
      y < inView.top ||
      y >= inView.bottom;
    return (
      position.cells[cell] !== truth.cells[y * truth.width + x] &&
      !(isPartlyHidden && position.cells[cell] === 'unseen')
    );
  });
  const hasFalseWall =
    (!cut.left && left > 0) ||
    (!cut.top && top > 0) ||
    (!cut.right && right < truth.width) ||
    (!cut.bottom && bottom < truth.height);
  if (!isAligned || hasFalseWall || wrong.some((cell) => !doubtful.includes(cell)))
    return { outcome: 'misleading', reading };
  if (wrong.length > 0) return { outcome: 'doubted', reading };
  const isComplete =
    left <= inView.left && top <= inView.top && right >= inView.right && bottom >= inView.bottom;
  return { outcome: isComplete ? 'right' : 'incomplete', reading };
}
