import { basename } from 'node:path';
import type { Plugin } from 'postcss';
import nesting from 'postcss-nesting';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { messageSections, packagedLanguages } from './scripts/messages/vite-plugins.ts';

/**
 * What hosts install. The one function of `@exodus/bytes` that is used is bundled instead, because
 * Jest picks a build of that package which throws on import in jsdom.
 */
const packages = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
/** Each entry's name and source, from package.json: lib/types/core/index.d.ts is src/core/index.ts. */
const entries = Object.values(manifest.exports)
  .filter((target) => typeof target === 'object')
  .filter((target) => target.default.endsWith('.js') && !target.default.includes('*'))
  .map(({ types, default: file }) => [
    basename(file, '.js'),
    types.replace('./lib/types', 'src').replace('.d.ts', '.ts'),
  ]);
const REACT = /^(react|react-dom|@xstate\/react)(\/|$)/;

/**
 * Puts each rule that uses `light-dark()` inside `@supports`. Otherwise Lightning CSS, in a host's
 * build, replaces the function with variables that cannot follow an inherited `color-scheme`.
 */
const keepLightDark: Plugin = {
  postcssPlugin: 'keep-light-dark',
  OnceExit(root, { AtRule }) {
    root.walkRules((rule) => {
      if (!rule.some((node) => node.type === 'decl' && node.value.includes('light-dark('))) return;
      if (rule.parent instanceof AtRule && rule.parent.name === 'keyframes') return;
      const params = '(color: light-dark(red, blue))';
      rule.replaceWith(new AtRule({ name: 'supports', params }).append(rule.clone()));
    });
  },
};

/** The package that hosts install. vite.config.ts builds the page. */
export default defineConfig({
  base: './',
  publicDir: false,
  // Some hosts' builds, such as those with Tailwind 3, do not expect nested rules.
  css: { postcss: { plugins: [nesting(), keepLightDark] } },
  build: {
    outDir: 'lib',
    target: 'es2022',
    // Hosts minify, and lower the CSS for their own browsers.
    minify: false,
    cssTarget: 'esnext',
    cssCodeSplit: true,
    reportCompressedSize: false,
    license: { fileName: 'vendor/LICENSES.md' },
    lib: {
      formats: ['es'],
      entry: {
        ...Object.fromEntries(entries),
        skins: 'src/board/styles/skins/index.css',
        'board-style': 'src/board/styles/index.css',
        style: 'src/ui/style.css',
      },
    },
    rolldownOptions: {
      external: (id) => packages.some((name) => id === name || id.startsWith(`${name}/`)),
      output: {
        // One file for each module, so that only those that use React are marked as client code.
        // A server component can then call `matchLocale` from the entry that exports the game.
        preserveModules: true,
        preserveModulesRoot: 'src',
        // npm leaves any folder called node_modules out of a package.
        entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'vendor')}.js`,
        banner: ({ imports }) => (imports.some((id) => REACT.test(id)) ? "'use client';" : ''),
      },
    },
  },
  // The worker is inlined as a string, which a host's minifier cannot see into.
  worker: { rolldownOptions: { output: { minify: true } } },
  plugins: [
    messageSections(),
    packagedLanguages(),
    {
      // TypeScript 6 refuses `import 'minewise/style.css'` unless something declares it.
      name: 'declare-stylesheet',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'types/style.d.ts', source: 'export {};\n' });
      },
    },
  ],
});
