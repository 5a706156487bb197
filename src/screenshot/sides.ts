import type { CutSides } from '../core/position.ts';
import {
  edgeOf,
  OUTWARDS,
  SIDES,
  type Cells,
  type Extent,
  type Place,
  type Side,
} from './cells.ts';
import { fadesOut } from './extent.ts';
import { difference, type Colours } from './picture.ts';
import { Skin } from './skin.ts';

/** How far beyond a side, in cells, the start of a further row is looked for. */
const DEPTHS = [0.14, 0.22, 0.3, 0.42];

const isSame = (colour: Colours, other: Colours): boolean => difference(colour, other) < 14;

/** The sides where the board is not seen to end. A wall that is not there gives a wrong "safe". */
export function findCutSides(cells: Cells, extent: Extent): CutSides {
  const skin = new Skin(cells, extent);

  /** The middle of each of a side's cells, moved to some depth beyond the side. */
  const beyond = (side: Side, depth: number): Place[] => {
    const [dx, dy] = OUTWARDS[side];
    return edgeOf(extent, side).map(([x, y]) => [
      x + 0.5 + dx * (0.5 + depth),
      y + 0.5 + dy * (0.5 + depth),
    ]);
  };

  const goesOn = (side: Side): boolean => {
    const axis = OUTWARDS[side][0] === 0 ? 'x' : 'y';
    const depths = DEPTHS.filter((depth) => cells.shows(beyond(side, depth + 0.03)[0]));
    const showsCells = (depth: number): boolean => {
      const points = beyond(side, depth).slice(1);
      const signs = points.filter(([x, y]) => {
        const boundary: Place = axis === 'x' ? [x - 0.5, y] : [x, y - 0.5];
        const colour = cells.colourAt([x, y], [0.06, 0.06]);
        return (
          cells.dividerAt(boundary, axis, 0.06) >= skin.divider || skin.isMergingColour(colour)
        );
      });
      return signs.length >= 0.3 * points.length;
    };
    return depths.length === 0 || fadesOut(cells, skin, extent, side) || depths.some(showsCells);
  };

  const coloursBeyond = (side: Side, depth: number): Colours[] =>
    beyond(side, depth).map((point) => cells.colourAt(point, [0.05, 0.05]));

  // A crop may lie on a plain ground. If that cuts through cells on one side, it is nowhere a wall.
  const going = SIDES.filter(goesOn);
  const grounds = going
    .filter((side) => cells.shows(beyond(side, 1.1)[0]))
    .map((side) => coloursBeyond(side, 1.1))
    .filter((band) =>
      band.every((colour) => isSame(colour, band[0]) && !skin.isOpenColour(colour)),
    );
  const isCut = (side: Side): boolean =>
    going.includes(side) ||
    grounds.some(([colour]) => isSame(colour, coloursBeyond(side, 0.22)[0]));
  const [left, right] = [isCut('left'), isCut('right')];

  /** A toolbar over a board that scrolls can end on a line between rows. Only a frame tells. */
  const mayBeToolbar = (side: Side): boolean => {
    const bands = [0.2, 0.3, 0.4, 0.5].map((depth) => coloursBeyond(side, depth));
    const [colour] = bands[0];
    const isPlain = bands.every(([first]) => isSame(first, colour));
    const isEven = bands.every((band) =>
      band.every((next, at) => at === 0 || isSame(next, band[at - 1])),
    );
    if (left || right) return isPlain || !isEven;
    const [, y] = beyond(side, 0.2)[0];
    const spansPicture = [-1e4, 1e4].every((x) =>
      isSame(cells.colourAt([x, y], [0.05, 0.05]), colour),
    );
    const isPage = [0.2, 0.4].some((depth) =>
      coloursBeyond('left', depth).some((other) => isSame(other, colour)),
    );
    return isPlain && spansPicture && !isPage;
  };
  const [top, bottom] = (['top', 'bottom'] as const).map(
    (side) => isCut(side) || mayBeToolbar(side),
  );
  return { top, right, bottom, left };
}
