import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['core', "import '../solver/index.ts';", false],
  ['core', "import 'react';", false],
  ['solver', "void import('../ui/index.ts');", false],
  ['machine', "export { bestMove } from '../solver/index.ts';", false],
  ['machine', "import type { Hint } from '../solver/answers.ts'; export type Kept = Hint;", true],
  ['ui', "import '../app/Page.tsx';", false],
  ['app', "import '../core/game.ts';", false],
  ['app', "import 'minewise/core';", true],
])('in src/%s, ESLint takes `%s` as allowed: %s', async (folder, code, allowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/sample.ts` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['no-restricted-syntax']);
});
