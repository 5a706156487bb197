import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import type { Dice } from './dice.ts';

export const pixelsOf = (canvas: Canvas) =>
  canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);

/** Decodes a PNG, JPEG or WebP file, given by its path or its bytes. */
export async function decode(file: string | Buffer): Promise<Canvas> {
  const image = await loadImage(file);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas;
}

/** The picture as it may be after it is shared: scaled by `scale`, and half of the time a JPEG. */
export async function degrade(canvas: Canvas, scale: number, dice: Dice): Promise<Canvas> {
  const scaled = createCanvas(Math.floor(canvas.width * scale), Math.floor(canvas.height * scale));
  const pen = scaled.getContext('2d');
  pen.imageSmoothingEnabled = scale < 1.5 || dice.chance(0.6);
  pen.imageSmoothingQuality = 'high';
  pen.scale(scale, scale);
  pen.drawImage(canvas, 0, 0);
  return dice.chance(0.5) ? scaled : decode(scaled.toBuffer('image/jpeg', 50 + dice.below(45)));
}
