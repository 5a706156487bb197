import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  // Relative addresses let the built site live under any sub-path.
  base: './',
  plugins: [react()],
  resolve: {
    // The page and the tests import the package by its public names, as any host does.
    alias: [
      { find: /^minewise$/, replacement: source('ui/index.ts') },
      { find: 'minewise/style.css', replacement: source('ui/styles/index.css') },
      { find: /^minewise\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    testTimeout: 60_000,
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
