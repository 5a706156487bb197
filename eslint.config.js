// ESLint 9 reads only this file; the rules themselves are in .eslintrc.cjs.
import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import config from './.eslintrc.cjs';

const baseDirectory = import.meta.dirname;
const compat = new FlatCompat({ baseDirectory, recommendedConfig: js.configs.recommended });

export default [{ ignores: ['**/dist', 'lib', 'test-results'] }, ...compat.config(config)];
