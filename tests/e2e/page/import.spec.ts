import { expect, test } from '@playwright/test';
import { backupOf, choose, close, dialog, drop, finishedGame, pick, press } from './visitor.ts';

test('an import runs in a worker, shows its progress, and ends at Cancel', async ({ page }) => {
  const game = finishedGame(1);
  const games = Array.from({ length: 1500 }, (_, index) => ({
    ...game,
    id: `game${index}`.padEnd(10_000, 'x'),
  }));
  await page.goto('./');
  await choose(page, 'Backup');
  const started = page.waitForEvent('worker');
  // The first sign of progress presses Cancel, however fast the machine is.
  await page.evaluate(() =>
    new MutationObserver(() => {
      const prompt = document.querySelector('dialog:has(progress[value])');
      prompt?.querySelector('.mw-dialog-foot button').click();
    }).observe(document.body, { attributes: true, subtree: true }),
  );
  await pick(page, 'Import', backupOf(games));
  await started;
  await expect(dialog(page)).toContainText('added so far stay');
  await close(page);
  await choose(page, 'Records');
  const played = dialog(page).locator('dt:text-is("Played") + dd');
  await expect(played).toHaveText(/^[1-9]\d{1,2}$/);
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('a refusal keeps its advice, also from the worker', async ({ page }) => {
    const deep = backupOf([], { setAside: ['?'] }).replace(
      '"?"',
      '['.repeat(5000) + ']'.repeat(5000),
    );
    await page.goto('./');
    for (const [content, advice] of [
      [deep, '100 层'],
      ['9x9n10#12345', '重新复制游戏 ID'],
    ]) {
      await drop(page, content);
      await expect(dialog(page)).toContainText(advice);
      await press(page, '知道了');
    }
  });
});
