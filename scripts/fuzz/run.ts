// Feeds every reader mutated input: `npx tsx scripts/fuzz/run.ts [--runs N] [--seed N] [FILE…]`.
// Each input must give a valid result or a coded error, within the caps. FILEs are further samples.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { MinewiseError } from 'minewise/core';
import { createRandom } from '../../src/core/random.ts';
import { fileTarget, TARGETS, type Target } from './targets.ts';

// Far above any honest reading, so that only a runaway trips them.
const MAX_CPU_MS = 2000;
const MAX_MEMORY_MB = 512;
const CODES = [
  'unknown-format',
  'truncated',
  'damaged',
  'unsupported',
  'newer-version',
  'too-large',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});

let slowestMs = 0;
const peakMb = () => Math.round(process.resourceUsage().maxRSS / 1024);

/** `valid` or the error's code. Throws on anything else. */
async function outcomeOf(target: Target, input: unknown): Promise<string> {
  const before = process.cpuUsage();
  const [reading] = await Promise.allSettled([(async () => target.read(input))()]);
  const { user, system } = process.cpuUsage(before);
  const ms = (user + system) / 1000;
  slowestMs = Math.max(slowestMs, ms);
  assert.ok(ms <= MAX_CPU_MS, `Reading took ${ms} ms.`);
  if (reading.status === 'fulfilled') {
    target.check(reading.value);
    return 'valid';
  }
  const error = reading.reason;
  if (error instanceof MinewiseError && CODES.includes(error.code)) return error.code;
  throw error;
}

const targets = [
  ...TARGETS,
  ...positionals.map((path) => fileTarget(basename(path), readFileSync(path))),
];
const [runs, firstSeed] = [Number(values.runs), Number(values.seed)];
let faults = 0;
for (const target of targets) {
  const counts: Record<string, number> = {};
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const input = target.mutate(createRandom(seed));
    const outcome = await outcomeOf(target, input).catch((error) => {
      console.error(`✗ ${target.name}, --seed ${seed} --runs 1:`, error);
      faults++;
      return 'fault';
    });
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    assert.ok(peakMb() <= MAX_MEMORY_MB, `${target.name}, --seed ${seed}: ${peakMb()} MB in use.`);
  }
  const tally = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`);
  console.log(`${target.name}: ${tally.join(', ')}`);
}
console.log(
  `${targets.length * runs} inputs, ${faults} faults; slowest ${Math.round(slowestMs)} ms, peak ${peakMb()} MB`,
);
process.exitCode = faults === 0 && runs > 0 ? 0 : 1;
