// The board has one listener per event, not one per cell, so cells are found by their place in it.

const indexOf = (element: Element): number =>
  Array.prototype.indexOf.call(element.parentElement?.children, element);

/** The cell that an event happened on. */
export function cellUnder(target: EventTarget): number | undefined {
  const element = (target as Element).closest('.mw-cell');
  const row = element?.parentElement;
  const grid = row?.parentElement;
  if (!element || !row || !grid) return undefined;
  return isTransposed(grid)
    ? indexOf(element) * grid.childElementCount + indexOf(row)
    : indexOf(row) * row.childElementCount + indexOf(element);
}

const isTransposed = (grid: Element): boolean => grid.hasAttribute('data-transposed');

export function cellElement(grid: Element | null, cell: number): HTMLElement | undefined {
  if (!grid?.firstElementChild) return undefined;
  const width = (isTransposed(grid) ? grid : grid.firstElementChild).childElementCount;
  const [y, x] = [Math.floor(cell / width), cell % width];
  const [row, column] = isTransposed(grid) ? [x, y] : [y, x];
  return grid.children[row]?.children[column] as HTMLElement | undefined;
}

/** The focused element, as seen from `node`'s document or shadow root. */
export const activeElementOf = (node: Node): Element | null =>
  (node.getRootNode() as Document | ShadowRoot).activeElement;

const NEAR_PX = [-24, 0, 24];

/** Whether a click is close to a visible part of the grid, and on nothing with a use of its own for it. */
export function justMisses(grid: Element, event: MouseEvent): boolean {
  const { clientX, clientY, offsetX, offsetY } = event;
  const target = event.composedPath()[0];
  if (!(target instanceof Element)) return false;
  if (target.closest('a, button, input, label, select, textarea')) return false;
  const scrolls =
    target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
  const isOnScrollbar =
    scrolls && (offsetX >= target.clientWidth || offsetY >= target.clientHeight);
  if (isOnScrollbar && target.contains(grid)) return false;
  const page = grid.getRootNode() as Document | ShadowRoot;
  const isGridAt = (x: number, y: number) => grid.contains(page.elementFromPoint(x, y));
  return NEAR_PX.some((dx) => NEAR_PX.some((dy) => isGridAt(clientX + dx, clientY + dy)));
}
