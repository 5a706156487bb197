import { matchLocale } from 'minewise';
import { expect, test } from 'vitest';

test.each([
  [['pt-BR'], 'pt-BR'],
  [['pt-PT'], 'pt-BR'],
  [['de-AT'], 'de'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh'],
  [['zh'], 'zh'],
  [['nl', 'fr-CA', 'en'], 'fr'],
  [['en-US@posix'], 'en'],
  [[], 'en'],
])('a browser with %j gets %s', (tags, locale) => {
  expect(matchLocale(tags)).toBe(locale);
});
