import { Cells, isNumber, placesIn, sampleOf, type Extent, type Place } from './cells.ts';
import { alignTo, fitLattice, type Lines } from './lattice.ts';
import { centreOfInk } from './patch.ts';
import type { Level } from './seeds.ts';

/** Numbers stand within this share of a cell from its middle. */
const OFF_CENTRE = 0.08;

/**
 * The lattice that fits the edges of an extent, with the cells numbered as before. Where few lines
 * are drawn that can go wrong, so if the numbers stand elsewhere, the one that reads better wins.
 */
export function refit(
  { picture, edges }: Level,
  cells: Cells,
  extent: Extent,
  leeway: number,
): Cells {
  const { lattice } = cells;
  const fitted = fitLattice(
    edges,
    cells.boxOf(extent),
    { x: lattice.x.pitch, y: lattice.y.pitch },
    leeway,
  );
  const numbers = placesIn(extent).filter((place) => isNumber(cells.at(place)));
  const spans = { x: [extent.left, extent.right], y: [extent.top, extent.bottom] };
  const [x, y] = (['x', 'y'] as const).map((axis, index) => {
    const lineAt = ({ origin, pitch }: Lines, line: number): number => origin + line * pitch;
    const middle = (spans[axis][0] + spans[axis][1]) >> 1;
    const { origin, pitch } = alignTo(fitted[axis], lineAt(lattice[axis], middle));
    const byEdges = { origin: origin - middle * pitch, pitch };
    const offsets = numbers.map((place): Place => [
      place[index],
      centreOfInk(cells.at(place))[index],
    ]);
    const byNumbers = throughSymbols(lattice[axis], offsets);
    const lines = numbers.length >= 3 ? offsets.map(([line]) => line + 0.5) : [middle];
    const agrees = lines.every(
      (line) => Math.abs(lineAt(byEdges, line) - lineAt(byNumbers, line)) < OFF_CENTRE * pitch,
    );
    return { byEdges, agreed: agrees ? byEdges : byNumbers };
  });
  const byEdges = new Cells(picture, { x: x.byEdges, y: y.byEdges });
  if (x.agreed === x.byEdges && y.agreed === y.byEdges) return byEdges;
  const byNumbers = new Cells(picture, { x: x.agreed, y: y.agreed });
  const sample = sampleOf(placesIn(extent), 24);
  const clarityOf = (some: Cells): number =>
    sample
      .map((place) => some.at(place))
      .reduce(
        (sum, { symbol, chances }) => sum + (symbol === 'other' ? 0 : Math.max(...chances)),
        0,
      );
  return clarityOf(byNumbers) > clarityOf(byEdges) + 0.05 ? byNumbers : byEdges;
}

/** Lines moved so that symbols stand in the middle, given each one's line and offset: least squares. */
function throughSymbols({ origin, pitch }: Lines, offsets: readonly Place[]): Lines {
  if (offsets.length < 3) return { origin, pitch };
  const meanOf = (value: (offset: Place) => number): number =>
    offsets.reduce((sum, each) => sum + value(each), 0) / offsets.length;
  const [meanLine, meanOffset] = [meanOf(([line]) => line), meanOf(([, offset]) => offset)];
  // A few symbols close together say little about the pitch.
  const spread = meanOf(([line]) => (line - meanLine) ** 2) + 8 / offsets.length;
  const slope = meanOf(([line, offset]) => (line - meanLine) * offset) / spread;
  return {
    origin: origin + pitch * (meanOffset - slope * (meanLine + 0.5)),
    pitch: pitch * (1 + slope),
  };
}

/** How far an extent's sides lie apart in two lattices, in cells. */
export function driftOf(these: Cells, those: Cells, extent: Extent): number {
  const [a, b] = [these.boxOf(extent), those.boxOf(extent)];
  const gaps = [
    a.x - b.x,
    a.y - b.y,
    a.x + a.width - b.x - b.width,
    a.y + a.height - b.y - b.height,
  ];
  return Math.max(...gaps.map(Math.abs)) / these.lattice.x.pitch;
}
