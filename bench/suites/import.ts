// An import's time beside that of only parsing its file, and the page's main thread meanwhile.
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseBackup } from 'minewise/formats';
import { chromium, type Page } from 'playwright-core';
import { chromiumOptions } from '../../scripts/setup/find-browser.js';
import serve from '../../tests/e2e/support/serve.ts';
import { writeBackupFile } from '../backups.ts';
import { cpuMs, round } from '../figures.ts';
import type { Options } from '../run.ts';

const POLL_MS = 50;

/** Notes, without any polling from outside, the long tasks and the dialog's last words. */
const WATCH = `
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  new MutationObserver(() => {
    const prompt = document.querySelector('.page-prompt');
    if (prompt && !prompt.querySelector('progress')) report(prompt.textContent);
  }).observe(document.body, { childList: true, subtree: true });`;

/** The CPU time so far of all the browser's processes, the database's among them, in seconds. */
async function browserCpu(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function measure(page: Page, file: string, count: number) {
  await page.goto(process.env.SITE_URL ?? '');
  for (const name of ['Menu', 'Backup']) await page.getByRole('button', { name }).first().click();
  const picker = await page.locator('input[type=file]').elementHandle();
  let outcome: string | undefined;
  await page.exposeFunction('report', (text: string) => (outcome = text));
  await page.evaluate(WATCH);

  // The main thread answers between tasks, so no task took more CPU time than lies between answers.
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000;
  };
  const [start, cpuBefore] = [performance.now(), await browserCpu(page)];
  let [last, longest] = [await busyMs(), 0];
  const picked = picker?.setInputFiles(file);
  for (let isDone = false; !isDone;) {
    isDone = outcome !== undefined;
    await sleep(POLL_MS);
    const now = await busyMs();
    [last, longest] = [now, Math.max(longest, now - last)];
  }
  await picked;
  if (!outcome?.includes(`${count.toLocaleString('en')} games added`)) throw new Error(outcome);
  const longTasks = await page.evaluate<number[]>('longTasks');
  const seconds = (performance.now() - start) / 1000;
  return { seconds, cpu: (await browserCpu(page)) - cpuBefore, longest, longTasks };
}

export default async function importing({ games }: Options): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'minewise-bench-'));
  const file = join(scratch, 'backup.json');
  const stop = await serve();
  const rows = [];
  try {
    for (const count of games ? [Number(games)] : [10_000, 100_000]) {
      await writeBackupFile(file, count);
      const oneTask = cpuMs(() => parseBackup(readFileSync(file)));
      const browser = await chromium.launchPersistentContext(join(scratch, `profile${count}`), {
        ...chromiumOptions(),
        locale: 'en-GB',
        serviceWorkers: 'block',
      });
      const { seconds, cpu, longest, longTasks } = await measure(
        await browser.newPage(),
        file,
        count,
      ).finally(() => browser.close());
      rows.push({
        games: count,
        MB: round(statSync(file).size / 1e6),
        'import, s': round(seconds),
        'import, CPU s': round(cpu),
        'tasks over 50 ms': longTasks.length,
        'longest task, CPU ms at most': round(longest),
        'only parsing, CPU ms': round(oneTask),
        'CPU ratio': round((cpu * 1000) / oneTask),
      });
    }
    console.table(rows);
  } finally {
    await stop();
    rmSync(scratch, { recursive: true });
  }
}
