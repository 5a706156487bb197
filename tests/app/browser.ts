// A browser for the page machine: tabs with real machines and stores, and no DOM.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB, unwrap, wrap } from 'idb';
import { gameMachine } from 'minewise/machine';
import { vi } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { createJobs } from '../../src/app/jobs.ts';
import { createPageMachine } from '../../src/app/machine/machine.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { attemptOf } from '../../src/machine/context.ts';
import { runHere } from '../../src/worker/run.ts';

const LASTING_ACTORS = ['autosave', 'board', 'otherTabs', 'learn'];
const SCREENS = ['study', 'playing.running', 'playing.paused', 'confirmRestart'];

const never = () => new Promise(() => {});
const idle = fromPromise(never);
const machine = gameMachine.provide({ actors: { advise: idle, judgeGame: idle } });
const tick = () => new Promise(setImmediate);
const full = () => new DOMException('The quota has been exceeded.', 'QuotaExceededError');

function webStorage(items, isFull = () => false) {
  const setItem = (key, text) => {
    if (isFull()) throw full();
    items[key] = text;
  };
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(items, key),
  };
  return Object.setPrototypeOf(items, { ...methods, setItem });
}

/** A fresh profile, at noon on 14 March 2026. The test must have faked `Date`. */
export class Browser {
  tabs = [];
  /** The database and localStorage refuse writes. */
  isFull = false;
  local = webStorage({}, () => this.isFull);
  downloads = [];
  askedToPersist = 0;
  messages = [];
  serial = 0;

  constructor() {
    globalThis.indexedDB = new IDBFactory();
    vi.setSystemTime(new Date(2026, 2, 14, 12));
  }

  wait = (ms) => vi.setSystemTime(Date.now() + ms);

  /** Opens a tab. With another tab's `session` it is that tab, reloaded. */
  async open(session = {}) {
    const tab = new Tab(this, session);
    this.tabs.push(tab);
    await this.settle();
    return tab;
  }

  /** Waits until no tab has anything left to do. */
  async settle() {
    for (let quiet = 0, turns = 0; quiet < 3; turns++) {
      if (turns > 200_000) throw new Error('The tabs never come to rest.');
      const messages = this.messages.splice(0);
      for (const deliver of messages) deliver();
      await tick();
      quiet = messages.length > 0 || this.tabs.some((tab) => tab.isBusy) ? 0 : quiet + 1;
    }
  }

  /** The rows of the database, read without the page's code. */
  async rows() {
    const db = await openDB('minewise');
    const [attempts, games] = await Promise.all([db.getAll('attempts'), db.getAll('games')]);
    db.close();
    return { attempts, games };
  }
}

class Tab {
  isAlive = true;
  /** A frozen tab, or one in the back-forward cache, hears nothing from the others. */
  isFrozen = false;
  updates = 0;
  transactions = new Set();
  clock = new SimulatedClock();

  constructor(browser, session) {
    Object.assign(this, { browser, session });
    const store = this.createStore();
    this.services = {
      game: { current: null },
      store,
      run: runHere(createJobs(store)),
      update: () => this.updates++,
      download: (file) => browser.downloads.push(file),
      persist: async () => browser.askedToPersist++,
    };
    this.page = createActor(createPageMachine(this.services)).start();
    this.board = createActor(machine, { clock: this.clock }).start();
    this.connectBoard();
    this.page.send({ type: 'game.mounted' });
  }

  createStore() {
    const { browser } = this;
    const post = () => {
      for (const other of browser.tabs.filter((tab) => tab !== this)) {
        browser.messages.push(() => other.isFrozen || other.channel.onmessage());
      }
    };
    const channel = (this.channel = { postMessage: post });
    const store = createStore({
      localStorage: browser.local,
      sessionStorage: webStorage(this.session),
      BroadcastChannel: function () {
        return channel;
      },
    });
    const database = async () => {
      const db = await store.database();
      unwrap(db).transaction = (...args) => this.beginTransaction(unwrap(db), args);
      return this.isAlive ? db : never();
    };
    return { ...store, database };
  }

  beginTransaction(db, [names, mode]) {
    const tx = IDBDatabase.prototype.transaction.call(db, names, mode);
    this.transactions.add(tx);
    // A crash aborts reads too, and nothing is left to hear of that.
    wrap(tx).done.catch(() => {});
    for (const end of ['complete', 'abort']) {
      tx.addEventListener(end, () => this.transactions.delete(tx));
    }
    for (const name of this.browser.isFull ? [names].flat() : []) {
      tx.objectStore(name).put = tx.objectStore(name).add = () => {
        throw full();
      };
    }
    return tx;
  }

  /** Does what `<Minesweeper>` and `Page.tsx` do between the two machines. */
  connectBoard() {
    this.services.game.current = {
      focus() {},
      run: (command) => this.act(`game.${command}`),
      getGame: () => this.game,
      markAssisted: () => this.act('game.assist'),
      openGame: (game, options) => this.act('game.open', { game, ...options }),
      openPosition: (position) => this.act('position.open', { position }),
    };
    this.board.on('*', (event) => event.game && this.page.send(event));
    let reported = {};
    this.board.subscribe((snapshot) => {
      const step = snapshot.context.moment?.moves.length;
      const screen = SCREENS.find((state) => snapshot.matches(state))?.replace('playing.', '');
      if (reported.screen === screen && reported.step === step) return;
      reported = { screen, step };
      this.page.send({ type: 'game.screenChanged', screen, step });
    });
  }

  get game() {
    const { context } = this.board.getSnapshot();
    return context.game && attemptOf(context, Date.now());
  }

  get state() {
    return this.page.getSnapshot().context;
  }

  get isBusy() {
    const page = this.page.getSnapshot();
    if (page.status === 'error') throw page.error;
    return (
      this.transactions.size > 0 ||
      !page.children.autosave.getSnapshot().matches({ queue: 'idle' }) ||
      Object.keys(page.children).some((id) => !LASTING_ACTORS.includes(id))
    );
  }

  /** Sends an event to the game. It does not wait for the store. */
  act(type, fields = {}) {
    this.board.send({ type, at: Date.now(), id: `game${this.browser.serial++}`, ...fields });
  }

  /** Makes a move, a second after the last. */
  play(move, cell) {
    this.browser.wait(1000);
    this.act('cell.play', { move, cell });
    this.clock.increment(1000);
  }

  async send(type, fields = {}) {
    this.page.send({ type, ...fields });
    await this.browser.settle();
  }

  /** Opens something, and agrees to leave the game in progress. */
  async open(request) {
    await this.send('open', { request });
    if (this.state.dialog?.name === 'confirmLeave') await this.send('dialog.confirm');
  }

  /** Ends the tab with no warning. What it had not yet committed is lost. */
  crash() {
    this.isAlive = false;
    this.page.stop();
    this.services.store.local.set = this.services.store.session.set = () => false;
    for (const tx of this.transactions) tx.abort();
    this.browser.tabs = this.browser.tabs.filter((tab) => tab !== this);
  }

  /** Like a real tab, it does not wait for its last transaction. */
  close() {
    this.page.send({ type: 'tab.hidden' });
    this.crash();
  }

  reload() {
    this.close();
    return this.browser.open({ ...this.session });
  }
}
