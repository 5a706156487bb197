import { TYPE } from '@formatjs/icu-messageformat-parser';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { argumentsOf, elementsOf } from '../../scripts/messages/arguments.ts';
import { LOCALES } from '../../scripts/messages/vite-plugins.ts';

function read(locale) {
  const { about, ...sections } = JSON.parse(readFileSync(`src/locales/${locale}.json`, 'utf8'));
  const texts = Object.entries(sections).flatMap(([section, messages]) =>
    Object.entries(messages).map(([key, message]) => ({ section, key, message })),
  );
  return { ...about, texts };
}

const english = new Map(read('en').texts.map((text) => [text.key, text]));

/** The forms that a plural lacks. An exact case such as `=1` stands in for its count's form. */
function missingForms({ options }, tag) {
  const rules = new Intl.PluralRules(tag);
  // French has one more form, for millions, which no text here counts.
  const counts = Array.from({ length: 201 }, (_, count) => count);
  const forms = counts.filter((count) => !options[`=${count}`]).map((count) => rules.select(count));
  return [...new Set(forms)].filter((form) => !options[form]);
}

const pluralsOf = (message) => elementsOf(message).filter(({ type }) => type === TYPE.plural);

/** English has `one` or `=1` where a noun or verb agrees with the count. Elsewhere it only tests for 0. */
const agrees = (message, name) =>
  pluralsOf(message).some(({ value, options }) => value === name && options.one);

/** The arguments that are written out, and not only used to choose between words. */
const printed = (message) =>
  elementsOf(message)
    .filter(({ type }) => [TYPE.argument, TYPE.number, TYPE.date].includes(type))
    .map(({ value }) => value);

const casesOf = (message) =>
  elementsOf(message)
    .filter(({ type }) => type === TYPE.select)
    .flatMap(({ value, options }) => Object.keys(options).map((name) => `${value} ${name}`));

describe.each(LOCALES)('%s.json', (locale) => {
  const { tag, texts } = read(locale);

  /** The keys of the texts for which `fault` finds something, each with what it found. */
  const faults = (fault) =>
    texts.flatMap((text) => {
      const found = english.has(text.key) ? fault(text.message, english.get(text.key).message) : [];
      return found.length > 0 ? [`${text.key}: ${found}`] : [];
    });

  test('has each key once, in the section that English has it in', () => {
    expect(new Set(texts.map(({ key }) => key)).size).toBe(texts.length);
    expect(texts.filter(({ key, section }) => english.get(key)?.section !== section)).toEqual([]);
  });

  test('has no broken message', () => {
    const parseError = (message) => {
      try {
        return elementsOf(message).length > 0 ? [] : ['empty'];
      } catch (error) {
        return [error.message];
      }
    };
    expect(faults(parseError)).toEqual([]);
  });

  test('uses the arguments that English has, and no other', () => {
    const differing = (message, source) => {
      const [own, given] = [argumentsOf(message), argumentsOf(source)];
      return [
        ...Object.keys(own).filter((name) => !(name in given)),
        ...printed(source).filter((name) => !(name in own)),
        // A count can choose a plural only if the code passes it as a number.
        ...Object.keys(own).filter((name) => own[name] === 'number' && given[name] !== 'number'),
        ...casesOf(message).filter((one) => !casesOf(source).includes(one)),
      ];
    };
    expect(faults(differing)).toEqual([]);
  });

  test('has every plural form of its language', () => {
    const missing = (message, source) =>
      pluralsOf(message)
        .filter(({ value, options }) => {
          const hasForms = Object.keys(options).some((form) =>
            /^(zero|one|two|few|many)$/.test(form),
          );
          return hasForms || (agrees(source, value) && Object.keys(options).length === 1);
        })
        .flatMap((plural) => missingForms(plural, tag));
    expect(faults(missing)).toEqual([]);
  });

  test('has the first screen, and lists the other texts that fall back to English', () => {
    const own = new Set(texts.map(({ key }) => key));
    const missing = [...english.keys()].filter((key) => !own.has(key));
    if (missing.length > 0) console.warn(`${locale}.json lacks: ${missing.join(', ')}`);
    expect(missing).not.toContain('chooseGrade');
  });
});
