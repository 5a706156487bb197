import { expect, test } from '@playwright/test';
import { makeLink } from 'minewise/formats';
import { gameOf } from '../pictures.ts';
import { Desktop } from './desktop.ts';
import { Listener } from './listener.ts';

const BOARD = makeLink(gameOf('.... .... *..* ....'), { kind: 'board' });

let desktop;
test.beforeEach(() => (desktop = new Desktop()).open());
test.afterEach(() => desktop.close());

test('a win, hints, a loss, Records, a lesson and a new key, all by ear', async () => {
  const browser = test.info().project.name;
  const player = new Listener(desktop);

  /** Presses a key, and checks that each phrase is said exactly once, and in this order. */
  async function hear(key, ...phrases) {
    const said = await player.press(key, phrases.at(-1));
    const escaped = phrases.map((phrase) => phrase.replace(/[.?()]/g, '\\$&'));
    expect.soft(said.match(new RegExp(escaped.join('|'), 'g')), said).toEqual(phrases);
    return said;
  }
  /** What Orca now and then leaves out in Firefox, when two events come together. */
  const inChromium = (phrase) => (browser === 'chromium' ? [phrase] : []);

  await player.visit(browser, `${process.env.SITE_URL}#${BOARD}`, 'Minewise');
  // Control stops Orca reading the page.
  await player.press('Control_L');
  await player.pressUntil('Tab', 'Focus mode');

  await test.step('a win', async () => {
    await hear('Up', 'Edge of the board');
    await hear('space', 'Opened 8 cells', 'Flag every mine');
    await hear('Down', '1.', 'row 2');
    await hear('l', 'Here: 1', 'Below: covered');
    await hear('l', 'Here: 1', 'Below: covered');
    await hear('a', 'Nothing opened');
    await hear('Down', 'covered', 'row 3');
    await hear('f', 'Flagged, 1 left');
    await hear('Right', 'covered', 'column 2');
    await hear('space', 'Opened 1 cell. Here: 1');
    await hear('Left', 'flag', 'column 1');
    await hear('End', 'covered', 'column 4');
    // The store and the solver answer in either order.
    const result = await hear('f', 'You won', 'proved safe', 'Play again? Yes: Y; No: N');
    if (!result.includes('First win'))
      expect(await player.listen('…', 'First win')).toContain('First win');
  });

  await test.step('hints, a loss and its review', async () => {
    await hear('t', 'start here', 'Dig the marked cell');
    await hear('space', 'Opened 8 cells');
    await hear('h', 'Hint: look', 'Start with the 1 at row 2', 'Ask again');
    await hear('h', 'Safe: row 3', 'A (row 2', 'B (row 2', 'is safe (row 3');
    await hear('shift+Down', 'covered', 'row 3');
    await hear('space', 'You lost', 'that cell was a mine', 'Play again?');
    await hear('v', 'Move 2 of 2', 'Avoidable', 'Dig: row 3, column 1', 'Show the answer: A');
    await hear('a', 'Mine: row 3, column 1', 'Next step: right bracket');
    await hear('period', 'Step 1 of');
    await hear('Left', ...inChromium('Move 1 of 2'), '1 mistake');
    await hear('Right', ...inChromium('Move 2 of 2'), 'Avoidable');
    await hear('Right', ...inChromium('Final board'), '1 mistake');
    await hear('Escape', 'Play again?');
    await hear('y', 'Tab to a grade');
  });

  await test.step('Records', async () => {
    await player.pressUntil('Tab', 'Records');
    await hear('Return', ...inChromium('Records'), 'Close push button');
    await hear('Tab', 'Size and rules');
    await hear('Escape', 'Minesweeper');
  });

  await test.step('the first lesson', async () => {
    await player.pressUntil('Tab', 'Learn');
    await hear('Return', 'Ten puzzles');
    await player.pressUntil('Tab', 'First steps');
    await hear('Return', 'Focus mode', 'A number counts the mines');
    await hear('Tab', 'Next');
    await hear('Return', 'Focus mode', 'so flag it', 'clue (row');
    await hear('End', 'column 4');
    await hear('Down', 'covered, highlighted');
    await hear('f', 'That is the mine');
    await hear('Escape', 'Ten puzzles');
    // In Chromium, Orca is often silent here: see docs/players/accessibility.md.
    await player.press('Escape');
  });

  await test.step('a new key', async () => {
    await player.pressUntil('Tab', 'Junior');
    await hear('Return', 'Focus mode', 'Dig anywhere');
    await hear('shift+Tab', 'Menu');
    await hear('Return', ...inChromium('Menu'), 'Settings');
    await hear('Return', ...inChromium('Settings'), 'Close push button');
    await player.pressUntil('Tab', 'Flag F');
    await hear('Return', 'Flag: Press a key');
    await hear('x', 'X is now “Flag”');
    await hear('Escape', 'Focus mode');
    await hear('x', 'Flagged, 9 left');
  });
});
