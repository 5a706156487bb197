import type { Point } from '@dagrejs/dagre';
import { memo, type ReactNode } from 'react';
import type { AnyTransitionDefinition } from 'xstate';
import { detailsOf, linesOf, pathOf } from './arrows.ts';
import { TYPE, type Box, type Route } from './layout.ts';
import { describe, type InspectorTexts } from './texts.ts';

interface BoxProps {
  readonly box: Box;
  /** The paths of the active states, such as `playing.ready`. */
  readonly active: readonly string[];
  readonly taken: readonly AnyTransitionDefinition[];
  readonly t: InspectorTexts;
}

/** One sheet of the statechart, with the active states and the last arrows taken lit. */
export const Chart = memo(function Chart(props: BoxProps) {
  const { state, width, height } = props.box;
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      style={{
        minWidth: width * SMALLEST_SCALE,
        minHeight: height * SMALLEST_SCALE,
        maxWidth: width,
      }}
      fontSize={TYPE.small}
      aria-hidden
    >
      {state.parent ? <State {...props} /> : <Children {...props} />}
    </svg>
  );
});

/** Any smaller and the labels could not be read, so the chart scrolls instead. */
const SMALLEST_SCALE = 0.8;

function Children({ box, ...rest }: BoxProps): ReactNode {
  const isTaken = (route: Route): boolean =>
    route.transitions.some((transition) => rest.taken.includes(transition));
  return (
    <>
      {box.routes.map((route, index) => (
        <path
          key={index}
          className="inspector-arrow"
          data-taken={isTaken(route) || undefined}
          d={pathThrough(route.points)}
        />
      ))}
      {box.routes.map((route, index) => (
        <Label key={index} route={route} taken={isTaken(route)} />
      ))}
      {box.boxes.map((inner) => (
        <State key={inner.state.id} box={inner} {...rest} />
      ))}
    </>
  );
}

function State(props: BoxProps): ReactNode {
  const { state, name, notes, boxes, x, y, width, height } = props.box;
  const path = pathOf(state);
  return (
    <g
      className="inspector-state"
      transform={`translate(${x} ${y})`}
      data-node={path}
      data-active={props.active.includes(path) || undefined}
      data-leaf={boxes.length === 0 || undefined}
      data-region={state.parent?.type === 'parallel' || undefined}
    >
      <title>{describe(state, props.t)}</title>
      <rect width={width} height={height} rx={8} />
      <text className="inspector-name" x={TYPE.padding} y={TYPE.nameLine / 2} fontSize={TYPE.name}>
        {name}
      </text>
      {notes.map((note, line) => (
        <text key={note} x={TYPE.padding} y={TYPE.nameLine + line * TYPE.smallLine + 4}>
          {note}
        </text>
      ))}
      <Children {...props} />
    </g>
  );
}

function Label({ route, taken }: { readonly route: Route; readonly taken: boolean }): ReactNode {
  const { x, y, width, height } = route.label;
  return (
    <g className="inspector-label" data-taken={taken || undefined}>
      <title>{detailsOf(route).join('\n')}</title>
      <rect {...{ x, y, width, height }} rx={3} />
      {linesOf(route).map((text, line) => (
        <text
          key={line}
          x={x + width / 2}
          y={y + (line + 0.5) * TYPE.smallLine + 1}
          data-guard={text.startsWith('[') || undefined}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

/** A line with rounded bends, and an open arrowhead that takes the line's colour. */
function pathThrough(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const towards = (from: Point, to: Point, length: number, turn = 0): Point => {
    const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
    const reach = Math.min(length, Math.hypot(to.x - from.x, to.y - from.y) / 2);
    return { x: from.x + reach * Math.cos(angle), y: from.y + reach * Math.sin(angle) };
  };
  const bends = points.slice(1, -1).map((bend, index) => {
    const [before, after] = [points[index], points[index + 2]].map((to) => towards(bend, to, 12));
    return `L${at(before)}Q${at(bend)} ${at(after)}`;
  });
  const [tail, tip] = points.slice(-2);
  const [left, right] = [-0.45, 0.45].map((turn) => at(towards(tip, tail, 7, turn)));
  return `M${at(points[0])}${bends.join('')}L${at(tip)}M${left}L${at(tip)}L${right}`;
}
