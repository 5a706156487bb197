// Writes the machine as JSON and as a Mermaid diagram: `npm run statechart`.
import { writeFileSync } from 'node:fs';
import { statechartFiles } from './files.ts';

for (const [path, text] of await statechartFiles()) {
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}
