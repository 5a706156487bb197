// Writes the types by which TypeScript checks every text's key and arguments against en.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { argumentsOf } from './arguments.ts';

const FOLDER = 'src/locales';
const NOTICE = '// Written by `npm run typecheck` from en.json.';

const {
  about: _,
  ...sections
}: Record<string, Record<string, string>> = JSON.parse(readFileSync(`${FOLDER}/en.json`, 'utf8'));

const keys = Object.entries(sections).map(
  ([name, messages]) => `  ${name}: '${Object.keys(messages).join("' | '")}';`,
);
const values = Object.values(sections)
  .flatMap((messages) => Object.entries(messages))
  .flatMap(([key, message]) => {
    const fields = Object.entries(argumentsOf(message)).map(([name, type]) => `${name}: ${type}`);
    return fields.length > 0 ? [`  '${key}': { ${fields.join('; ')} };`] : [];
  });
const modules = Object.keys(sections).map(
  (name) => `declare module '*/en.json?${name}' {
  export const ${name}: Record<import('./keys.generated.ts').Sections['${name}'], string>;
}`,
);

const write = (file: string, ...lines: string[]): void =>
  writeFileSync(`${FOLDER}/${file}`, `${[NOTICE, ...lines].join('\n')}\n`);

write(
  'keys.generated.ts',
  ...['export interface Sections {', ...keys, '}'],
  ...['export interface Values {', ...values, '}'],
);
write('sections.generated.d.ts', ...modules);
