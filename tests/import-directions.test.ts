import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();
const [PATHS, CYCLE] = ['import-x/no-restricted-paths', 'import-x/no-cycle'];
const SYNTAX = 'no-restricted-syntax';

test.each([
  ['core/sample.ts', "import '../solver/index.ts';", [PATHS]],
  ['core/sample.ts', "import 'react';", [SYNTAX]],
  ['solver/sample.ts', "void import('../locales/languages.ts');", [PATHS]],
  ['machine/sample.ts', "export { bestMove } from '../solver/index.ts';", [SYNTAX]],
  [
    'machine/sample.ts',
    "import type { Hint } from '../solver/index.ts'; export type K = Hint;",
    [],
  ],
  ['ui/sample.ts', "import '../app/main.tsx';", [PATHS]],
  ['app/sample.ts', "import '../core/game.ts';", [PATHS]],
  ['app/sample.ts', "import '../../docs/developers/statechart.json';", [PATHS]],
  ['app/sample.ts', "import 'minewise/core';", []],
  ['app/storage/sample.ts', "import '../texts/index.ts';", [PATHS]],
  ['app/storage/sample.ts', "import 'react';", ['no-restricted-imports']],
  ['app/records/sample.ts', "import '../daily/open.ts';", [PATHS]],
  ['app/records/sample.ts', "import '../daily/index.ts';", []],
  ['core/errors.ts', "export { play } from './play.ts';", [CYCLE]],
])('in src/%s, `%s` breaks the rules %j', async (file, code, rules) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
