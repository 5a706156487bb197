import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';

const FOLDER = 'src/locales';

/** The sections that the component draws. The others are the page's. */
const COMPONENT = ['board', 'game', 'techniques', 'dialogs', 'advice', 'proofs'];

export const LOCALES = readdirSync(FOLDER).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);

type Sections = Record<string, Record<string, string>>;

const readFile = (locale: string): Sections =>
  JSON.parse(readFileSync(`${FOLDER}/${locale}.json`, 'utf8'));

function readSections(locale: string, names: string[]): Sections {
  const file = readFile(locale);
  return Object.fromEntries(names.map((name) => [name, file[name] ?? {}]));
}

/** The language and the section that an id such as `…/locales/en.json?learn` asks for. */
function requestOf(id: string): { locale?: string; section?: string } {
  const [, locale, section] = /\/locales\/([\w-]+)\.json(?:\?(?:import&?)?(\w*))?$/.exec(id) ?? [];
  return { locale, section };
}

const sectionModule = (name: string, messages: object = {}) =>
  ({ code: `export const ${name} = ${JSON.stringify(messages)};`, moduleType: 'js' }) as const;

/** Makes `en.json?learn` a module with that section alone, so that it loads with the code that draws it. */
export const messageSections = (): Plugin => ({
  name: 'message-sections',
  enforce: 'pre',
  load(id) {
    const { locale, section } = requestOf(id);
    if (!locale || !section) return;
    this.addWatchFile(id.replace(/\?.*/, ''));
    return sectionModule(section, readFile(locale)[section]);
  },
});

const PARSER = '@formatjs/icu-messageformat-parser';

/**
 * For the built page, whose texts are all known: parses them now, and writes each as the JSON of its
 * syntax tree. `JSON.parse` then takes the place of the ICU parser, which is 8 kB of the first load.
 */
export const parsedMessages = (): Plugin => ({
  name: 'parsed-messages',
  enforce: 'pre',
  apply: 'build',
  resolveId: (id) => (id === PARSER ? `\0${PARSER}` : undefined),
  load(id) {
    if (id === `\0${PARSER}`)
      return `export * from '${PARSER}/no-parser.js'; export const parse = (json) => JSON.parse(json || '[]');`;
    const { locale, section } = requestOf(id);
    if (!locale || section === 'about') return;
    const { about, ...sections } = readFile(locale);
    for (const messages of Object.values(sections)) {
      for (const [key, text] of Object.entries(messages))
        messages[key] = JSON.stringify(parse(text, { ignoreTag: true }));
    }
    return section
      ? sectionModule(section, sections[section])
      : JSON.stringify({ about, ...sections });
  },
});

/** For the package: leaves out the page's texts, and writes `minewise/locales/de` and its like. */
export const packagedLanguages = (): Plugin => ({
  name: 'packaged-languages',
  enforce: 'pre',
  load(id) {
    const { locale, section } = requestOf(id);
    if (locale && !section) return JSON.stringify(readSections(locale, ['about', ...COMPONENT]));
  },
  generateBundle() {
    const emit = (fileName: string, source: string): string =>
      this.emitFile({ type: 'asset', fileName, source });
    for (const locale of LOCALES) {
      const { about, ...sections } = readSections(locale, ['about', ...COMPONENT]);
      const language = { ...about, messages: Object.assign({}, ...Object.values(sections)) };
      emit(`languages/${locale}.js`, `export default ${JSON.stringify(language, null, 2)};\n`);
    }
    emit(
      'types/language.d.ts',
      "declare const language: import('./locales/languages.js').Language;\nexport default language;\n",
    );
  },
});
