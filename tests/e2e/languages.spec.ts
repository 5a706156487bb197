import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectState, lose, message, root, startGame } from './support/player.ts';

const read = (locale) => JSON.parse(readFileSync(`src/locales/${locale}.json`, 'utf8'));

const ACCENTED = 'áƀçđéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýž';

/** Accents every letter and makes each word 40 % longer, so that an ASCII word has not been translated. */
function pseudo(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) {
      element.value = element.value.replace(/[a-z]+/gi, (word) =>
        [...(word + word).toLowerCase().slice(0, Math.round(word.length * 1.4))]
          .map((letter) => ACCENTED[letter.charCodeAt(0) - 97])
          .join(''),
      );
    }
    for (const { value } of Object.values(element.options ?? {})) pseudo(value);
  }
  return elements;
}

/** Serves the pseudo-language in place of German. */
async function servePseudo(page) {
  const { about: _, ...sections } = read('en');
  const texts = {};
  for (const messages of Object.values(sections)) {
    for (const [key, text] of Object.entries(messages)) {
      const elements = pseudo(parse(text, { ignoreTag: true }));
      texts[key] = printAST(elements);
      // The built page takes its texts ready parsed.
      messages[key] = JSON.stringify(elements);
    }
  }
  const body = `export default ${JSON.stringify({ about: read('de').about, ...sections })}`;
  await page.route(/languages\/de-[\w-]+\.js$/, (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );
  return texts;
}

/** Dates, which the browser words, and names that are the same in every language. */
const NAMES =
  /\d+\. \w+\.?,|Minewise|Deutsch|Esc|Enter|Home|End|Pg(Up|Dn)|Ctrl|Shift|3BV|IOE|ThrP|https?:\S+/g;

/** The visible texts that are bare English, and those that are cut off. */
const faultsOn = (page) =>
  page.evaluate((names) => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const faults = [];
    while (walker.nextNode()) {
      const { data: text, parentElement: element } = walker.currentNode;
      const isShown = element.checkVisibility({ visibilityProperty: true }) && text.trim();
      if (
        !isShown ||
        element.closest('.mw-unseen, .mw-cell, svg, [lang=en], .mw-outcome .mw-question')
      )
        continue;
      if (/[a-z]{3}/i.test(text.replace(new RegExp(names, 'g'), ''))) faults.push(`bare: ${text}`);

      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const { left, right } = range.getBoundingClientRect();
      for (let box = element; box; box = box.parentElement) {
        const style = getComputedStyle(box);
        // The key moments of a review scroll sideways on a phone.
        if (box.matches('.mw-moments ol')) break;
        if (style.clipPath !== 'none') break;
        const isLimit = box.matches('button, html') || style.overflowX !== 'visible';
        const edges = box.getBoundingClientRect();
        if (isLimit && (left < edges.left - 1 || right > edges.right + 1))
          faults.push(`cut: ${text}`);
        if (isLimit && !box.matches('button')) break;
      }
    }
    return faults;
  }, NAMES.source);

for (const viewport of [
  { width: 320, height: 640 },
  { width: 1280, height: 800 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    const isPhone = viewport.width < 500;
    test.use({ viewport, locale: 'de-AT', hasTouch: isPhone, isMobile: isPhone });

    test('no screen has a bare or a clipped text in a language 40 % longer', async ({ page }) => {
      const t = await servePseudo(page);
      const faults = [];
      const check = async (screen, sign) => {
        await expect(page.locator(sign).first()).toBeVisible();
        faults.push(...(await faultsOn(page)).map((fault) => `${screen}: ${fault}`));
      };
      const fromMenu = async (key, sign) => {
        await page.locator('[data-control=menu]').click();
        await page.getByRole('dialog').getByRole('button', { name: t[key] }).first().click();
        await check(key, sign);
        await page.keyboard.press('Escape');
      };

      const game = await startGame(page);
      await check('play', '[data-control=hint]');
      for (const key of ['h', 'h']) await page.keyboard.press(key);
      await check('hint', '.mw-advice');
      await lose(page, game);
      await check('result', '[data-judged] .mw-answers');
      await page.keyboard.press('v');
      await check('review', '.mw-moments');
      await page.keyboard.press('Escape');
      await page.keyboard.press('?');
      await check('help', '.mw-rules');
      await page.keyboard.press('Escape');
      await page.locator('[data-control=menu]').click();
      await check('menu', '.mw-items');
      await page.keyboard.press('Escape');
      await fromMenu('settings', '.mw-settings .mw-choice');
      for (const key of ['records', 'share', 'openFile', 'backup'])
        await fromMenu(key, '.page-dialog');
      await page.keyboard.press('y');
      await check('home', '.mw-tile');
      await page.keyboard.press('c');
      await check('sizes', '.mw-fields');
      await page.keyboard.press('Escape');
      await fromMenu('position', 'dialog[open] [role=grid]');
      await page.keyboard.press('l');
      await check('learn', '.learn-lesson');
      await page.keyboard.press('Enter');
      await check('lesson', '.learn-exercise');
      expect(faults).toEqual([]);
    });
  });
}

test.describe('in Arabic', () => {
  test.use({ locale: 'ar-EG', viewport: { width: 640, height: 480 } });

  test('the page runs from the right, the board does not, and only Arabic is fetched', async ({
    page,
  }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(/languages\/([a-z]+)-/.exec(request.url())?.[1]));
    await startGame(page, 'senior');
    await expect(root(page)).toHaveAttribute('dir', 'rtl');
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    const cursor = () => page.locator('[data-cursor]').boundingBox();
    const before = await cursor();
    await page.keyboard.press('ArrowRight');
    expect((await cursor()).x).toBeGreaterThan(before.x);
    for (const key of ['h', 'h']) await page.keyboard.press(key);
    await expect(message(page).locator('.mw-advice')).toBeVisible();
    expect(await page.locator('body').textContent()).not.toMatch(/[٠-٩]/);
    await page.keyboard.press('Escape');
    await expectState(page, 'confirmRestart');
    expect(fetched.filter(Boolean)).toEqual(['ar']);
  });
});
