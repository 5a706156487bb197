import { useSelector } from '@xstate/react';
import { type ReactNode, type RefObject } from 'react';
import { focusedNear } from '../host/use-focus.ts';
import type { Snapshot } from '../situation.ts';
import { useSurroundings } from '../surroundings.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { cellElement, reveal } from './elements.ts';
import { Row, type Picture } from './Row.tsx';

interface RowsProps {
  readonly grid: RefObject<HTMLElement | null>;
  readonly picture: Picture;
}

const cursorOf = ({ context }: Snapshot): number => context.cursor;

/** The only part that follows the cursor. It keeps the cursor's cell focused and in view. */
export function Rows({ grid, picture }: RowsProps): ReactNode {
  const { t, actor } = useSurroundings();
  const cursor = useSelector(actor, cursorOf);
  const { width } = picture;
  const height = picture.cells.length / width;

  useLayoutEffect(() => {
    const element = cellElement(grid.current, cursor);
    if (!element) return;
    if (grid.current?.contains(focusedNear(element))) element.focus({ preventScroll: true });
    reveal(element);
  }, [grid, cursor, width, height]);

  const cursorRow = Math.floor(cursor / width);
  return Array.from({ length: height }, (_, row) => (
    <Row
      key={row}
      row={row}
      picture={picture}
      cursor={row === cursorRow ? cursor % width : -1}
      t={t}
    />
  ));
}
