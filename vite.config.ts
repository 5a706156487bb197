import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { messageSections, parsedMessages } from './scripts/messages/vite-plugins.ts';

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

const offline = VitePWA({
  // The page registers the worker itself. A new one waits until a tab takes its release.
  injectRegister: false,
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png}'],
    // A visitor needs one language. The one that is fetched is kept, by the second route below.
    globIgnores: ['assets/languages/*'],
    clientsClaim: true,
    // It would delete the caches of other apps that live below this site's path.
    cleanupOutdatedCaches: false,
    inlineWorkboxRuntime: true,
    // The page answers at its own address, with any query, and leaves its neighbours alone.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    // Another app shares by posting a form. The page takes its content out of this cache at once.
    runtimeCaching: [
      {
        method: 'POST',
        urlPattern: ({ url }) => url.href === new URL('share', location.href).href,
        handler: async ({ request }) => {
          const form = await request.formData();
          const text = ['text', 'url'].map((name) => form.get(name) ?? '').join('\n');
          const picture = form.get('picture');
          const cache = await caches.open('minewise-shared');
          await cache.put(
            'shared',
            new Response(picture instanceof File && picture.size ? picture : text),
          );
          return Response.redirect('./?shared', 303);
        },
      },
      {
        urlPattern: ({ url }) =>
          url.href.startsWith(new URL('assets/languages/', location.href).href),
        handler: 'CacheFirst',
        options: { cacheName: 'minewise-languages', expiration: { maxEntries: 20 } },
      },
    ],
  },
  manifest: {
    name: 'Minewise',
    short_name: 'Minewise',
    description: 'Minesweeper that explains itself.',
    theme_color: '#292d34',
    background_color: '#292d34',
    share_target: {
      action: 'share',
      method: 'POST',
      enctype: 'multipart/form-data',
      params: {
        text: 'text',
        url: 'url',
        files: [{ name: 'picture', accept: ['image/png', 'image/jpeg', 'image/webp'] }],
      },
    },
    icons: [192, 512].flatMap((side) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        purpose,
      })),
    ),
  },
});

/** Left alone, the bundler cuts whatever the start shares with later loads into some twenty files. */
const firstLoad = { name: 'index', tags: ['$initial' as const] };

/** The code that uses the database comes as one file, while the first screen is drawn. */
const storage = {
  name: 'storage',
  test: /app[\\/](storage|autosave|read-home|machine[\\/](describe-game|read-request))/,
};

const chunkFileNames = ({ facadeModuleId }: { facadeModuleId: string | null }): string =>
  `assets/${/locales[\\/].+\.json$/.test(facadeModuleId ?? '') ? 'languages/' : ''}[name]-[hash].js`;

export default defineConfig({
  // Relative addresses let the built site live under any sub-path.
  base: './',
  plugins: [parsedMessages(), messageSections(), react(), offline],
  build: {
    // The styles need these browsers anyway, so nothing is rewritten for older ones.
    target: ['chrome125', 'firefox128', 'safari17.5'],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: { codeSplitting: { groups: [firstLoad, storage] }, chunkFileNames },
    },
  },
  // A job of the page's worker can then load its code on first use.
  worker: { format: 'es' },
  // The pages in examples/ have packages of their own.
  optimizeDeps: { entries: ['index.html'] },
  resolve: {
    // The page and the tests import the package by its public names, as any host does.
    alias: [
      { find: /^minewise$/, replacement: source('ui/index.ts') },
      { find: 'minewise/board.css', replacement: source('board/styles/index.css') },
      { find: 'minewise/style.css', replacement: source('ui/style.css') },
      { find: 'minewise/parts', replacement: source('ui/parts/index.ts') },
      { find: 'minewise/actors', replacement: source('machine/actors.ts') },
      { find: /^minewise\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    testTimeout: 60_000,
    // The default leaves one core idle, which is half of a small CI machine.
    maxWorkers: '100%',
    // Stately's source parser imports XState 4. Only its ES build can be pointed at that.
    alias: {
      '@xstate/machine-extractor':
        '/node_modules/@xstate/machine-extractor/dist/xstate-machine-extractor.esm.js',
      'xstate/lib': 'xstate-4/lib',
    },
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['tests/**/*.test.tsx'],
          environment: 'happy-dom',
          globals: true,
        },
      },
    ],
  },
});
