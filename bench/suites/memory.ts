// Whether the JS heap grows as one page plays game after game.
import { GRADES } from 'minewise/core';
import { cell, chooseSize, fixChance, predict } from '../../tests/e2e/support/player.ts';
import { meterOf } from '../browser/meter.ts';
import { withSite } from '../browser/site.ts';

export default (): Promise<void> =>
  withSite(async (newPage) => {
    const page = await newPage();
    await fixChance(page);
    await page.goto('./');
    const meter = await meterOf(page);
    await chooseSize(page, GRADES.medium);
    for (let games = 1; games <= 300; games++) {
      const { mines } = await predict(page, GRADES.medium);
      await page.keyboard.press('Space');
      await cell(page, mines?.[0]).focus();
      await page.keyboard.press('Space');
      await page.locator('[data-state=confirmRestart]').waitFor();
      await page.keyboard.press('r');
      if (games % 100 > 0) continue;
      console.log(`JS heap after ${games} games: ${(await meter.heap()).toFixed(2)} MB`);
    }
  });
