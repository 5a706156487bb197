import type { Point } from '@dagrejs/dagre';

/** A rectangle, by its top left corner. */
export interface Place extends Point {
  readonly width: number;
  readonly height: number;
}

/** An arrow's line and its label. */
export interface Course {
  readonly points: readonly Point[];
  readonly label: Place;
}

/** How hard a drawing is to follow: lines that cross each other and, worse, another's label. */
export function tangleOf(courses: readonly Course[]): number {
  let tangle = 0;
  for (const course of courses) {
    for (const other of courses) {
      if (other === course) continue;
      if (cross(course.points, other.points)) tangle += 1;
      if (cross(course.points, outlineOf(other.label))) tangle += 4;
    }
  }
  return tangle;
}

const outlineOf = ({ x, y, width, height }: Place): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
  { x, y },
];

const sideOf = (from: Point, to: Point, point: Point): number =>
  Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));

const segmentsOf = (line: readonly Point[]): [Point, Point][] =>
  line.slice(1).map((end, index) => [line[index], end]);

/** Two segments cross when each has the other's ends on opposite sides. */
const cross = (one: readonly Point[], other: readonly Point[]): boolean =>
  segmentsOf(one).some(([a, b]) =>
    segmentsOf(other).some(
      ([c, d]) => sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0,
    ),
  );
