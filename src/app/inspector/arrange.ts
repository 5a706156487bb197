import { Graph, layout, type Edge } from '@dagrejs/dagre';
import { crossingCost, type EdgePath, type Rect } from './crossings.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** An edge between two nodes, by their indices, with room for its label. */
export interface Link extends Size {
  readonly from: number;
  readonly to: number;
}

/** Where each node and each link goes, in the order given. */
interface Arrangement extends Size {
  readonly rects: readonly Rect[];
  readonly paths: readonly EdgePath[];
}

/**
 * Dagre's result depends on the order of its input and ignores what a line passes through, so it
 * is given the links in each rotation, and the drawing with the fewest crossings is kept.
 */
export function arrange(
  nodes: readonly Size[],
  links: readonly Link[],
  isRow: boolean,
): Arrangement {
  const costOf = ({ paths, width }: Arrangement): number => crossingCost(paths) + width / 50;
  const drawings = Array.from({ length: links.length || 1 }, (_, first) =>
    draw(nodes, links, isRow, first),
  );
  return drawings.reduce((best, next) => (costOf(next) < costOf(best) ? next : best));
}

function draw(
  nodes: readonly Size[],
  links: readonly Link[],
  isRow: boolean,
  first: number,
): Arrangement {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: isRow ? 'LR' : 'TB', nodesep: 12, edgesep: 10, ranksep: 20 });
  nodes.forEach(({ width, height }, index) => graph.setNode(`n${index}`, { width, height }));
  for (const link of [...links.slice(first), ...links.slice(0, first)]) {
    graph.setEdge(edgeOf(link), { width: link.width, height: link.height, labelpos: 'c' });
  }
  layout(graph, { useDynamic: false });

  const paths = links.map((link) => {
    const edge = graph.edge(edgeOf(link));
    const points = link.from > link.to ? edge.points.toReversed() : edge.points;
    return { points, label: fromCentre(edge) };
  });
  const { width, height } = graph.graph();
  const rects = nodes.map((_, index) => fromCentre(graph.node(`n${index}`)));
  return { width, height, rects, paths };
}

/** Every edge runs from the earlier node, so that the picture reads in the machine's own order. */
const edgeOf = ({ from, to }: Link): Edge => ({
  v: `n${Math.min(from, to)}`,
  w: `n${Math.max(from, to)}`,
  name: `${from}-${to}`,
});

const fromCentre = ({ x, y, width, height }: Rect): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});
