import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FOLDER = 'src/locales';

/** The sections that the component draws. The others are the page's. */
const COMPONENT = ['board', 'game', 'techniques', 'dialogs', 'advice', 'proofs'];

export const LOCALES = readdirSync(FOLDER).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);

function readSections(locale: string, names: string[]): Record<string, object> {
  const file = JSON.parse(readFileSync(`${FOLDER}/${locale}.json`, 'utf8'));
  return Object.fromEntries(names.map((name) => [name, file[name] ?? {}]));
}

/** Makes `en.json?learn` a module with that section alone, so that it loads with the code that draws it. */
export const messageSections = (): Plugin => ({
  name: 'message-sections',
  enforce: 'pre',
  load(id) {
    const [, locale, section] =
      /\/locales\/([\w-]+)\.json\?(?:import&)?(?!import$)(\w+)$/.exec(id) ?? [];
    if (!section) return;
    this.addWatchFile(id.replace(/\?.*/, ''));
    const messages = JSON.stringify(readSections(locale, [section])[section]);
    return { code: `export const ${section} = ${messages};`, moduleType: 'js' };
  },
});

/** For the package: leaves out the page's texts, and writes `minewise/locales/de` and its like. */
export const packagedLanguages = (): Plugin => ({
  name: 'packaged-languages',
  enforce: 'pre',
  load(id) {
    const locale = /\/locales\/([\w-]+)\.json$/.exec(id)?.[1];
    return locale && JSON.stringify(readSections(locale, ['about', ...COMPONENT]));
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
