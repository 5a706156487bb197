import { expect, test } from '@playwright/test';
import { axe } from '../support/axe.ts';
import { cell, expectState, message, readBoard, startGame } from '../support/player.ts';
import { choose, close, dialog, drop, paste, pick, press, save, visit } from './visitor.ts';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

const BOARD = `10x8x12
0001HHHHHH
0001HHHHHH
0001HHHHHH
0001HHHHHH
0112HHHHHH
01H211HHHH
011101HHHH
000001HHHH`;

/** A picture of our own board, without its first column and the last three. */
async function croppedPicture(page) {
  await page.goto('./');
  await expectState(page, 'gradeSelect');
  await paste(page, BOARD);
  await expectState(page, 'study');
  await page.keyboard.press('o');
  await expect(page.locator('[data-odds]')).toHaveCount(0);
  const { x, y, width, height } = await page.getByRole('grid').boundingBox();
  const clip = { x: x + width * 0.07, y: y - 8, width: width * 0.66, height: height + 16 };
  return page.screenshot({ clip });
}

const entered = (page) =>
  dialog(page)
    .getByRole('gridcell')
    .evaluateAll((all) =>
      all.map(({ dataset }) => dataset.digit ?? dataset.state[0].toUpperCase()).join(''),
    );

const CROPPED = BOARD.split('\n')
  .slice(1)
  .map((row) => row.slice(1, 7))
  .join('');

test('a cropped picture on a phone leads to a proof, and its link opens there afresh', async ({
  page,
  browser,
}) => {
  const picture = await croppedPicture(page);
  const phone = await visit(await browser.newContext(PHONE));
  await phone.getByRole('button', { name: 'Stuck in another game?' }).tap();
  await pick(phone, 'Choose a screenshot', picture);
  await expect(phone.getByRole('img', { name: 'Your screenshot' })).toBeVisible();
  expect(await entered(phone)).toBe(CROPPED);
  await expect(phone.getByRole('button', { name: 'Left: Goes on' })).toBeVisible();
  await expect(phone.getByRole('button', { name: 'Right: Goes on' })).toBeVisible();
  expect((await axe(phone).include('dialog').analyze()).violations).toEqual([]);

  await press(phone, 'Find a move');
  const safe = phone.locator('[data-mark=safe]');
  await expect(safe.first()).toBeVisible();
  const shown = await readBoard(phone);
  await phone.getByRole('button', { name: 'Send this position' }).tap();
  await expect(phone.getByRole('textbox', { name: 'in words' })).toHaveValue(/^Safe: row \d/);
  expect((await save(phone, 'Save picture')).subarray(1, 4).toString()).toBe('PNG');

  const link = await phone.getByRole('textbox', { name: 'Link' }).inputValue();
  const friend = await visit(await browser.newContext(), link);
  await expect(message(friend)).toContainText('This cell is safe');
  expect(await readBoard(friend)).toEqual(shown);
  await friend.reload();
  await expect(message(friend)).toContainText('This cell is safe');
});

test('a correction takes the cells that look the same along, and a corner mends the grid', async ({
  page,
}) => {
  await drop(page, await croppedPicture(page));
  await dialog(page).getByRole('gridcell').nth(8).click();
  await press(page, /^3$/);
  await expect(dialog(page)).toContainText('look the same changed too');
  expect((await entered(page)).match(/3/g).length).toBeGreaterThan(2);
  await press(page, 'Change only this one');
  expect(await entered(page)).toBe(`${CROPPED.slice(0, 8)}3${CROPPED.slice(9)}`);

  await press(page, 'Adjust the grid');
  const [top, bottom] = await Promise.all(
    ['Top right', 'Bottom right'].map((name) => page.getByRole('button', { name }).boundingBox()),
  );
  await page.getByRole('button', { name: 'Bottom right' }).hover();
  await page.mouse.down();
  await page.mouse.move(top.x + top.width / 2, top.y + top.height / 2 + (bottom.y - top.y) * 0.75);
  await page.mouse.up();
  await expect(page.getByLabel('Height')).toHaveValue('6');
  await press(page, 'Read again');
  await expect.poll(() => entered(page)).toBe(CROPPED.slice(0, 36));
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-mark=safe]').first()).toBeVisible();
});

test('a picture with no board leads to the editor, a huge one is refused, and the game stays', async ({
  page,
}) => {
  await startGame(page);
  await expect(cell(page, 0)).toHaveAttribute('data-state', 'open');
  const before = await readBoard(page);
  const words = await message(page).screenshot();
  await drop(page, words);
  await expect(dialog(page)).toContainText('No board was found');
  await close(page);

  const huge = Buffer.from(words);
  for (const offset of [16, 20]) huge.writeUInt32BE(8000, offset);
  await drop(page, huge);
  await expect(dialog(page)).toContainText('50 megapixels');
  await close(page);
  await drop(page, words.subarray(0, 40));
  await expect(dialog(page)).toContainText('cannot decode');
  await close(page);
  expect(await readBoard(page)).toEqual(before);
});

test('the hint of a game is sent with its position', async ({ page, browser }) => {
  await startGame(page, 'medium');
  await page.keyboard.press('h');
  await expect(message(page)).toContainText('Hint');
  await page.keyboard.press('h');
  await expect(page.locator('[data-mark=safe], [data-mark=mine]').first()).toBeVisible();
  await choose(page, 'Share');
  await press(page, 'Send this position');
  const link = await page.getByRole('textbox', { name: 'Link to the answer' }).inputValue();
  await expect(message(await visit(await browser.newContext(), link))).toContainText(
    /This cell is (safe|a mine)/,
  );
});

test.describe('the installed app', () => {
  test.use({ serviceWorkers: 'allow' });

  test('reads a picture that is shared with it, with no network', async ({ page, context }) => {
    const picture = await croppedPicture(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        'beforeend',
        '<form id="from-app" action="share" method="post" enctype="multipart/form-data"><input type="file" name="picture">',
      ),
    );
    await page.setInputFiles('[name=picture]', {
      name: 'a.png',
      mimeType: 'image/png',
      buffer: picture,
    });
    await page.locator('#from-app').evaluate((form) => form.submit());
    await expect(page.getByRole('img', { name: 'Your screenshot' })).toBeVisible();
    expect(await page.evaluate(() => caches.has('minewise-shared'))).toBe(false);
  });
});
