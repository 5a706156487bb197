import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The types whose fields a host writes or calls. */
const SHAPES = [
  'MinesweeperProps',
  'MinesweeperActions',
  'GameDialogProps',
  'HostCommand',
  'Keymap',
  'Attempt',
];

function publicNames() {
  const entries = Object.entries(readJson('package.json').exports)
    .filter(([, { types }]) => /types\/\w+\/.+\.d\.ts$/.test(types))
    .map(([path, { types }]) => ({
      name: path.replace('.', 'minewise'),
      source: types.replace('./lib/types', 'src').replace('.d.ts', '.ts'),
    }));
  const { options } = ts.parseJsonConfigFileContent(readJson('tsconfig.json'), ts.sys, '.');
  const sources = entries.map(({ source }) => source);
  const program = ts.createProgram(sources, options);
  const checker = program.getTypeChecker();

  const isOurs = (field) =>
    !field.declarations?.[0].getSourceFile().fileName.includes('node_modules');
  const fieldsOf = (shape) =>
    checker
      .getDeclaredTypeOfSymbol(shape)
      .getProperties()
      .filter(isOurs)
      .map(
        ({ name, flags }) => `${shape.name}.${name}${flags & ts.SymbolFlags.Optional ? '?' : ''}`,
      );

  return entries.flatMap(({ name: entry, source }) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)))
      .flatMap((exported) => {
        const isAlias = exported.flags & ts.SymbolFlags.Alias;
        const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
        const kind = symbol.flags & ts.SymbolFlags.Value ? 'value' : 'type';
        const fields = SHAPES.includes(exported.name) ? fieldsOf(symbol) : [];
        return [`${kind} ${exported.name}`, ...fields.map((field) => `field ${field}`)];
      })
      .sort()
      .map((line) => `${entry} ${line}\n`),
  );
}

// `npx vitest run tests/package -u` rewrites the list. A name that the manual showed needs a line in CHANGELOG.md.
test('the exported names and the props change only on purpose', async () => {
  await expect(publicNames().join('')).toMatchFileSnapshot('public-names.txt');
});
