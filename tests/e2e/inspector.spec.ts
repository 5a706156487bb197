import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gameMachine } from 'minewise/machine';
import { axe } from './support/axe.ts';
import { expectState, lose, startGame } from './support/player.ts';

const view = (page) => page.locator('[data-part=inspector]');
const lit = (page) =>
  view(page)
    .locator('[data-active]')
    .evaluateAll((states) => [...new Set(states.map(({ dataset }) => dataset.node))].join(' '));
const expectLit = (page, paths) => expect.poll(() => lit(page)).toBe(paths);

async function openView(page) {
  await page.goto('./?inspect');
  await expectLit(page, 'gradeSelect');
}

async function openViewFromMenu(page) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Statechart' }).click();
  await expectLit(page, 'playing playing.running playing.running.idle');
}

/** Serves a stand-in for Stately's page on loopback, and sends the game's window there instead. */
async function fakeVisualizer(page) {
  const script = `window.got = []; onmessage = ({ data }) => got.push(data);
    opener.postMessage({ type: '@statelyai.connected' }, '*');`;
  const server = createServer((_, response) => {
    response.setHeader('content-type', 'text/html').end(`<script>${script}</script>`);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  page.on('close', () => server.close());
  await page.addInitScript((standIn) => {
    const open = window.open;
    window.open = (address, ...rest) => {
      window.askedFor = address;
      return open(standIn, ...rest);
    };
  }, `http://127.0.0.1:${server.address().port}/`);
}

test('the chart lights the active state and lists the events, with no network', async ({
  page,
  context,
  baseURL,
}) => {
  const elsewhere = [];
  context.on('request', (request) => request.url().startsWith(baseURL) || elsewhere.push(request));
  await openView(page);
  await context.setOffline(true);

  await page.keyboard.press('s');
  await expectLit(page, 'playing playing.ready');
  await view(page).locator('[data-node="playing.ready"]').click();
  for (const key of ['Space', 'ArrowRight', 'ArrowRight', 'p']) await page.keyboard.press(key);
  await expectLit(page, 'playing playing.paused playing.paused.onRequest');
  await expect(view(page).getByRole('listitem')).toHaveText([
    /^game.pause\s*playing.paused.onRequest$/,
    /^cursor.move right ×2/,
    /^cell.play dig/,
    /^game.new/,
    /^init/,
  ]);
  expect(elsewhere).toEqual([]);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1440, height: 900 },
]) {
  test(`at ${viewport.width} px the lifecycle and the active state's detail show together`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await startGame(page);
    await openViewFromMenu(page);
    for (const path of [
      'gradeSelect',
      'won',
      'lost',
      'confirmRestart',
      'closed',
      'playing.running',
    ]) {
      await expect(page.locator(`[data-node="${path}"]`).first()).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test('choosing an event shows the chart and context as they were, and changes no game', async ({
  page,
}) => {
  await openView(page);
  for (const key of ['j', 'Space', 'p']) await page.keyboard.press(key);
  await view(page)
    .getByRole('button', { name: /^game.new/ })
    .click();
  await expectLit(page, 'playing playing.ready');
  await expect(view(page).locator('pre')).toContainText(/status: ready/);
  await expect(view(page).locator('pre')).toContainText('seed: (withheld)');
  await expect(page.locator('.mw-resume')).toBeVisible();
  await view(page).getByRole('button', { name: 'Back to now' }).click();
  await expectLit(page, 'playing playing.paused playing.paused.onRequest');
});

test('autosave has a chart too, and its game’s mines are withheld', async ({ page }) => {
  await openView(page);
  for (const key of ['j', 'Space']) await page.keyboard.press(key);
  await view(page).getByRole('button', { name: 'Autosave' }).click();
  await expect(view(page).locator('.inspector-present')).toContainText('board.tracking');
  await expect(view(page).locator('pre')).toContainText('mines: (list of 10)');
});

test('the view is fetched only when opened, joins a game and leaves it running', async ({
  page,
}) => {
  const fetched = [];
  page.on('response', (response) => fetched.push(response.text().catch(() => '')));
  const hasView = async () => (await Promise.all(fetched)).join().includes('inspector-chart');
  await startGame(page, 'senior');
  expect(await hasView()).toBe(false);
  await openViewFromMenu(page);
  expect(await hasView()).toBe(true);

  await page.getByRole('button', { name: 'Close the statechart' }).click();
  await expect(view(page)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expectState(page, 'confirmRestart');
});

test('every state is drawn, and no text touches another or leaves its box', async ({ page }) => {
  await openView(page);
  const pathsIn = ({ states }) =>
    Object.values(states).flatMap((state) => [state.path.join('.'), ...pathsIn(state)]);
  const drawn = await page
    .locator('[data-node]')
    .evaluateAll((states) => states.map(({ dataset }) => dataset.node));
  expect(new Set(drawn)).toEqual(new Set(pathsIn(gameMachine.root)));

  const faults = await page.locator('.inspector-chart').evaluate((chart) => {
    // A text's box includes its leading, which neighbouring lines share.
    const inkOf = (text) => {
      const { left, right, top, bottom, height } = text.getBoundingClientRect();
      return { left, right, top: top + height / 8, bottom: bottom - height / 8 };
    };
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const holds = (a, b) =>
      a.left <= b.left && b.right <= a.right && a.top <= b.top && b.bottom <= a.bottom;
    const texts = [...chart.querySelectorAll('text')];
    const frames = [...chart.querySelectorAll('rect')];
    return texts.flatMap((text) => {
      const ink = inkOf(text);
      const touched = texts.filter((other) => other !== text && meet(ink, inkOf(other)));
      const crossed = frames.filter((frame) => {
        const box = frame.getBoundingClientRect();
        return frame.parentNode.contains(text) ? !holds(box, ink) : meet(box, ink);
      });
      return touched.length + crossed.length > 0 ? [text.textContent] : [];
    });
  });
  expect(faults).toEqual([]);
});

for (const [width, height, colorScheme, locale] of [
  [1280, 800, 'light', 'en-GB'],
  [640, 480, 'dark', 'en-GB'],
  [390, 760, 'dark', 'zh-CN'],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, colorScheme, locale });

    test('the board and the active state are both in sight, and accessible', async ({ page }) => {
      await openView(page);
      await page.keyboard.press('j');
      await page.keyboard.press('p');
      await expect(page.locator('[data-node="playing.paused.onRequest"]')).toBeInViewport({
        ratio: 0.99,
      });
      await page.keyboard.press('p');
      await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.99 });
      await expect(view(page).getByRole('heading').first()).toHaveText(
        locale === 'zh-CN' ? '状态图' : 'Statechart',
      );
      const audit = await axe(page).include('[data-part=inspector]').analyze();
      expect(audit.violations).toEqual([]);
    });
  });
}

test("Stately's visualizer gets the game when asked for, and never its mines", async ({ page }) => {
  await fakeVisualizer(page);
  const game = await startGame(page, 'senior');
  await openViewFromMenu(page);
  expect(await page.evaluate(() => window.askedFor)).toBeUndefined();

  const [visualizer] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('button', { name: 'Open in Stately' }).click(),
  ]);
  expect(await page.evaluate(() => window.askedFor)).toBe('https://stately.ai/inspect');
  const got = () => visualizer.evaluate(() => window.got ?? []);
  const expectLastState = (value) =>
    expect
      .poll(async () => (await got()).findLast(({ snapshot }) => snapshot?.value)?.snapshot.value)
      .toEqual(value);
  await expectLastState({ playing: { running: 'idle' } });
  const { states } = JSON.parse((await got())[0].definition);
  expect(Object.keys(states).sort()).toEqual(Object.keys(gameMachine.states).sort());
  expect(states.lost.description).toContain('A mine was dug.');

  await page.locator('[data-cursor]').focus();
  await lose(page, game);
  await expectLastState('confirmRestart');
  const messages = await got();
  expect(messages.map(({ event }) => event?.type)).toContain('cell.play');
  const sent = messages.map(({ definition, ...message }) => JSON.stringify(message)).join();
  expect(sent).toContain('"mines":"(list of 96)"');
  expect(sent).not.toMatch(/\[|"seed":\d/);

  await visualizer.reload();
  await expectLastState('confirmRestart');
  expect((await got())[0].type).toBe('@xstate.actor');
});

test('a blocked window is explained', async ({ page }) => {
  await page.addInitScript(() => (window.open = () => null));
  await openView(page);
  await page.getByRole('button', { name: 'Open in Stately' }).click();
  await expect(view(page).getByRole('alert')).toContainText('Allow pop-ups');
});
