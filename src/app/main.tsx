import 'minewise/style.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createActor } from 'xstate';
import { loadLanguage } from '../locales/languages.ts';
import type { WorkerClient } from '../worker/remote.ts';
import { download } from './components/download.ts';
import type { PageJobs } from './jobs.ts';
import { loadChunk } from './load-chunk.ts';
import { createPageMachine } from './machine/machine.ts';
import type { PageServices } from './machine/services.ts';
import './page.css';
import { Page } from './Page.tsx';
import { registerServiceWorker, update } from './service-worker.ts';
import { createStore } from './storage/store.ts';
import { chooseLocale } from './texts/index.ts';
import { keepLearnInHistory, listenToWindow } from './window-events.ts';

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
let worker: WorkerClient<PageJobs> | undefined;
let persisting: Promise<boolean> | undefined;
const services: PageServices = {
  game: { current: null },
  store: createStore(window),
  async run(...job) {
    const { WorkerClient } = await loadChunk(import('../worker/remote.ts'));
    worker ??= new WorkerClient(createWorker);
    return worker.run(...job);
  },
  download,
  async persist() {
    if (await navigator.storage.persisted()) return;
    // Firefox asks the player. A question that has not been answered is not put again.
    await (persisting ??= navigator.storage.persist());
    persisting = undefined;
  },
  update,
};
// The database opens while the first screen is drawn. The page machine reports it if that fails.
services.store.database().catch(() => undefined);
const page = createActor(createPageMachine(services)).start();
listenToWindow(page.send);
keepLearnInHistory(page);

// Whenever #page is empty, index.html shows its own message: that covers any failure from here on.
function draw(): void {
  createRoot(document.getElementById('page') as HTMLElement).render(
    <StrictMode>
      <Page actor={page} services={services} />
    </StrictMode>,
  );
}

// The first draw waits for the player's language. If that fails, the page says so in English.
loadLanguage(chooseLocale(page.getSnapshot().context.settings)).then(draw, draw);

if (import.meta.env.PROD) {
  let isUntouched = true;
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(type, () => (isUntouched = false), { capture: true, once: true });
  }
  // The game comes first. Where service workers are refused it is as good, only not offline.
  new Promise((loaded) => addEventListener('load', loaded))
    .then(() => registerServiceWorker(() => page.send({ type: 'release.ready', isUntouched })))
    .catch(() => undefined);
}
