import type { AnyActorRef } from 'xstate';
import type { LearnActor } from './learn/machine.ts';
import type { PageEvent } from './machine/events.ts';
import type { PageActor } from './machine/machine.ts';
import { SETTINGS_KEY } from './storage/settings.ts';

/** A fragment that is meant as a link, even a damaged or percent-encoded one. `#top` is not. */
const LINK = /^#(board|game|daily|puzzle|position)[=%]/;

/** Turns what happens around the game into the page's events: the address, files and other tabs. */
export function listenToWindow(send: (event: PageEvent) => void): void {
  addEventListener('pagehide', () => send({ type: 'tab.hidden' }));
  addEventListener('pageshow', ({ persisted }) => persisted && send({ type: 'tab.shown' }));
  // Phones end a hidden tab without a `pagehide`.
  document.addEventListener('visibilitychange', () =>
    send({ type: document.hidden ? 'tab.hidden' : 'tab.shown' }),
  );
  addEventListener('storage', ({ key, newValue }) => {
    if (key === SETTINGS_KEY && newValue) send({ type: 'settings.changedInOtherTab' });
  });

  const receive = (event: Event, data: DataTransfer | null): void => {
    const content = data?.files[0] ?? data?.getData('text');
    const isInTextField = event.target instanceof Element && event.target.matches(':read-write');
    if (!content || (typeof content === 'string' && isInTextField)) return;
    event.preventDefault();
    send({ type: 'open', request: { kind: 'input', content } });
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  // On Linux the middle button, which chords, also pastes whatever text was last selected.
  let isMiddle = false;
  addEventListener('pointerdown', ({ button }) => (isMiddle = button === 1));
  addEventListener('keydown', () => (isMiddle = false));
  addEventListener('paste', (event) => isMiddle || receive(event, event.clipboardData));

  const followLink = (): void => {
    const { hash, pathname, search } = location;
    if (!LINK.test(hash)) return;
    // The link leaves the address, so that a reload resumes the game and does not restart it.
    history.replaceState(null, '', pathname + search);
    send({ type: 'open', request: { kind: 'link', content: hash } });
  };
  addEventListener('hashchange', followLink);
  followLink();

  const query = new URLSearchParams(location.search);
  if (query.has('inspect')) send({ type: 'inspector.open' });
  if (query.has('shared')) {
    history.replaceState(null, '', location.pathname);
    void takeShared().then((content) =>
      send({ type: 'open', request: content ? { kind: 'input', content } : { kind: 'draft' } }),
    );
  }
}

/** What another app shared with this one. The service worker left it in a cache: see vite.config.ts. */
async function takeShared(): Promise<Blob | string | undefined> {
  const response = await caches.match('shared', { cacheName: 'minewise-shared' });
  const blob = await response?.blob();
  await caches.delete('minewise-shared');
  return blob?.type.startsWith('text/') ? blob.text() : blob;
}

/** How many times Back must be pressed to reach the game. Undefined while that is not known. */
function depthOf(page: PageActor): number | undefined {
  const snapshot = page.getSnapshot();
  if (snapshot.matches({ task: { starting: 'mounting' } })) return undefined;
  if (snapshot.matches({ view: 'game' })) return 0;
  const learn = (snapshot.children.learn as LearnActor | undefined)?.getSnapshot();
  if (!learn) return undefined;
  const { returnTo, task } = learn.context;
  return { game: 0, home: 1, skills: 2, summary: 2 }[returnTo] + Number(task !== undefined);
}

/** Gives each screen of Learn an entry in the browser's history, so that both Backs do the same. */
export function keepLearnInHistory(page: PageActor): void {
  const entryDepth = (): number => history.state?.learn ?? 0;
  let learn: AnyActorRef | undefined;
  let isPaused = false;
  const follow = (): void => {
    const depth = depthOf(page);
    if (depth === undefined || isPaused) return;
    while (entryDepth() < depth) history.pushState({ learn: entryDepth() + 1 }, '');
    // `go` takes a while, and ends in a `popstate` that is not the player's.
    isPaused = entryDepth() > depth;
    if (isPaused) history.go(depth - entryDepth());
  };

  page.subscribe(({ children }) => {
    if (children.learn !== learn) (learn = children.learn)?.subscribe(follow);
    follow();
  });
  addEventListener('popstate', () => {
    if (!isPaused) {
      isPaused = true;
      const steps = (depthOf(page) ?? 1) - entryDepth();
      if (entryDepth() === 0) page.send({ type: 'learn.close' });
      else if (depthOf(page) === 0) page.send({ type: 'learn.open' });
      else for (let step = 0; step < steps; step++) learn?.send({ type: 'back' });
    }
    isPaused = false;
    follow();
  });
}
