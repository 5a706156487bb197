// Checks the library against outside data: `npm run conformance -- FOLDER`.
import { existsSync, readdirSync } from 'node:fs';
import type { Suite } from './suite.ts';

const folder = process.argv[2];
if (!folder || !existsSync(folder)) {
  console.error(folder ? `There is no folder ${folder}.` : 'Usage: npm run conformance -- FOLDER');
  process.exit(2);
}

let passed = 0;
let failed = 0;
for (const file of readdirSync(new URL('suites', import.meta.url)).sort()) {
  const { default: suite }: { default: Suite } = await import(`./suites/${file}`);
  const cases = suite(folder);
  let good = 0;
  for (const { name, check } of cases) {
    try {
      await check();
      good++;
    } catch (error) {
      console.error(`✗ ${name}: ${error instanceof Error ? error.message : error}`);
    }
  }
  console.log(`${file.replace('.ts', '')}: ${good} of ${cases.length}`);
  passed += good;
  // A suite that finds nothing to check has failed.
  failed += cases.length === 0 ? 1 : cases.length - good;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
