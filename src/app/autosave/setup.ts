// The types, guards and actions of the autosave machine.
import { isOver, type Attempt } from 'minewise/core';
import { assertEvent, assign, enqueueActions, fromPromise, sendParent, setup } from 'xstate';
import { loadChunk } from '../load-chunk.ts';
import { flushPendingGames, removePending, writePending } from '../storage/pending.ts';
import type { Store } from '../storage/store.ts';
import { writeTabGame, writeTabView, type Tab, type TabView } from '../storage/tab.ts';
import { discardsOf, leadOf, movesOf, saveOf, writeLocally } from './writes.ts';
import type { LaterCopy, Tracked, Write } from './writes.ts';

interface AutosaveContext {
  readonly store: Store;
  readonly current?: Tracked;
  /** The games that New board has replaced. They can be taken back until its first move. */
  readonly replaced: readonly Tracked[];
  readonly view: Omit<TabView, 'base'>;
  /** The oldest first. */
  readonly writes: readonly Write[];
  readonly lastKey: number;
  /** An earlier visit, or a failed write, may have left games in localStorage. */
  readonly mayHavePending: boolean;
}

export type AutosaveEvent =
  /** The board is about to show something else. The game that is there now stays stored. */
  | ({ type: 'tab.open' } & Tab)
  /** Under a new id, the player has replaced the game before. */
  | { type: 'game.change'; game: Attempt }
  /** Saves the clock and cursor, and learns whether the game has gone on elsewhere. */
  | { type: 'game.sync'; game: Attempt }
  /** The player has put the game away for good. */
  | { type: 'game.leave'; game: Attempt }
  | { type: 'view.change'; view: AutosaveContext['view'] }
  | { type: 'queue.add'; write: Write }
  /** The tab may be gone before the database answers. */
  | { type: 'queue.checkpoint' }
  | { type: 'write.failed'; error: unknown }
  | { type: 'game.saved' };

/** What the machine tells its parent. */
export type AutosaveReport =
  | { type: 'storage.failed'; error: unknown }
  | { type: 'storage.recovered' }
  | { type: 'storage.setAside' }
  | ({ type: 'storage.laterCopy' } & LaterCopy);

/** Adds a save of `current` to the queue, if there is something to save. */
function withSave(
  { writes }: AutosaveContext,
  current: Tracked,
  isUndo = false,
): Pick<AutosaveContext, 'current' | 'writes'> {
  const save = saveOf(current, isUndo);
  return save
    ? { current: { ...current, isStored: true }, writes: [...writes, save] }
    : { current, writes };
}

const rememberView = ({ store, view, current }: AutosaveContext): void =>
  writeTabView(store, { ...view, base: current?.base });

export const autosaveSetup = setup({
  types: {} as { context: AutosaveContext; events: AutosaveEvent; input: Store },
  actors: {
    takePending: fromPromise(({ input }: { input: Store }) => flushPendingGames(input)),
    write: fromPromise(async ({ input }: { input: { store: Store; write: Write } }) =>
      (await loadChunk(import('./make-write.ts'))).makeWrite(input.store, input.write),
    ),
  },
  guards: {
    hasGame: ({ event }) => 'game' in event && event.game !== undefined,
    isTracked: ({ context, event }) =>
      'game' in event && event.game?.id === context.current?.game.id,
    hasWrite: ({ context }) => context.writes.length > 0,
    mustTakePending: ({ context: { writes, mayHavePending } }) =>
      writes.length > 0 && (mayHavePending || writes[0].kind === 'flush'),
  },
  actions: {
    takeTab: assign(({ context, event }) => {
      assertEvent(event, 'tab.open');
      const { game } = event;
      const { base, ...view } = event.view;
      const key = context.lastKey + 1;
      const isStored = Boolean(game?.source) || base !== undefined;
      return { current: game && { key, game, base, isStored }, replaced: [], view, lastKey: key };
    }),
    replaceGame: assign(({ context: { current, replaced, view, lastKey }, event }) => {
      assertEvent(event, 'game.change');
      const takenBack = replaced.find(({ game }) => game.id === event.game.id);
      return {
        current: takenBack ?? { key: lastKey + 1, game: event.game, isStored: false },
        replaced: replaced.concat(current ?? []).filter((tracked) => tracked !== takenBack),
        view: { ownGameId: view.ownGameId },
        lastKey: lastKey + 1,
      };
    }),
    updateGame: assign(({ context: { current }, event }) => {
      assertEvent(event, 'game.sync');
      return { current: current && { ...current, game: event.game } };
    }),
    queueSave: assign(({ context }) => (context.current ? withSave(context, context.current) : {})),
    /** Saves the changed game. Its first move gives up the games that it has replaced. */
    saveChange: assign(({ context, event }) => {
      assertEvent(event, 'game.change');
      const { game } = event;
      const { current: before, replaced } = context;
      if (!before) return {};
      const { current, writes } = withSave(context, { ...before, game }, isOver(before.game));
      const hasMoved = game.moves.length !== before.game.moves.length && game.status !== 'ready';
      return hasMoved
        ? { current, writes: [...writes, ...discardsOf(replaced, game)], replaced: [] }
        : { current, writes };
    }),
    discardGames: assign(({ context: { current, replaced, view, writes }, event }) => {
      assertEvent(event, 'game.leave');
      const { game } = event;
      const left = current?.game.id === game.id ? [{ ...current, game }, ...replaced] : replaced;
      return {
        current: undefined,
        replaced: [],
        view: { ownGameId: view.ownGameId },
        writes: [...writes, ...discardsOf(left)],
      };
    }),
    updateView: assign(({ context, event }) => {
      assertEvent(event, 'view.change');
      return { view: { ...context.view, ...event.view } };
    }),
    rememberView: ({ context }) => rememberView(context),
    rememberTab: ({ context }) => {
      writeTabGame(context.store, context.current?.game);
      rememberView(context);
    },

    queueWrite: assign(({ context, event }) => {
      assertEvent(event, 'queue.add');
      return { writes: [...context.writes, event.write] };
    }),
    copyToLocalStorage: ({ context: { store, writes } }) => {
      for (const write of writes) if (write.kind === 'save') writePending(store, write);
    },
    notePendingTaken: enqueueActions(({ enqueue }, unreadable: number) => {
      enqueue.assign({ mayHavePending: false });
      if (unreadable > 0) enqueue.sendParent({ type: 'storage.setAside' });
    }),
    /** After a save, notes the game's new base, or tells the page of a copy that is further along. */
    finishWrite: enqueueActions(({ context, enqueue }, kept: Attempt | undefined) => {
      const { store, current, replaced } = context;
      const [done, ...writes] = context.writes;
      enqueue.assign({ writes });
      if (done.kind !== 'save' || !kept) return;
      enqueue.raise({ type: 'game.saved' });

      const cause = leadOf(kept, done);
      const isOfGame = (item: Tracked | Write): boolean => 'key' in item && item.key === done.key;
      if (cause !== 'moves' && cause !== 'undo') {
        const base = movesOf(kept);
        const rebase = <Item extends Tracked | Write>(item: Item): Item =>
          isOfGame(item) ? { ...item, base } : item;
        enqueue.assign({
          current: current && rebase(current),
          replaced: replaced.map(rebase),
          writes: writes.map(rebase),
        });
      }
      const isLatest = !writes.some(isOfGame);
      if (isLatest || isOver(done.game)) enqueue(() => removePending(store, done));
      if (!isLatest || !current || !isOfGame(current)) return;
      enqueue(({ context }) => rememberView(context));
      if (cause) enqueue.sendParent({ type: 'storage.laterCopy', game: kept, cause });
    }),
    failWrite: enqueueActions(({ context, event, enqueue }) => {
      const [failed, ...writes] = context.writes;
      enqueue.assign({ writes, mayHavePending: true });
      enqueue(() => writeLocally(context.store, failed));
      enqueue.raise({ type: 'write.failed', error: Reflect.get(event, 'error') });
    }),

    reportFailure: sendParent(({ event }) => ({ ...event, type: 'storage.failed' })),
    reportRecovery: sendParent({ type: 'storage.recovered' }),
  },
});
