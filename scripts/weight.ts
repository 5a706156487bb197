// Checks what a visitor downloads before the game can be played: `npm run check:weight`.
// It fails if a download has grown since weight.json was written, which `-- --record` does.
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type InlineConfig, type Rolldown } from 'vite';

type File = Rolldown.OutputChunk | Rolldown.OutputAsset;

const RECORD = 'scripts/weight.json';
const isRecording = process.argv.includes('--record');
/** In kB, gzipped, to a tenth. */
const recorded: Record<string, number> = JSON.parse(readFileSync(RECORD, 'utf8'));

const REACT_AND_XSTATE = /^(react|react-dom|xstate|@xstate\/react)(\/|$)/;

const host = mkdtempSync(join(tmpdir(), 'minewise-weight-'));

async function bundle(config: InlineConfig): Promise<File[]> {
  const options = { outDir: join(host, 'dist'), ...config.build };
  const built = await build({ ...config, logLevel: 'error', build: options });
  return [built as Rolldown.RolldownOutput].flat()[0].output;
}

/** The HTML, the entry and any chunks named, with all that they import statically. */
function firstLoad(files: File[], ...chunks: string[]): File[] {
  const isEntry = (file: File): boolean =>
    file.type === 'chunk'
      ? file.isEntry || chunks.includes(file.name)
      : file.fileName === 'index.html';
  const needed = new Set(files.filter(isEntry));
  for (const file of needed) {
    if (file.type !== 'chunk') continue;
    const names = [...file.imports, ...(file.viteMetadata?.importedCss ?? [])];
    for (const other of files) if (names.includes(other.fileName)) needed.add(other);
  }
  return [...needed];
}

async function installLibrary(): Promise<void> {
  const folder = join(host, 'node_modules/minewise');
  await bundle({ configFile: 'vite.library.config.ts', build: { outDir: join(folder, 'lib') } });
  copyFileSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
}

/** What a host with Vite's default settings gains by importing a component and its styles. */
async function inHost(component: string, entry: string, styles: string): Promise<File[]> {
  const input = join(host, 'host.js');
  writeFileSync(input, `export { ${component} } from '${entry}'; import 'minewise/${styles}';`);
  const rolldownOptions = {
    input,
    external: REACT_AND_XSTATE,
    preserveEntrySignatures: 'allow-extension' as const,
  };
  return firstLoad(await bundle({ root: host, configFile: false, build: { rolldownOptions } }));
}

const weigh = (file: File): number =>
  gzipSync(file.type === 'chunk' ? file.code : file.source).length / 1000;

/** The goal is what we aim for, in kB. It never follows the figure. */
function check(name: string, files: readonly File[], goal: number): void {
  const total = Math.round(files.reduce((sum, file) => sum + weigh(file), 0) * 10) / 10;
  if (isRecording) recorded[name] = total;
  // Another build of zlib, or other hashes in the file names, can tip the last digit.
  const hasGrown = !(total <= recorded[name] + 0.1 + Number.EPSILON * 1000);
  const growth = hasGrown ? ` It has grown from ${recorded[name]}.` : '';
  const verdict = total > goal ? 'MISSED' : 'met';
  console.log(
    `${hasGrown ? 'FAIL' : 'ok'}  ${name}: ${total} kB. Goal of ${goal} ${verdict}.${growth}`,
  );
  for (const file of files) console.log(`${weigh(file).toFixed(2).padStart(11)}  ${file.fileName}`);
  if (hasGrown) process.exitCode = 1;
}

try {
  const page = await bundle({});
  check('The page in English', firstLoad(page), 130);
  check('The page in Chinese', firstLoad(page, 'zh'), 130);

  await installLibrary();
  check(
    'The component, beyond React and XState',
    await inHost('Minesweeper', 'minewise', 'style.css'),
    40,
  );
  check('BoardView, beyond React', await inHost('BoardView', 'minewise/board', 'board.css'), 10);
  if (isRecording) writeFileSync(RECORD, `${JSON.stringify(recorded, null, 2)}\n`);
} finally {
  rmSync(host, { recursive: true });
}
