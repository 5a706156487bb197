import { memo } from 'react';
import { BoardView } from '../../board/BoardView.tsx';
import type { Marks } from '../../board/marks.ts';
import type { Skin } from '../../board/props.ts';
import type { Position } from '../../core/game.ts';

interface PictureProps {
  /** The rows, with spaces between them: `.` is covered, `F` a flag, `*` a mine, a digit open. */
  readonly rows: string;
  readonly marks?: Marks;
  readonly skin: Skin;
}

const CELLS: Partial<Record<string, string>> = { '.': 'hidden', F: 'flag', '*': 'mine' };

/** Chromium reads these labels as part of a button around the picture, although it is hidden. */
const NO_LABELS = { cellFlag: '', cellMine: '' };

/** A small board as an illustration, as wide as its parent allows. Screen readers skip it. */
export const Picture = memo(function Picture({ rows, marks, skin }: PictureProps) {
  const lines = rows.split(' ');
  const cells = [...lines.join('')].map((sign) => CELLS[sign] ?? Number(sign));
  const position = { width: lines[0].length, height: lines.length, mineCount: 0, cells };
  return (
    <BoardView
      className="mw-picture"
      aria-hidden="true"
      position={position as Position}
      marks={marks}
      messages={NO_LABELS}
      skin={skin}
    />
  );
});
