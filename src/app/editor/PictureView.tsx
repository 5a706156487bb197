import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import type { DraftPicture } from '../storage/draft.ts';

export type Box = NonNullable<DraftPicture['box']>;

interface PictureViewProps extends ComponentProps<'svg'> {
  readonly picture: DraftPicture;
  /** The part to show. The default is all of it. */
  readonly crop?: Box;
}

/** A part of the screenshot. Its children are drawn over it, in the picture's own pixels. */
export function PictureView({ picture, crop, children, ...svg }: PictureViewProps): ReactNode {
  const { file, width, height } = picture;
  const [href, setHref] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(file);
    setHref(url);
    return () => URL.revokeObjectURL(url);
  }, [file]);
  const view = crop ?? { x: 0, y: 0, width, height };
  return (
    <svg
      viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
      style={{ '--page-ratio': view.width / view.height } as object}
      {...svg}
    >
      <image {...{ href, width, height }} />
      {children}
    </svg>
  );
}

/** The box of one cell of a grid. */
export function cellBox(box: Box, grid: Pick<Box, 'width' | 'height'>, cell: number): Box {
  const [width, height] = [box.width / grid.width, box.height / grid.height];
  const [column, row] = [cell % grid.width, Math.floor(cell / grid.width)];
  return { x: box.x + column * width, y: box.y + row * height, width, height };
}

/** A box with a margin around it, as far as the picture reaches. */
export function widened(box: Box, margin: number, picture: DraftPicture): Box {
  const [x, y] = [Math.max(box.x - margin, 0), Math.max(box.y - margin, 0)];
  const width = Math.min(box.x + box.width + margin, picture.width) - x;
  return { x, y, width, height: Math.min(box.y + box.height + margin, picture.height) - y };
}
