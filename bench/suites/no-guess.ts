// No-guess boards beside those of Simon Tatham's Mines (Debian's sgt-puzzles), in CPU time.
import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import type { Size } from 'minewise/core';
import { readFile } from 'minewise/formats';
import { generateNoGuess } from 'minewise/solver';
import { neighbours } from '../../src/core/grid.ts';
import { createRandom } from '../../src/core/random.ts';
import { noGuessSteps } from '../../src/solver/no-guess/index.ts';
import { cpuNow, median, round } from '../figures.ts';

/** Each batch is timed as a whole, since the peer takes time to start. */
const CASES = [
  { width: 24, height: 24, mineCount: 96, batches: 10, boards: 100 },
  { width: 30, height: 16, mineCount: 99, batches: 10, boards: 100 },
  { width: 30, height: 16, mineCount: 170, batches: 101, boards: 1 },
  { width: 100, height: 100, mineCount: 2000, batches: 31, boards: 1 },
];

interface Batch {
  ms: number;
  layouts: (readonly number[])[];
}

const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length;

/** Node cannot tell a child's CPU time, but bash can: its last line is user and system seconds. */
function runPeer(...args: string[]): { ms: number; output: string } | undefined {
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games`, LC_ALL: 'C' };
  const script = 'TIMEFORMAT="%3U %3S"; time sgt-mines "$@"';
  const run = spawnSync('bash', ['-c', script, 'bash', ...args], { env, encoding: 'utf8' });
  if (run.status !== 0) return undefined;
  const [user, system] = run.stderr.trim().split(/\s+/).slice(-2).map(Number);
  return { ms: (user + system) * 1000, output: run.stdout };
}

async function theirs(size: Size, boards: number, startMs: number): Promise<Batch> {
  const run = runPeer('--generate', `${boards}`, `${size.width}x${size.height}n${size.mineCount}`);
  if (!run) throw new Error('sgt-mines --generate failed.');
  const files = await Promise.all(
    run.output
      .trim()
      .split('\n')
      .map((id) => readFile(id)),
  );
  const layouts = files.flatMap((file) => (file.kind === 'game' ? [file.game.mines ?? []] : []));
  return { ms: run.ms - startMs, layouts };
}

/** Like the peer, it starts each board from a random cell. */
function ours(size: Size, boards: number, batch: number): Batch {
  const random = createRandom(batch);
  const start = cpuNow();
  const layouts = Array.from({ length: boards }, (_, board) => {
    const firstCell = random(size.width * size.height);
    return generateNoGuess({ ...size, firstCell, seed: batch * boards + board });
  });
  return { ms: cpuNow() - start, layouts };
}

/** Pairs of touching mines, as a multiple of what a uniformly random layout has on average. */
function clumping({ width, height }: Size, mines: readonly number[]): number {
  const cells = width * height;
  const isMine = new Set(mines);
  const around = mines.flatMap((mine) => neighbours({ width, height }, mine));
  const touching = around.filter((cell) => isMine.has(cell)).length;
  const sides = (3 * width - 2) * (3 * height - 2) - cells;
  return touching / ((sides * mines.length * (mines.length - 1)) / (cells * (cells - 1)));
}

/** The largest board, at a density where it needs the most restarts. */
function slowestSearch(): void {
  const options = { width: 100, height: 100, mineCount: 7000, firstCell: 0, seed: 1 };
  const start = cpuNow();
  const share = [...noGuessSteps(options)].at(-1) ?? NaN;
  const ms = cpuNow() - start;
  console.log(`100×100/7000: ${round(ms)} ms, and ${round(share * 100)} % of the budget`);
}

export default async function noGuess(): Promise<void> {
  const starts = Array.from({ length: 9 }, () => runPeer('--generate', '1', '4x4n1')?.ms ?? NaN);
  const startMs = median(starts);
  if (Number.isNaN(startMs)) console.log('sgt-mines cannot be run, so Minewise runs alone.');
  else console.log(`sgt-mines takes ${round(startMs)} ms to start, which is not counted.`);

  for (const { batches, boards, ...size } of CASES) {
    const runs: Record<string, Batch[]> = { Minewise: [] };
    for (let batch = 0; batch < batches; batch++) {
      runs.Minewise.push(ours(size, boards, batch));
      if (!Number.isNaN(startMs)) (runs.Tatham ??= []).push(await theirs(size, boards, startMs));
    }
    const [name, average] = boards > 1 ? ['mean', mean] : ['median', median];
    const msOf = (run: Batch[]) => average(run.map(({ ms }) => ms / boards));
    const rows = Object.entries(runs).map(([who, run]) => [
      who,
      {
        [`${name} ms`]: round(msOf(run)),
        'time ÷ ours': round(msOf(run) / msOf(runs.Minewise)),
        clumping: round(mean(run.flatMap(({ layouts }) => layouts.map((l) => clumping(size, l))))),
      },
    ]);
    console.log(`${size.width}×${size.height}/${size.mineCount}: ${batches * boards} boards`);
    console.table(Object.fromEntries(rows));
  }
  slowestSearch();
}
