// Whether the JS heap grows as one page takes random keys and clicks on all its screens.
import { meterOf } from '../browser/meter.ts';
import { withSite } from '../browser/site.ts';

const ROUND = 2000;
const ROUNDS = 10;

/** Runs in the page, so that the driver keeps no element alive. Returns the screens that it saw. */
async function mash({ actions, seed }: { actions: number; seed: number }): Promise<string[]> {
  const keys = [...'jjjmgcdl     fffqahhwoup?ynrtv]', 'Enter', 'F2', 'Escape', 'Escape', 'Escape'];
  keys.push(...['Up', 'Down', 'Down', 'Left', 'Right', 'Right'].map((way) => `Arrow${way}`));
  // These would leave the page, or open another window or a file picker.
  const leaves = /Stately|Reload|Export|Import|Save as|Choose a|Copy|picture/i;
  let state = seed;
  const random = (count: number): number => (state = (state * 48271) % 2147483647) % count;
  const seen = new Set<string>();
  for (let action = 0; action < actions; action++) {
    const dialog = document.querySelector('dialog[open]');
    if (random(5) > 0) {
      const init = { key: keys[random(keys.length)], bubbles: true, cancelable: true };
      document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', init));
    } else {
      const buttons = [...(dialog ?? document).querySelectorAll('button')].filter(
        (button) =>
          button.checkVisibility() && !leaves.test(button.textContent ?? '') && !button.lang,
      );
      buttons[random(buttons.length)]?.click();
    }
    const screen = document.querySelector<HTMLElement>('.learn, [data-minewise]:not([hidden])');
    seen.add(dialog?.querySelector('h2')?.textContent ?? screen?.dataset.state ?? 'learn');
    await new Promise((resume) => setTimeout(resume));
  }
  return [...seen];
}

export default (): Promise<void> =>
  withSite(async (newPage) => {
    const page = await newPage();
    await page.context().route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    await page.goto('./');
    const meter = await meterOf(page);
    console.log(`JS heap at the start: ${(await meter.heap()).toFixed(2)} MB`);
    for (let round = 1; round <= ROUNDS; round++) {
      const { length } = await page.evaluate(mash, { actions: ROUND, seed: round });
      const heap = (await meter.heap()).toFixed(2);
      console.log(`After ${round * ROUND} actions: ${heap} MB (${length} screens and dialogs)`);
    }
  });
