import type { Page } from 'playwright-core';
import { median } from '../figures.ts';

export interface Meter {
  /** The main thread's CPU time for `act` and the frame that follows it, in ms. */
  time(act: () => Promise<unknown>): Promise<number>;
  /** The JS heap after a collection, in MB. */
  heap(): Promise<number>;
}

export async function meterOf(page: Page): Promise<Meter> {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (wanted: string): Promise<number> => {
    const { metrics } = await chromium.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === wanted)?.value ?? NaN;
  };
  const drawn = () =>
    chromium.send('Runtime.evaluate', {
      expression: 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))',
      awaitPromise: true,
    });
  const gross = async (act: () => Promise<unknown>): Promise<number> => {
    await drawn();
    const before = await read('TaskDuration');
    await act();
    await drawn();
    return ((await read('TaskDuration')) - before) * 1000;
  };

  // Waiting for a frame costs something too, which would flatter every ratio.
  const idle: number[] = [];
  for (let turn = 0; turn < 15; turn++) idle.push(await gross(async () => {}));
  return {
    time: async (act) => (await gross(act)) - median(idle),
    async heap() {
      await chromium.send('HeapProfiler.collectGarbage');
      return (await read('JSHeapUsedSize')) / 1e6;
    },
  };
}
