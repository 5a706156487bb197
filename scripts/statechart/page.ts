import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { arrowsInside, childrenOf, linesOf } from '../../src/app/inspector/arrows.ts';

const idOf = (state: AnyStateNode): string => state.path.join('_');

/** The same arrows as the inspector's, in Mermaid's state diagram syntax. */
function mermaid(parent: AnyStateNode): string[] {
  const states = childrenOf(parent).map((state) => {
    const inside = mermaid(state).map((line) => `  ${line}`);
    const name = `state "${state.key}" as ${idOf(state)}`;
    return inside.length > 0 ? [`${name} {`, ...inside, '}'] : [name];
  });
  if (parent.type === 'parallel') return states.flatMap((lines) => ['--', ...lines]).slice(1);
  const arrows = arrowsInside(parent).map((arrow) => {
    const label = linesOf(arrow).join('<br>');
    return `${idOf(arrow.from)} --> ${idOf(arrow.to)}${label && `: ${label}`}`;
  });
  const starts = parent.initial.target.map((state) => `[*] --> ${idOf(state)}`);
  return [...states.flat(), ...starts, ...arrows];
}

/** The text of docs/developers/statechart.md. */
export function pageOf({ root }: AnyStateMachine): string {
  return `# The statechart

\`npm run statechart\` draws this from [machine.ts](../../src/machine/machine.ts), which describes
each state. An arrow stands for every transition from within one state into its sibling.

\`\`\`mermaid
stateDiagram-v2
${mermaid(root).join('\n')}
\`\`\`


`;
}
