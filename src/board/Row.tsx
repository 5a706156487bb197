import { memo, type ReactNode } from 'react';
import { Cell, type CellOptions } from './Cell.tsx';
import type { Marks } from './marks.ts';

/** What every cell of the board shows, and what lies over it. Each is indexed by cell. */
interface Layers {
  readonly cells: readonly (number | string)[];
  readonly marks: Marks | undefined;
  readonly odds: readonly (string | undefined)[] | undefined;
  readonly finished: readonly boolean[] | undefined;
  readonly pressed: Readonly<Record<number, true>> | undefined;
}

interface RowProps {
  readonly row: number;
  readonly layers: Layers;
  /** The cursor's cell, if it is in this row. */
  readonly cursor: number | undefined;
  readonly options: CellOptions;
}

/** A row of cells, drawn again only when one of its own has changed. */
export const Row = memo(function Row({ row, layers, cursor, options }: RowProps) {
  const { cells, marks, odds, finished, pressed } = layers;
  const children: ReactNode[] = [];
  for (let column = 0; column < options.columns; column++) {
    const cell = cellAt(row, column, options);
    children.push(
      <Cell
        key={column}
        cell={cell}
        value={cells[cell]}
        mark={marks?.[cell]}
        odds={typeof cells[cell] === 'number' ? undefined : odds?.[cell]}
        isCursor={cell === cursor}
        isPressed={pressed?.[cell] ?? false}
        isFinished={finished?.[cell] ?? false}
        options={options}
      />,
    );
  }
  return (
    <div role="row" className="mw-row">
      {children}
    </div>
  );
}, looksTheSame);

/** A transposed board is transposed in the DOM too, so that a screen reader's rows are the screen's. */
const cellAt = (row: number, column: number, { width, transposed }: CellOptions): number =>
  transposed ? column * width + row : row * width + column;

const LAYERS = ['cells', 'marks', 'odds', 'finished', 'pressed'] as const;

function looksTheSame(before: RowProps, after: RowProps): boolean {
  if (before.cursor !== after.cursor || before.options !== after.options) return false;
  if (before.layers === after.layers) return true;
  const { row, options } = after;
  return LAYERS.every((name) => {
    const [a, b] = [before.layers[name], after.layers[name]];
    if (a === b) return true;
    for (let column = 0; column < options.columns; column++) {
      const cell = cellAt(row, column, options);
      if (a?.[cell] !== b?.[cell]) return false;
    }
    return true;
  });
}
