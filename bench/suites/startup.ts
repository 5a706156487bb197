// The time from navigation to the first dig on a throttled phone, beside an empty React page.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { build, preview, type InlineConfig } from 'vite';
import { withSite } from '../browser/site.ts';
import { median } from '../figures.ts';

const VISITS = 5;

/** Lighthouse's phone: slow 4G, and a processor four times slower. */
async function throttle(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await page.setViewportSize({ width: 390, height: 760 });
}

/** Runs in the page: presses each key as soon as its element is there, and notes when the last one is. */
function playAtOnce(steps: [selector: string, key?: string][]): void {
  const observer = new MutationObserver(() => {
    while (steps.length > 0) {
      const [selector, key] = steps[0];
      const element = document.querySelector(selector);
      if (!element) return;
      steps.shift();
      if (key) element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
    observer.disconnect();
    document.documentElement.dataset.doneAt = String(performance.now());
  });
  observer.observe(document, { childList: true, subtree: true, attributes: true });
}

async function visit(page: Page, address: string, steps: [string, string?][]): Promise<number> {
  await throttle(page);
  await page.addInitScript(playAtOnce, steps);
  await page.goto(address);
  const ms = Number(await page.locator('[data-done-at]').getAttribute('data-done-at'));
  await page.close();
  return ms;
}

async function serveEmptyPage(root: string) {
  const script = `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(createElement('p'));`;
  writeFileSync(join(root, 'index.html'), `<main></main><script type="module">${script}</script>`);
  const config: InlineConfig = { root, configFile: false, logLevel: 'error' };
  await build(config);
  return preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
}

export default (): Promise<void> =>
  withSite(async (newPage) => {
    // Inside node_modules, so that it finds React.
    const root = mkdtempSync(resolve('node_modules/.empty-page-'));
    const empty = await serveEmptyPage(root);
    const [ours, floor]: number[][] = [[], []];
    for (let run = 0; run < VISITS; run++) {
      const dig: [string, string?][] = [
        ['[data-state=gradeSelect]', 'j'],
        ['[data-cursor]', ' '],
        ['[role=gridcell][data-state=open]'],
      ];
      ours.push(await visit(await newPage(), './', dig));
      floor.push(await visit(await newPage(), empty.resolvedUrls?.local[0] ?? '', [['main p']]));
    }
    await empty.close();
    rmSync(root, { recursive: true });
    const [game, react] = [median(ours), median(floor)];
    const ratio = (game / react).toFixed(2);
    console.log(
      `To the first dig: ${game.toFixed(0)} ms, an empty React page ${react.toFixed(0)} ms, ${ratio}×`,
    );
  });
