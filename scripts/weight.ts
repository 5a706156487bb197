// Checks what a visitor downloads before the game can be played: `npm run check:weight`.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type InlineConfig, type Rolldown } from 'vite';

type File = Rolldown.OutputChunk | Rolldown.OutputAsset;

interface Load {
  readonly name: string;
  readonly files: readonly File[];
  /** In kB. */
  readonly target: number;
  /** Where the target is missed, this stops the load from growing: see docs/developers/performance.md. */
  readonly limit?: number;
}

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

function check({ name, files, target, limit = target }: Load): void {
  const total = files.reduce((sum, file) => sum + weigh(file), 0);
  const verdict = total > limit ? 'FAIL' : 'ok';
  const missed = total > target ? `; the target of ${target} is missed` : '';
  console.log(`${verdict}  ${name}: ${total.toFixed(2)} kB gzipped, of ${limit}${missed}`);
  for (const file of files) console.log(`${weigh(file).toFixed(2).padStart(11)}  ${file.fileName}`);
  if (total > limit) process.exitCode = 1;
}

try {
  const page = await bundle({});
  check({ name: 'The page in English', files: firstLoad(page), target: 130, limit: 163 });
  check({ name: 'The page in Chinese', files: firstLoad(page, 'zh'), target: 130, limit: 172 });

  await installLibrary();
  const whole = await inHost('Minesweeper', 'minewise', 'style.css');
  check({ name: 'The component, beyond React and XState', files: whole, target: 40, limit: 58 });

  const board = await inHost('BoardView', 'minewise/board', 'board.css');
  check({ name: 'BoardView, beyond React', files: board, target: 10 });
} finally {
  rmSync(host, { recursive: true });
}
