// A count of several numbers, retold as a limit that passes from each number to the next.
import type { Frontier } from '../proofs/frontier.ts';
import type { Count } from '../proofs/proof.ts';

/** What the numbers so far say of the cells that they share with those still to come. */
export interface Limit {
  readonly atLeast: boolean;
  readonly mines: number;
  readonly cells: readonly number[];
  /** The numbers that those cells belong to. */
  readonly from: readonly number[];
}

/** One number's turn. */
export interface Link {
  readonly number: number;
  /** The limit on some of its cells that it starts from. */
  readonly taken?: Limit;
  /** Its cells that no other number uses, where these matter: each could take one of its mines. */
  readonly spare: number;
  /** After the last number it has no cells, and its mines are 0 unless the count is impossible. */
  readonly limit: Limit;
}

/** Longer counts are not searched, since the orders to try grow as a factorial. */
const MOST_NUMBERS = 7;

/** An order in which every number takes over the whole limit so far or adds to it, if there is one. */
export function chainOf(frontier: Frontier, count: Count): Link[] | undefined {
  const clues = [...count.plus, ...count.minus];
  const numbers = clues.filter((clue) => clue !== 'total');
  if (numbers.length < clues.length || numbers.length > MOST_NUMBERS) return undefined;
  const isPlus = (number: number): boolean => count.plus.includes(number);

  function linkOf(number: number, before: Limit | undefined, later: number[]): Link | undefined {
    const atLeast = isPlus(number);
    const own = frontier.undecidedOf(number);
    const taken = before?.atLeast === atLeast ? undefined : before;
    const kept = taken ? undefined : before;
    // The limit must be on just the cells that this number shares with its owners, as the words say.
    const common = own.filter((cell) =>
      taken?.from.some((from) => frontier.cellsOf(from).includes(cell)),
    );
    if (
      taken &&
      (common.length !== taken.cells.length || taken.cells.some((cell) => !own.includes(cell)))
    )
      return undefined;
    if (kept?.cells.some((cell) => own.includes(cell))) return undefined;

    const left = own.filter((cell) => !taken?.cells.includes(cell));
    const others = later.filter((other) => isPlus(other) !== atLeast);
    const shared = left.filter((cell) =>
      others.some((other) => frontier.cellsOf(other).includes(cell)),
    );
    const spare = atLeast ? left.length - shared.length : 0;
    const mines = frontier.need[number] - (taken?.mines ?? 0) - spare + (kept?.mines ?? 0);
    const fits =
      later.length > 0
        ? shared.length > 0 && mines >= 0
        : taken && mines === (atLeast ? -1 : 1) * frontier.slack(count);
    const limit = {
      atLeast,
      mines,
      cells: [...(kept?.cells ?? []), ...shared],
      from: [...(kept?.from ?? []), number],
    };
    return fits ? { number, taken, spare, limit } : undefined;
  }

  function extend(links: Link[], rest: number[]): Link[] | undefined {
    if (rest.length === 0) return links;
    for (const number of rest) {
      const later = rest.filter((other) => other !== number);
      const link = linkOf(number, links.at(-1)?.limit, later);
      const chain = link && extend([...links, link], later);
      if (chain) return chain;
    }
    return undefined;
  }
  return extend([], numbers);
}
