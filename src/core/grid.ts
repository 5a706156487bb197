/** A board's dimensions. A cell is the index `y * width + x`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** The up to eight cells around `cell`, in reading order. Edges do not wrap. */
export function neighbours({ width, height }: Grid, cell: number): number[] {
  const column = cell % width;
  const row = (cell - column) / width;
  const around: number[] = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
      if (x !== column || y !== row) around.push(y * width + x);
    }
  }
  return around;
}
