import { isNumber, placesIn, sampleOf, type Cells, type Extent, type Place } from './cells.ts';
import { difference, quantile, type Colours } from './picture.ts';

/** Colours that differ by less than this are the same, and a fainter divider is none. */
const SAME_COLOUR = 10;
const FAINTEST_DIVIDER = 8;

/** How the cells that were found so far are drawn. */
export class Skin {
  /** The least change of colour that counts as a divider between cells. */
  readonly divider: number;
  /** Whether open cells often have nothing between them. */
  readonly joinsOpenCells: boolean;
  private readonly openColours: Colours[] = [];
  private readonly coveredColours: Colours[];
  /** For each colour of covered cells: how many pairs there are, and how many run together. */
  private readonly pairs: { colour: Colours; all: number; merged: number }[] = [];
  private readonly cells: Cells;

  constructor(cells: Cells, extent: Extent) {
    this.cells = cells;
    const places = placesIn(extent);
    const pairs = sampleOf(places, 200).flatMap(([x, y]): [Place, Place][] => [
      [
        [x, y],
        [x > extent.left ? x - 1 : x + 1, y],
      ],
      [
        [x, y],
        [x, y > extent.top ? y - 1 : y + 1],
      ],
    ]);
    const dividers = pairs.map((pair) => cells.dividerBetween(...pair));
    const usual = quantile(
      dividers.filter((strength) => strength > FAINTEST_DIVIDER),
      0.2,
    );
    this.divider = Math.max(FAINTEST_DIVIDER, Math.min(usual / 3, 24));
    for (const cell of places.map((place) => cells.at(place)).filter(isNumber)) {
      if (!this.isOpenColour(cell.background)) this.openColours.push(cell.background);
    }
    this.coveredColours = places
      .map((place) => cells.at(place))
      .filter(({ symbol, background }) => symbol === 'blank' && !this.isOpenColour(background))
      .map(({ background }) => background);
    for (const pair of pairs) this.learnPair(...pair);
    const betweenOpen = dividers.filter((_, at) =>
      pairs[at].every((place) => this.looksOpen(place)),
    );
    this.joinsOpenCells = betweenOpen.length > 0 && quantile(betweenOpen, 0.15) < this.divider;
  }

  isOpenColour(colour: Colours): boolean {
    return this.openColours.some((open) => difference(open, colour) < SAME_COLOUR);
  }

  /** Whether a cell is a number, or a blank in the colour that numbers stand on. */
  looksOpen(place: Place): boolean {
    const cell = this.cells.at(place);
    return isNumber(cell) || (cell.symbol === 'blank' && this.isOpenColour(cell.background));
  }

  /** Whether covered cells of this colour often run together, with nothing between them. */
  isMergingColour(colour: Colours): boolean {
    const pairs = this.pairsOf(colour);
    const divided = this.pairs.reduce((sum, { all, merged }) => sum + (merged === 0 ? all : 0), 0);
    return pairs !== undefined && pairs.merged > 0.25 * pairs.all && divided < 16;
  }

  /** False for a toolbar: for what is no cell, and for a blank in a colour that no cell has. */
  mayBeCovered(place: Place): boolean {
    const { symbol, background } = this.cells.at(place);
    if (symbol !== 'blank') return symbol !== 'other';
    const isKnown = (colour: Colours): boolean => difference(colour, background) < SAME_COLOUR;
    return this.coveredColours.length === 0 || this.coveredColours.some(isKnown);
  }

  learnPair(place: Place, other: Place): void {
    const [{ symbol, background }, next] = [this.cells.at(place), this.cells.at(other)];
    if (symbol !== 'blank' || next.symbol !== 'blank' || this.openColours.length === 0) return;
    if (this.isOpenColour(background) || difference(background, next.background) >= SAME_COLOUR)
      return;
    const pairs = this.pairsOf(background) ?? { colour: background, all: 0, merged: 0 };
    if (pairs.all++ === 0) this.pairs.push(pairs);
    if (this.cells.dividerBetween(place, other) < this.divider) pairs.merged++;
  }

  private pairsOf(colour: Colours): Skin['pairs'][number] | undefined {
    return this.pairs.find((pairs) => difference(pairs.colour, colour) < SAME_COLOUR);
  }
}
