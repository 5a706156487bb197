/* eslint-disable @typescript-eslint/no-require-imports -- this file is CommonJS */
const { readdirSync } = require('node:fs');

/** What each folder of src/ may import, besides its own files. */
const layers = {
  core: { folders: [], packages: [] },
  locales: { folders: ['core'], packages: ['intl-messageformat'] },
  solver: { folders: ['core'], packages: [] },
  screenshot: { folders: ['core'], packages: [] },
  formats: { folders: ['core'], packages: ['valibot', '@exodus', '@noble', '@streamparser'] },
  worker: { folders: ['core', 'solver'], packages: ['comlink'] },
  machine: { folders: ['core', 'worker'], typesOf: ['solver'], packages: ['xstate'] },
  board: { folders: ['core', 'locales'], packages: ['react'] },
  explain: { folders: ['core', 'locales', 'board', 'solver'], packages: ['react'] },
  ui: {
    folders: ['core', 'locales', 'board', 'explain', 'machine'],
    typesOf: ['solver'],
    packages: ['react', 'react-dom', 'xstate', '@xstate'],
  },
  // Besides these, the page imports the package's public names. It drives the game through those alone.
  app: {
    folders: [
      'ui/kit',
      'board',
      'formats/puzzle-link.ts',
      'locales',
      'explain',
      'solver',
      'worker',
    ],
  },
};

const folderZones = Object.entries(layers).map(([name, { folders, typesOf = [] }]) => ({
  target: `src/${name}`,
  from: 'src',
  except: [name, ...folders, ...typesOf],
  message: `src/${name} may not import this folder: see docs/developers/architecture.md.`,
}));

const repositoryZone = {
  target: 'src',
  from: '.',
  // Once the library is built, the name `minewise` resolves to lib/.
  except: ['src', 'node_modules', 'lib'],
  message: 'src may import only itself and packages.',
};

/** Inside src/ui: kit, then game, then the features, which never import each other, then parts. */
const uiZones = [
  { target: 'src/ui/kit', from: 'src/ui', except: ['kit'] },
  { target: 'src/ui/kit', from: 'src/machine' },
  { target: 'src/ui/game', from: 'src/ui', except: ['kit', 'game'] },
  ...readdirSync(`${__dirname}/src/ui/features`).map((name) => ({
    target: `src/ui/features/${name}`,
    from: 'src/ui',
    except: ['kit', 'game', `features/${name}`],
  })),
].map((zone) => ({ ...zone, message: 'See “Folders” in docs/developers/architecture.md.' }));

const features = ['backup', 'daily', 'editor', 'inspector', 'learn', 'records', 'sharing'];

const pageZones = [
  { target: 'src/app/storage', from: 'src/app', except: ['load-chunk.ts', 'storage'] },
  { target: 'src/app/autosave', from: 'src/app', except: ['autosave', 'load-chunk.ts', 'storage'] },
  ...features.map((name) => ({
    target: `src/app/${name}`,
    from: 'src/app',
    except: [name, 'components', 'daily-link.ts', 'load-chunk.ts', 'storage', 'texts'],
  })),
].map((zone) => ({ ...zone, message: 'See docs/developers/page.md.' }));

/** Selectors rather than `no-restricted-imports`, which does not see `import()`. */
function importRules(name, { typesOf = [], packages }) {
  const anyImport =
    ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)';
  const slash = '\\x2f';
  const rules = typesOf.map((other) => ({
    selector: `${anyImport}[source.value=/^(\\.\\.${slash})+${other}${slash}/][importKind!="type"]`,
    message: `src/${name} may import only types from src/${other}: see docs/developers/architecture.md.`,
  }));
  if (packages) {
    const allowed = ['\\.\\.?', ...packages].join('|');
    rules.push({
      selector: `${anyImport}[source][source.value!=/^(${allowed})(${slash}|$)/]`,
      message: `src/${name} may not import this package: see docs/developers/architecture.md.`,
    });
  }
  return {
    files: [`src/${name}/**/*.{ts,tsx}`],
    rules: { 'no-restricted-syntax': ['error', ...rules] },
  };
}

module.exports = {
  root: true,
  env: { browser: true, node: true, es2023: true },
  parser: '@typescript-eslint/parser',
  parserOptions: { sourceType: 'module' },
  plugins: ['react-hooks', 'import-x'],
  settings: {
    'import-x/extensions': ['.ts', '.tsx'],
    'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
  },
  extends: ['eslint:recommended', 'plugin:@typescript-eslint/strict'],
  rules: {
    eqeqeq: 'error',
    '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
  },
  overrides: [
    {
      files: ['*.tsx', 'src/{board,ui,app}/**/*.ts'],
      extends: ['plugin:jsx-a11y/recommended'],
      rules: {
        'react-hooks/rules-of-hooks': 'error',
        'react-hooks/exhaustive-deps': 'error',
        'jsx-a11y/no-autofocus': ['error', { ignoreNonDOM: true }],
      },
    },
    {
      files: ['src/**/*.{ts,tsx}'],
      rules: {
        '@typescript-eslint/explicit-module-boundary-types': 'error',
        'import-x/no-cycle': ['error', { ignoreExternal: true }],
        'import-x/no-restricted-paths': [
          'error',
          { zones: [...folderZones, ...uiZones, ...pageZones, repositoryZone] },
        ],
      },
    },
    {
      files: ['src/{core,solver,screenshot,machine}/**/*.ts'],
      rules: {
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: 'Take a seed.' },
          { object: 'Date', property: 'now', message: 'Take a timestamp.' },
        ],
        'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'performance'],
      },
    },
    {
      // XState infers the types of a machine and its setup, which are too long to write out.
      files: ['src/app/machine/{setup,actors,machine}.ts', 'src/app/jobs.ts'],
      rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
    },
    {
      files: ['src/app/storage/**'],
      rules: { 'no-restricted-imports': ['error', 'react', 'react-dom', '@xstate/react'] },
    },
    ...Object.entries(layers).map(([name, layer]) => importRules(name, layer)),
  ],
};
