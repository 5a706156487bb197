import { imageDimensionsFromStream } from 'image-dimensions';
import { MinewiseError } from 'minewise/core';
import { MAX_PIXELS, readScreenshot, type ScreenshotGrid } from 'minewise/screenshot';
import { BLANK_DRAFT, type Draft } from '../storage/draft.ts';
import { draftOfCells } from './draft.ts';

const MAX_BYTES = 32 * 2 ** 20;

export interface PictureRequest {
  readonly file: Blob;
  /** Where the player says that the board is. */
  readonly grid?: ScreenshotGrid;
}

/** A job of the page's worker. A picture with no board gives a blank draft, to be entered by hand. */
export async function readPicture({ file, grid }: PictureRequest): Promise<Draft> {
  const pixels = await decode(file);
  const picture = { file, width: pixels.width, height: pixels.height, groups: [] };
  try {
    const { position, cut, doubtful, box, groups } = readScreenshot(pixels, grid);
    return { ...draftOfCells(position, cut), doubtful, picture: { ...picture, box, groups } };
  } catch (error) {
    if (error instanceof MinewiseError && error.code === 'no-board')
      return { ...BLANK_DRAFT, picture };
    throw error;
  }
}

async function decode(file: Blob): Promise<ImageData> {
  const tooLarge = (limit: string): MinewiseError =>
    new MinewiseError(
      'too-large',
      `The picture is over the limit of ${limit}.`,
      'picture-too-large',
    );
  const unreadable = (): never => {
    const message = 'The browser cannot decode this picture. Use a whole PNG, JPEG or WebP.';
    throw new MinewiseError('unsupported', message, 'bad-picture');
  };
  if (file.size > MAX_BYTES) throw tooLarge('32 MB');
  // A small file can hold a huge picture, so its header is read first.
  const { width, height } = (await imageDimensionsFromStream(file.stream())) ?? unreadable();
  if (width * height > MAX_PIXELS) throw tooLarge(`${MAX_PIXELS / 1e6} megapixels`);

  const bitmap = await createImageBitmap(file).catch(unreadable);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) ?? unreadable();
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
