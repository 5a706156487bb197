import type { AttemptDetails } from './attempt.ts';
import type { Game } from './game.ts';
import { neighbours } from './grid.ts';
import { checkLayout, type Layout } from './layout.ts';

/** How much work a layout holds. */
export interface LayoutMetrics {
  /** 3BV: the fewest digs that open every safe cell. */
  readonly bbbv: number;
  /** Connected regions of cells with no mine around them. */
  readonly openings: number;
}

/** How well a game was played. */
export interface GameMetrics {
  readonly timeMs: number;
  readonly bbbv: number;
  /** The part of the 3BV that was opened: less than all after a loss, or a win by flags. */
  readonly bbbvSolved: number;
  /** Solved 3BV per second. Absent when no time passed, as in a win by one click. */
  readonly bbbvPerSecond?: number;
  /** ThrP: solved 3BV per effective click. Chords can take it above 1. */
  readonly throughput: number;
  /** IOE: solved 3BV per click, wasted clicks included. Absent if the clicks were not counted. */
  readonly ioe?: number;
  /** The openings of the whole layout. */
  readonly openings: number;
  /** For a lost game: the time that all of its 3BV would have taken at the same speed. */
  readonly estimatedMs?: number;
}

/** The 3BV and the number of openings of a layout. */
export function layoutMetrics(layout: Layout): LayoutMetrics {
  checkLayout(layout);
  const { openings, islands } = neededDigs(layout);
  return { bbbv: openings.length + islands.length, openings: openings.length };
}

/** The time, 3BV, speed and efficiency of a game, up to its last move. */
export function gameMetrics(game: Game & Pick<AttemptDetails, 'clicks'>): GameMetrics {
  const { openings, islands } = neededDigs({ ...game, mines: game.mines ?? [] });
  const isOpen = (cell: number): boolean => typeof game.cells[cell] === 'number';
  const solved = openings.filter((zeros) => zeros.every(isOpen)).length;
  const bbbvSolved = solved + islands.filter(isOpen).length;
  const timeMs = game.moves.at(-1)?.ms ?? 0;
  const bbbv = game.mines ? openings.length + islands.length : 0;
  const clicks = game.clicks ? game.clicks.left + game.clicks.right + game.clicks.chord : 0;
  const isEstimable = game.status === 'lost' && timeMs > 0 && bbbvSolved > 0;
  return {
    timeMs,
    bbbv,
    bbbvSolved,
    ...(timeMs > 0 && { bbbvPerSecond: (bbbvSolved * 1000) / timeMs }),
    throughput: bbbvSolved / Math.max(effectiveClicks(game), 1),
    openings: game.mines ? openings.length : 0,
    ...(clicks > 0 && { ioe: bbbvSolved / clicks }),
    ...(isEstimable && { estimatedMs: (timeMs * bbbv) / bbbvSolved }),
  };
}

/** Whether the player never placed a flag: "NF" among fast players. */
export function isFlagless({ moves }: Game): boolean {
  return moves.every((move) => move.type !== 'flag');
}

/**
 * Whether the flags numbered the mines at some point without winning. Where flags can win, that
 * tells the player at no risk that one of them is wrong, so such a game sets no best time.
 */
export function probedWithFlags({ rules, mineCount, moves, status }: Game): boolean {
  if (rules.win !== 'flags') return false;
  const flags = new Set<number>();
  return (status === 'won' ? moves.slice(0, -1) : moves).some(({ type, cell }) => {
    if (type === 'flag' && !flags.has(cell)) flags.add(cell);
    else flags.delete(cell);
    return flags.size === mineCount;
  });
}

/** As Arbiter and ms-toollib count them: safe digs, chords, and the first flag on each mine. */
function effectiveClicks({ mines, moves }: Game): number {
  const isMine = new Set(mines);
  const flagged = moves.filter(({ type, cell }) => type === 'flag' && isMine.has(cell));
  const opening = moves.filter(
    ({ type, cell }) => type === 'chord' || (type === 'dig' && !isMine.has(cell)),
  );
  return opening.length + new Set(flagged.map(({ cell }) => cell)).size;
}

/** The zeros of each opening, and the numbers that no opening reveals. One dig clears each. */
function neededDigs(layout: Layout): { openings: number[][]; islands: number[] } {
  const cells = [...Array(layout.width * layout.height).keys()];
  // Sets of cells would take most of the time of an import.
  const [nearMine, reached] = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
  for (const mine of layout.mines) {
    nearMine[mine] = reached[mine] = 1;
    for (const next of neighbours(layout, mine)) nearMine[next] = 1;
  }
  const openings: number[][] = [];
  for (const start of cells) {
    if (nearMine[start] || reached[start]) continue;
    const zeros = [start];
    reached[start] = 1;
    for (const zero of zeros) {
      for (const next of neighbours(layout, zero)) {
        if (!reached[next] && !nearMine[next]) zeros.push(next);
        reached[next] = 1;
      }
    }
    openings.push(zeros);
  }
  return { openings, islands: cells.filter((cell) => !reached[cell]) };
}
