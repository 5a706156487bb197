import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/** Builds the site and serves it under a sub-path, so that every test proves that that works. */
export async function serveBuild(plugins = []) {
  const outDir = mkdtempSync(join(tmpdir(), 'minewise-site-'));
  await build({ logLevel: 'error', plugins, build: { outDir, emptyOutDir: true } });
  const server = await preview({
    logLevel: 'error',
    base: '/any/sub-path/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  async function stop() {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
  return { url: server.resolvedUrls.local[0], stop };
}

/** The global set-up. */
export default async function serve() {
  const { url, stop } = await serveBuild();
  process.env.SITE_URL = url;
  return stop;
}
