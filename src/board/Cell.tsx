import { memo, type ReactNode } from 'react';
import type { Translate } from '../locales/translate.ts';
import { markNames, nameOf } from './labels.ts';
import { patternOf, type Mark, type MarkKind } from './marks.ts';

/** What `renderCell` is told about a cell. */
export interface CellInfo {
  /** Its index: `row * width + column`, all counted from 0. */
  readonly cell: number;
  readonly row: number;
  readonly column: number;
  /** Its entry in the position: a number if it is open, else a word such as `'flag'`. */
  readonly value: number | string;
  /** What it would show by itself: a digit, `F`, `?`, `*` or nothing. */
  readonly text: string;
  readonly mark: Mark | undefined;
}

/** Draws a cell's content in place of its text. Return `undefined` to keep the text. */
export type RenderCell = (cell: CellInfo) => ReactNode;

/** What all the cells of a board share. */
export interface CellOptions {
  readonly width: number;
  /** The cells in a row on the screen. */
  readonly columns: number;
  readonly interactive: boolean;
  readonly transposed: boolean | undefined;
  readonly renderCell: RenderCell | undefined;
  readonly t: Translate;
}

interface CellProps {
  readonly cell: number;
  readonly value: number | string;
  readonly mark: MarkKind | Mark | undefined;
  readonly odds: string | undefined;
  readonly isCursor: boolean;
  readonly isPressed: boolean;
  readonly isFinished: boolean;
  readonly options: CellOptions;
}

const TEXTS: Partial<Record<string, string>> = {
  0: '',
  hidden: '',
  unseen: '',
  flag: 'F',
  wrongFlag: 'F',
  question: '?',
  mine: '*',
  flaggedMine: '*',
  exploded: '*',
};

const stateOf = (value: number | string): string =>
  typeof value === 'number' ? 'open' : value === 'flaggedMine' ? 'mine' : value;

/** One cell. It is given only what the player can see, so its markup cannot betray a mine. */
export const Cell = memo(function Cell(props: CellProps) {
  const { cell, value, odds, isCursor, isPressed, isFinished } = props;
  const { width, interactive, renderCell, t } = props.options;
  const [row, column] = [Math.floor(cell / width), cell % width];
  const mark = typeof props.mark === 'string' ? { kind: props.mark } : props.mark;
  const text = TEXTS[value] ?? String(value);
  const custom = renderCell?.({ cell, row, column, value, text, mark });

  const names = [nameOf(value, t)];
  if (mark) names.push(...markNames(mark, t));
  if (odds) names.push(`${odds}%`);

  return (
    <div
      role={interactive ? 'gridcell' : 'cell'}
      className="mw-cell"
      tabIndex={interactive ? (isCursor ? 0 : -1) : undefined}
      aria-label={names.reduce((label, name) => t('cellAt', { name: label, place: name }))}
      data-state={stateOf(value)}
      data-digit={typeof value === 'number' ? value : undefined}
      data-flagged={value === 'flaggedMine' ? '' : undefined}
      data-finished={isFinished ? '' : undefined}
      data-custom={custom === undefined ? undefined : ''}
      data-cursor={isCursor ? '' : undefined}
      data-pressed={isPressed ? '' : undefined}
      data-marked={mark && ''}
      data-mark={mark?.kind}
      data-odds={odds}
      data-risk={odds && Math.round(Number(odds.replace('~', '')) / 10)}
    >
      {/* Orca would read text that is not hidden in place of the label. */}
      {(custom !== undefined || text) && (
        <div className="mw-content" aria-hidden="true">
          {custom === undefined ? text : custom}
        </div>
      )}
      {mark && <MarkLayers {...mark} />}
    </div>
  );
});

/** The parts of a mark that need elements of their own. The CSS draws its `kind`. */
function MarkLayers({ letter, regions, highlighted }: Mark): ReactNode {
  const layer = (className: string, name: string): ReactNode => (
    <div
      key={name}
      {...{ className }}
      data-letter={name}
      data-pattern={patternOf(name)}
      aria-hidden
    />
  );
  return (
    <>
      {highlighted && <div className="mw-highlight" aria-hidden />}
      {regions?.map((name) => layer('mw-region', name))}
      {letter && layer('mw-clue', letter)}
    </>
  );
}
