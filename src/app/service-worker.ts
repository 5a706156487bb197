// The service worker keeps the whole site for use without a network, and fetches new releases.

/** Registers it. `onRelease` is called when a newer release is ready for this tab. */
export async function registerServiceWorker(onRelease: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  let controller = serviceWorker.controller;
  // Another tab has taken the release. The first worker to take control brings nothing new.
  serviceWorker.addEventListener('controllerchange', () => {
    if (controller) onRelease();
    else keepLanguage();
    controller = serviceWorker.controller;
  });

  const registration = await serviceWorker.register('sw.js');
  const check = (): void => {
    if (registration.waiting && controller) onRelease();
    registration.installing?.addEventListener('statechange', check, { once: true });
  };
  registration.addEventListener('updatefound', check);
  check();
  // The browser looks for a release only when a page opens, and an installed app seldom reopens.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** The first visit's language arrived before the worker did. Fetched again through it, it is kept. */
function keepLanguage(): void {
  for (const { name } of performance.getEntriesByType('resource')) {
    if (name.includes('/assets/languages/')) fetch(name).catch(() => undefined);
  }
}

/** Lets the newer release take over, and reloads into it. The tab returns to what it showed. */
export async function update(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
