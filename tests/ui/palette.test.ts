import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const read = (name) => readFileSync(`src/${name}.css`, 'utf8');
const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

/** WCAG 2 contrast. */
function contrast(...pair) {
  const [dark, light] = pair
    .map((colour) => {
      const [r, g, b] = colour.map((part) =>
        part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** The first value of a custom property in a style sheet, in one theme. */
function colourIn(css, theme, name) {
  const [, value] = css.match(new RegExp(`--(?:mw-${name}:|minewise-${name},)([^;]+)`));
  const colours = value.match(/#\w{6}/g);
  if (colours) return channels(colours.at(theme === 'light' ? 0 : -1));
  return colourIn(css, theme, value.match(/var\(--mw-([\w-]+)/)[1]);
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `digit-${digit}`);

const EVERY_SKIN = [
  ...DIGITS.map((digit) => [digit, 'open', 4.5]),
  ['symbol', 'open', 4.5],
  ['cursor', 'covered', 3],
  ['cursor', 'open', 3],
  ['cursor', 'cursor-halo', 3],
  // Hints and odds.
  ['clue', 'open', 3],
  ['safe', 'covered', 3],
  ['blast', 'covered', 3],
  ['on-mark', 'safe', 4.5],
  ['on-mark', 'blast', 4.5],
  ['on-covered', 'covered', 4.5],
];

/** What tells a covered cell from an open one, and what a flag stands on, differ by skin. */
const SKINS = {
  classic: [
    ['covered', 'open', 9],
    ['flag', 'open', 4.5],
    ['symbol', 'blast', 4.5],
  ],
  modern: [
    ['rim', 'open', 3],
    ['flag', 'covered', 3],
  ],
  bevel: [
    ['light', 'shadow', 4.5],
    ['flag', 'covered', 3],
  ],
};

describe.each(['light', 'dark'])('in the %s theme', (theme) => {
  const page = (name) => colourIn(read('ui/kit/theme'), theme, name);

  test.each([
    ['edge', 'page', 3],
    ...['text', 'muted', 'danger', 'good', 'gold'].flatMap((ink) => [
      [ink, 'page', 4.5],
      [ink, 'surface', 4.5],
    ]),
    ...['text', 'muted', 'good'].map((ink) => [ink, 'good-tint', 4.5]),
    ...['text', 'muted', 'gold'].map((ink) => [ink, 'gold-tint', 4.5]),
  ])('%s on %s reaches %d:1', (ink, ground, least) => {
    expect(contrast(page(ink), page(ground))).toBeGreaterThanOrEqual(least);
  });

  describe.each(Object.keys(SKINS))('the %s skin', (skin) => {
    const css = read(`board/styles/skins/${skin}`);
    const colour = (name) => colourIn(css, theme, name);

    test.each([...EVERY_SKIN, ...SKINS[skin]])('%s on %s reaches %d:1', (ink, ground, least) => {
      expect(contrast(colour(ink), colour(ground))).toBeGreaterThanOrEqual(least);
    });

    test('the odds reach 4.5:1 on the tint of a certain mine', () => {
      const [tint] = read('board/styles/marks').match(/#\w{8}/);
      const alpha = parseInt(tint.slice(7), 16) / 255;
      const tinted = colour('covered').map(
        (part, index) => part * (1 - alpha) + channels(tint)[index] * alpha,
      );
      expect(contrast(colour('on-covered'), tinted)).toBeGreaterThanOrEqual(4.5);
    });
  });
});
