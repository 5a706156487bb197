import type { Point } from '@dagrejs/dagre';
import type { AnyStateNode } from 'xstate';
import { arrange, type Link } from './arrange.ts';
import { arrowsInside, childrenOf, linesOf, notesOn, type Arrow } from './arrows.ts';
import type { EdgePath, Rect } from './crossings.ts';

/** A state, placed within the box around it. */
export interface Box extends Rect {
  readonly state: AnyStateNode;
  readonly name: string;
  readonly notes: readonly string[];
  readonly boxes: readonly Box[];
  readonly routes: readonly Route[];
}

export type Route = Arrow & EdgePath;

/** In pixels. The text is monospaced, so a width needs no measuring. */
export const TYPE = { name: 13, nameLine: 26, small: 11, smallLine: 13, padding: 8 };
const ADVANCE = 0.61;

const widthOf = (lines: readonly string[], size: number): number =>
  Math.ceil(Math.max(0, ...lines.map((line) => line.length)) * size * ADVANCE);

/**
 * The whole statechart is too large to read at once. So the first sheet is the lifecycle, with
 * every state closed, and each state that holds others then has a sheet of its own.
 */
export function layOutSheets(root: AnyStateNode): Box[] {
  const states = childrenOf(root);
  const holders = states.filter((state) => childrenOf(state).length > 0);
  const targets = arrowsInside(root).map(({ to }) => to);
  const closed = states.map((state) => {
    const name = nameOf(state) + (holders.includes(state) ? '…' : '');
    // A host can open a game at any time. That is noted only where no arrow leads.
    return frame(state, name, targets.includes(state) ? [] : notesOn(state), []);
  });
  return [frame(root, '', [], closed), ...holders.map((state) => opened(state, []))];
}

const nameOf = (state: AnyStateNode): string =>
  (state.type === 'history' ? '(H) ' : state.parent?.initial.target.includes(state) ? '● ' : '') +
  state.key;

function opened(state: AnyStateNode, notes = notesOn(state)): Box {
  const inner = childrenOf(state).map((child) => opened(child));
  return frame(state, nameOf(state), notes, inner);
}

/** Dagre cannot end an edge at a cluster, so each state's children are a graph of their own. */
function frame(state: AnyStateNode, name: string, notes: string[], inner: Box[]): Box {
  const { padding, nameLine, smallLine } = TYPE;
  const heading = name ? nameLine + notes.length * smallLine + (notes.length && 4) : 0;
  const textWidth = Math.max(widthOf([name], TYPE.name), widthOf(notes, TYPE.small));
  const box = { state, name, notes, x: 0, y: 0, boxes: [], routes: [] };
  if (inner.length === 0) return { ...box, width: textWidth + 2 * padding, height: heading };

  const arrows = arrowsInside(state);
  // A joined pair of states sits side by side, and parallel regions one above the other.
  const isRow = state.type === 'parallel' || (inner.length === 2 && arrows.length > 0);
  const inside = arrange(inner, [...arrows.map(linkOf), ...spacersOf(state, arrows)], isRow);
  const width = Math.max(inside.width, textWidth) + 2 * padding;
  const shift = <Item extends Point>(item: Item): Item => ({
    ...item,
    x: item.x + (width - inside.width) / 2,
    y: item.y + heading,
  });
  return {
    ...box,
    width,
    height: heading + inside.height + padding,
    boxes: inner.map((child, index) => shift({ ...child, ...inside.rects[index] })),
    routes: inside.paths.slice(0, arrows.length).map(({ points, label }, index) => ({
      ...arrows[index],
      points: points.map(shift),
      label: shift(label),
    })),
  };
}

/** Undrawn links that put a state with no arrow into it below the one before, to save width. */
function spacersOf(parent: AnyStateNode, arrows: readonly Arrow[]): Link[] {
  if (parent.type === 'parallel') return [];
  return childrenOf(parent).flatMap((state, to) => {
    const isEarlier = (other: AnyStateNode): boolean => other.order < state.order;
    const isPlaced =
      to === 0 ||
      arrows.some((arrow) => arrow.to === state || (arrow.from === state && isEarlier(arrow.to)));
    return isPlaced ? [] : [{ from: to - 1, to, width: 0, height: 0 }];
  });
}

function linkOf(arrow: Arrow): Link {
  const siblings = childrenOf(arrow.from.parent ?? arrow.from);
  const lines = linesOf(arrow);
  return {
    from: siblings.indexOf(arrow.from),
    to: siblings.indexOf(arrow.to),
    width: widthOf(lines, TYPE.small) + 6,
    height: lines.length * TYPE.smallLine + 2,
  };
}
