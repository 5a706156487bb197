// Runs the benchmarks in suites/: `npm run bench -- [SUITE…] [--data DIR] [--peer FILE] [--games N]`.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

export interface Options {
  /** The folder of outside test data. */
  data: string;
  /** A module that wraps another solver; docs/developers/performance.md gives its shape. */
  peer?: string;
  /** How many games to play where a suite plays games. */
  games?: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: '../shared/data' },
    peer: { type: 'string' },
    games: { type: 'string' },
  },
});

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.slice(0, -3));
const unknown = positionals.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : suites) {
  console.log(`\n## ${name}`);
  const suite: { default: (options: Options) => Promise<void> | void } = await import(
    `./suites/${name}.ts`
  );
  await suite.default(values);
}
