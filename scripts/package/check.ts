// Uses the package as a stranger would: `npm run check:package [-- react@18 react-dom@18 …]`.
// Arguments are further packages for the host to install.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { writeDocExamples } from './doc-examples.ts';

const { name, version, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const host = mkdtempSync(join(tmpdir(), 'minewise-host-'));
const tarball = join(host, `${name}-${version}.tgz`);

async function step(title: string, command: string, cwd = '.'): Promise<void> {
  const started = performance.now();
  const child = spawn(command, { cwd, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`FAIL  ${title}\n$ ${command}\n${output}`);
  console.log(`ok  ${title} (${((performance.now() - started) / 1000).toFixed(0)} s)`);
}

async function lint(): Promise<void> {
  await step('publint', `npx publint run "${tarball}" --strict`);
  await step('attw', `npx attw "${tarball}" --profile esm-only --exclude-entrypoints style.css`);
}

async function install(): Promise<void> {
  const isSource = (path: string): boolean => !/node_modules|dist|package-lock/.test(path);
  cpSync('examples', host, { recursive: true, filter: isSource });
  cpSync('tests/package/in-host', host, { recursive: true });
  // The manual's examples use Stately's inspector, Node's own modules and sharp.
  const shared = ['@statelyai/inspect', '@types/node'].map((id) => `${id}@${devDependencies[id]}`);
  const extras = [...shared, 'sharp@^0.35.6'];
  const packages = [tarball, ...extras, ...process.argv.slice(2)].map((id) => `"${id}"`).join(' ');
  const install = `npm install --prefer-offline --ignore-scripts --no-audit --no-fund ${packages}`;
  await step('Install in a fresh host', `npm pkg delete dependencies.${name} && ${install}`, host);
}

async function compile(): Promise<void> {
  const count = writeDocExamples(join(host, 'src/manual'));
  const title = `Type-check the examples, the declarations and the manual's ${count} examples`;
  await step(title, 'npx tsc --skipDefaultLibCheck --types vite/client,node', host);
}

async function play(): Promise<void> {
  await step('Run in plain Node', 'node --test in-node.js', host);
  await step('Build the examples', 'npx vite build && npx vite build contest', host);
  const server = await preview({
    root: host,
    configFile: false,
    preview: { host: '127.0.0.1', port: 0 },
  });
  process.env.HOST_URL = server.resolvedUrls?.local[0];
  process.env.HOST_FOLDER = host;
  const command = 'npx playwright test --config tests/package/playwright.config.ts';
  await step('Play them in Chromium', command).finally(() => server.close());
}

/** Lets every task finish, so that none is still using the host when it is removed. */
async function together(...tasks: Promise<void>[]): Promise<void> {
  const outcomes = await Promise.allSettled(tasks);
  const faults = outcomes.filter((outcome) => outcome.status === 'rejected');
  if (faults.length > 0) throw new Error(faults.map(({ reason }) => reason.message).join('\n'));
}

try {
  await step('Build and pack', `npm pack --pack-destination "${host}"`);
  await together(lint(), install());
  await together(compile(), play());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(host, { recursive: true });
}
