import 'minewise/style.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Page } from './Page.tsx';

// Whenever #page is empty, index.html shows its own message: that covers any failure from here on.
createRoot(document.getElementById('page') as HTMLElement).render(
  <StrictMode>
    <Page />
  </StrictMode>,
);

// Once the game is up, a service worker fetches every part of the site for use without a network.
// Where such workers are refused the game is as good, only not offline.
if (import.meta.env.PROD) {
  new Promise((loaded) => addEventListener('load', loaded))
    .then(() => navigator.serviceWorker.register('sw.js'))
    .catch(() => undefined);
}
