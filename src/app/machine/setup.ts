// The page machine's guards and actions, over one tab's services.
import type { MinesweeperActions } from 'minewise';
import { isOver } from 'minewise/core';
import { assertEvent, assign, enqueueActions, sendTo, setup, stopChild } from 'xstate';
import type { AutosaveEvent } from '../autosave/setup.ts';
import { movesOf } from '../autosave/writes.ts';
import type { LearnServices } from '../learn/tasks.ts';
import { isLoadFailure } from '../load-chunk.ts';
import { readDraft, writeDraft } from '../storage/draft.ts';
import { cachedSettings, saveSettings } from '../storage/settings.ts';
import { LEARN_KEY, readTab } from '../storage/tab.ts';
import { phrase, storageFailure, type Phrase } from '../texts/phrase.ts';
import { createActors } from './actors.ts';
import { shownOf, type Dialog, type PageState } from './context.ts';
import { draftsAfter, redone, undone, withDraft } from './drafts.ts';
import type { PageEvent } from './events.ts';
import { describeImport, explainRefusal, message, type ImportResult } from './messages.ts';
import { gameToLeave, showOnBoard, tabOf } from './open.ts';
import type { PageServices } from './services.ts';
import { restoreBoard, type Loaded } from './start.ts';

const NO_NOTICE = { notice: undefined, loadFailed: undefined };

// XState does not type an actor's `onDone` and `onError` events in a named action.
const outputOf = <Output>(event: object): Output => Reflect.get(event, 'output');
const errorOf = (event: object): unknown => Reflect.get(event, 'error');

const toAutosave = (event: AutosaveEvent) => ['autosave', event] as const;
const toBoard = (run: (board: MinesweeperActions) => void) =>
  ['board', { type: 'board.run', run }] as const;

export function createSetup(services: PageServices) {
  const { store, run, game: board } = services;
  const learnServices: LearnServices = {
    store,
    makeExercise: (request) => run('makeExercise', request),
    analyzeHistory: (signal, onProgress) => run('analyzeHistory', Infinity, signal, onProgress),
  };

  return setup({
    types: {} as { context: PageState; events: PageEvent },
    actors: createActors(services),
    guards: {
      hasRequest: ({ context }) => context.request !== undefined,
      isDraft: ({ context }) => context.opening?.kind === 'draft',
      isFile: ({ context: { request } }) =>
        request?.kind === 'picture' ||
        (request?.kind === 'input' && typeof request.content !== 'string'),
      isPuzzle: ({ context }) => context.opening?.kind === 'puzzle',
      isBackup: ({ context }) => context.opening?.kind === 'backup',
      /** A game in progress would be taken off the board. */
      leavesGame: ({ context: { opening } }) => Boolean(opening && gameToLeave(services, opening)),
      isComplete: (_, isComplete: boolean) => isComplete,
      /** Learn was open in this tab before a reload. */
      wasLearning: () => store.session.get(LEARN_KEY) !== undefined,
      /** A reload would return to all that the tab shows, and interrupt nobody. */
      canReload: ({ context: { dialog, warning, request }, event }) =>
        !dialog && !warning && !request && (event.type !== 'release.ready' || event.isUntouched),
    },
    actions: {
      // Dialogs and notices
      showDialog: assign((_, dialog: Dialog) => ({ dialog })),
      showMenuDialog: assign(({ event }) => {
        assertEvent(event, 'dialog.open');
        return { dialog: { name: event.name, game: board.current?.getGame() ?? null } };
      }),
      closeDialog: assign({ dialog: undefined }),
      takeNotice: assign((_, notice: PageState['notice']) => ({ notice })),
      warn: assign((_, warning: Phrase) => ({ warning })),
      clearWarning: assign({ warning: undefined }),
      noteLoadFailure: assign({ loadFailed: true }),
      explainRefusal: assign(({ context: { request }, event }) =>
        isLoadFailure(errorOf(event))
          ? { dialog: undefined, loadFailed: true }
          : { dialog: request && explainRefusal(request, errorOf(event)) },
      ),
      explainFailure: assign(({ event }) =>
        isLoadFailure(errorOf(event))
          ? { dialog: undefined, loadFailed: true }
          : { dialog: message(phrase('backup'), storageFailure(errorOf(event))) },
      ),
      takeOpening: assign(({ context }, { opening, isSaved }: Partial<PageState>) => ({
        opening,
        isSaved,
        ...(opening && draftsAfter(opening, context)),
      })),

      // The editor
      showEditor: assign(({ context: { dialog } }) => ({
        dialog: {
          name: 'position',
          turn: dialog?.name === 'position' ? dialog.turn + 1 : 0,
        } as const,
      })),
      changeDraft: assign(({ context, event }) => {
        assertEvent(event, 'draft.change');
        return withDraft(context, event.draft);
      }),
      undoDraft: assign(({ context }) => undone(context)),
      redoDraft: assign(({ context }) => redone(context)),
      storeDraft: ({ context: { draft } }, { isOpen }: { isOpen: boolean }) =>
        writeDraft(store, draft, isOpen),
    },
    // TypeScript cannot infer the parameters above in one object with `enqueueActions`.
  }).extend({
    actions: {
      // Starting
      restoreTab: enqueueActions(({ context, enqueue }) => {
        const { draft = context.draft, isOpen } = readDraft(store) ?? {};
        enqueue.assign({
          draft,
          request: context.request ?? (isOpen ? { kind: 'draft' } : undefined),
        });
        const tab = readTab(store);
        if (!tab) return enqueue.assign({ isNewTab: true });
        const { game, view } = tab;
        const { ownGameId, timeToBeatMs } = view;
        enqueue.assign({ shown: game && shownOf(game), ownGameId, timeToBeatMs });
        enqueue.sendTo(...toAutosave({ type: 'tab.open', ...tab }));
        enqueue.sendTo(...toBoard((handle) => restoreBoard(handle, tab)));
        if (game) enqueue.raise({ type: 'notice.describe', game, player: view.player });
      }),
      takeLoaded: enqueueActions(({ context, event, enqueue }) => {
        const { settings, hasSetAside, latest: game } = outputOf<Loaded>(event);
        if (hasSetAside) enqueue.raise({ type: 'storage.setAside' });
        // The player may have been quicker than the database.
        if (settings && !context.hasNewSettings) enqueue.assign({ settings });
        if (!game || context.shown) return;
        enqueue.assign({ shown: shownOf(game) });
        enqueue.sendTo(...toAutosave({ type: 'tab.open', game, view: {} }));
        enqueue.sendTo(...toBoard((handle) => handle.openGame(game)));
        enqueue.raise({ type: 'notice.describe', game });
      }),

      // Opening
      takeRequest: assign(({ event }) => {
        assertEvent(event, 'open');
        return { request: event.request };
      }),
      forgetRequest: assign({ request: undefined, opening: undefined }),
      openPuzzle: enqueueActions(({ context: { opening }, enqueue }) => {
        if (opening?.kind !== 'puzzle') return;
        enqueue.raise({ type: 'learn.open', task: { kind: 'shared', puzzle: opening.puzzle } });
      }),
      showOpening: enqueueActions(({ context: { opening, ownGameId: leftEarlier }, enqueue }) => {
        if (!opening) return;
        const isLooking = opening.kind !== 'game' || opening.review;
        const ownGameId = isLooking
          ? (gameToLeave(services, opening)?.id ?? leftEarlier)
          : undefined;
        const { game, view } = tabOf(opening);
        const { player, timeToBeatMs } = view;
        enqueue.assign({ ...NO_NOTICE, shown: game && shownOf(game), ownGameId, timeToBeatMs });
        if (opening.kind === 'game' && opening.revealsMines) {
          const write = { kind: 'reveal', game: opening.game } as const;
          enqueue.sendTo(...toAutosave({ type: 'queue.add', write }));
        }
        enqueue.sendTo(...toAutosave({ type: 'tab.open', game, view: { ...view, ownGameId } }));
        enqueue.sendTo(...toBoard((handle) => showOnBoard(handle, opening)));
        enqueue.raise({ type: 'opening.shown' });
        enqueue.raise(game ? { type: 'notice.describe', game, player } : { type: 'notice.cancel' });
      }),

      reportImport: enqueueActions(({ context, event, enqueue }) => {
        const result = outputOf<ImportResult>(event);
        // A setting that the player has chosen here stays.
        const chosen = Object.entries(context.settings).filter(([, value]) => value !== undefined);
        const settings = { ...result.settings, ...Object.fromEntries(chosen) };
        const hasSettings =
          Object.values(settings).filter((value) => value !== undefined).length > chosen.length;
        enqueue.assign({ dialog: describeImport(result, hasSettings) });
        if (hasSettings) enqueue.raise({ type: 'settings.changed', settings });
        enqueue.raise({ type: 'import.ended' });
      }),

      // The game and the store
      saveGame: enqueueActions(({ context, event, enqueue }) => {
        assertEvent(event, 'game.changed');
        const { game } = event;
        enqueue.sendTo(...toAutosave({ type: 'game.change', game }));
        if (game.id === context.shown?.id && game.moves.length === context.shown.moves) return;
        enqueue.assign({ ...NO_NOTICE, shown: shownOf(game) });
        enqueue.raise({ type: 'notice.cancel' });
        // Playing on from a replay or a review is still looking, so the way back stays.
        const isLooking = (game.owner || game.assisted) && game.id !== context.ownGameId;
        if (isLooking || !context.ownGameId) return;
        enqueue.assign({ ownGameId: undefined });
        enqueue.sendTo(...toAutosave({ type: 'view.change', view: { ownGameId: undefined } }));
      }),
      leaveGame: enqueueActions(({ event, enqueue }) => {
        assertEvent(event, 'game.left');
        enqueue.sendTo(...toAutosave({ type: 'game.leave', game: event.game }));
        enqueue.assign({ ...NO_NOTICE, shown: undefined, warning: undefined });
        enqueue.raise({ type: 'notice.cancel' });
      }),
      rememberScreen: enqueueActions(({ event, enqueue }) => {
        assertEvent(event, 'game.screenChanged');
        const { screen, step } = event;
        const ended = screen !== 'study' && { position: undefined };
        const view = { review: step !== undefined, step, ...ended };
        enqueue.assign({ screen });
        enqueue.sendTo(...toAutosave({ type: 'view.change', view }));
      }),
      /** Saves the game as it is this instant, and learns whether it has gone on elsewhere. */
      syncGame: enqueueActions(({ enqueue }) => {
        const game = board.current?.getGame();
        if (game) enqueue.sendTo(...toAutosave({ type: 'game.sync', game }));
      }),
      checkpoint: sendTo('autosave', { type: 'queue.checkpoint' }),
      takePendingGames: sendTo('autosave', { type: 'queue.add', write: { kind: 'flush' } }),
      discardGame: sendTo('autosave', ({ event }) => {
        assertEvent(event, 'game.discard');
        return { type: 'queue.add', write: { kind: 'discard', game: event.game } };
      }),
      showLaterCopy: enqueueActions(({ context: { ownGameId }, event, enqueue }) => {
        assertEvent(event, 'storage.laterCopy');
        const { game, cause } = event;
        if (cause === 'assisted' && !isOver(game)) {
          return enqueue.sendTo(...toBoard((handle) => handle.markAssisted()));
        }
        const view = { base: movesOf(game), ownGameId };
        enqueue.sendTo(...toAutosave({ type: 'tab.open', game, view }));
        enqueue.sendTo(...toBoard((handle) => handle.openGame(game)));
        if (cause !== 'moves' && cause !== 'undo') return;
        const text = phrase(cause === 'undo' ? 'playedOnAlready' : 'changedInOtherTab');
        enqueue.assign({ shown: shownOf(game), notice: { text } });
        enqueue.raise({ type: 'notice.cancel' });
      }),
      revealMines: enqueueActions(({ enqueue }) => {
        const game = board.current?.getGame();
        if (!game) return;
        enqueue.sendTo(...toBoard((handle) => handle.markAssisted()));
        enqueue.sendTo(...toAutosave({ type: 'queue.add', write: { kind: 'reveal', game } }));
      }),
      pauseGame: enqueueActions(({ context, enqueue }) => {
        if (context.screen !== 'running') return;
        enqueue.assign({ resumesAfterLearn: context.task?.kind === 'lesson' });
        enqueue.sendTo(...toBoard((handle) => handle.run('pause')));
      }),
      resumeGame: enqueueActions(({ context, enqueue }) => {
        if (context.resumesAfterLearn) enqueue.sendTo(...toBoard((handle) => handle.run('resume')));
      }),
      focusGame: () => board.current?.focus(),
      /** Browsers grant it as a site is used more, so every finished game asks. */
      askToPersist: () => void services.persist().catch(() => undefined),

      // Settings
      changeSettings: enqueueActions(({ event, enqueue, system }) => {
        assertEvent(event, 'settings.changed');
        enqueue.assign({ settings: event.settings, hasNewSettings: true });
        // They do not wait behind the games, but their failure is reported like any other.
        enqueue(() =>
          saveSettings(store, event.settings).catch((error: unknown) =>
            system.get('autosave')?.send({ type: 'write.failed', error }),
          ),
        );
      }),
      rereadSettings: assign(() => ({ settings: cachedSettings(store), hasNewSettings: true })),

      // Learn
      takeTask: assign(({ event }) => {
        assertEvent(event, 'learn.open');
        return { task: event.task, resumesAfterLearn: false };
      }),
      startLearn: enqueueActions(({ context: { task }, event, enqueue }) => {
        // The machine is not among the `actors`, because its code loads on first use.
        const options = { id: 'learn', input: { services: learnServices, task } };
        enqueue.spawnChild(outputOf<never>(event), options as never);
      }),
      stopLearn: stopChild('learn'),
      forgetPlaceInLearn: () => store.session.remove(LEARN_KEY),

      update: () => services.update(),
    },
  });
}
