import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const DOCS = readdirSync('docs', { recursive: true, encoding: 'utf8' }).map(
  (file) => `docs/${file}`,
);
const PAGES = ['README.md', 'README.zh.md', 'CHANGELOG.md', ...DOCS].filter((file) =>
  file.endsWith('.md'),
);
const FENCE = /^```([jt]sx?)\n([^]*?)^```$/gm;

/** Writes each code example of the manual as a module, named after its page and line. */
export function writeDocExamples(folder: string): number {
  mkdirSync(folder, { recursive: true });
  const examples = PAGES.flatMap((page) => {
    const text = readFileSync(page, 'utf8');
    return [...text.matchAll(FENCE)].map(({ 1: language, 2: code, index }) => {
      const line = text.slice(0, index).split('\n').length;
      return { name: `${basename(page, '.md')}-line-${line}.${language.replace('j', 't')}`, code };
    });
  });
  if (examples.length === 0) throw new Error(`No code example was found in ${PAGES.join(', ')}.`);
  for (const { name, code } of examples) writeFileSync(join(folder, name), `${code}export {};\n`);
  return examples.length;
}
