import { checkInteger, checkObject, MinewiseError } from '../core/errors.ts';
import { checkGrid } from '../core/size.ts';
import { findBoard, readGrid, type Screenshot, type ScreenshotGrid } from './find-board.ts';
import type { Picture } from './picture.ts';

export type { Screenshot, ScreenshotGrid } from './find-board.ts';
export type { Picture } from './picture.ts';

/** A larger picture is refused before it is read. */
export const MAX_PIXELS = 50_000_000;
/** No symbol can be read in a smaller cell. */
const SMALLEST_CELL = 4;

/**
 * Reads the Minesweeper board in a picture, in any ordinary skin. With a `grid`, it reads the cells
 * there and does not look for the board. Throws `no-board` if it finds none.
 */
export function readScreenshot(picture: Picture, grid?: ScreenshotGrid): Screenshot {
  checkPicture(picture);
  if (grid !== undefined) checkGridIn(picture, grid);
  const board = grid ? readGrid(picture, grid) : findBoard(picture);
  if (board) return board;
  const message = 'No board was found in this picture. A photograph of a screen cannot be read.';
  throw new MinewiseError('no-board', message);
}

function checkPicture(picture: Picture): void {
  checkObject('invalid-picture', 'The picture', picture);
  const { width, height, data } = picture;
  checkInteger('invalid-picture', 'The picture’s width', width, 1, Number.MAX_SAFE_INTEGER);
  checkInteger('invalid-picture', 'The picture’s height', height, 1, Number.MAX_SAFE_INTEGER);
  if (width * height > MAX_PIXELS) {
    const message = `${width}×${height} is over the limit of ${MAX_PIXELS / 1e6} megapixels.`;
    throw new MinewiseError('too-large', message);
  }
  if (data?.length !== width * height * 4) {
    const message = `data must hold ${width * height * 4} bytes: red, green, blue and alpha for each pixel.`;
    throw new MinewiseError('invalid-picture', message);
  }
}

function checkGridIn(picture: Picture, grid: ScreenshotGrid): void {
  checkGrid(grid);
  checkObject('invalid-options', 'box', grid.box);
  const { x, y, width, height } = grid.box;
  const fits = (start: number, length: number, count: number, end: number): boolean => {
    const pitch = length / count;
    return pitch >= SMALLEST_CELL && start + pitch / 2 >= 0 && start + length - pitch / 2 <= end;
  };
  if (fits(x, width, grid.width, picture.width) && fits(y, height, grid.height, picture.height))
    return;
  const message = `box must lie in the picture, and give each cell at least ${SMALLEST_CELL} pixels a side.`;
  throw new MinewiseError('invalid-options', message);
}
