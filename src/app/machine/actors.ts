// The page's slow work. Leaving a state drops the answer of the actor that it invoked.
import { checkSettings, type MinesweeperActions, type Settings } from 'minewise';
import { fromCallback, fromPromise, type AnyActorRef } from 'xstate';
import { errorFromData } from '../../worker/errors.ts';
import { autosaveMachine, flush, type AutosaveActor } from '../autosave/machine.ts';
import { loadChunk } from '../load-chunk.ts';
import { deleteGames, readUnsaved } from '../storage/backup.ts';
import { setAside } from '../storage/set-aside.ts';
import { tryOrUndefined } from '../storage/web-storage.ts';
import type { Notice } from '../texts/phrase.ts';
import type { Opening, OpenRequest } from './context.ts';
import type { GameToDescribe } from './describe-game.ts';
import type { PageEvent } from './events.ts';
import type { ImportResult } from './messages.ts';
import type { PageServices } from './services.ts';
import { loadPreferences } from './start.ts';

type System = AnyActorRef['system'];

/** A change to the game, made through its handle. */
type BoardCommand = { type: 'board.run'; run: (board: MinesweeperActions) => void };

interface ImportInput {
  readonly file: Blob;
  readonly onProgress: (share: number) => void;
}

/** After a game, only this many are analysed. A longer backlog waits until Learn is open. */
const RECENT_GAMES = 5;

const autosaveOf = (system: System): AutosaveActor => system.get('autosave');

export function createActors(services: PageServices) {
  const { store, run, game: board } = services;

  /** Saves the game on the board as it is this instant. Gives whether all is stored. */
  function saveNow(system: System): Promise<boolean> {
    const game = board.current?.getGame();
    if (game) autosaveOf(system).send({ type: 'game.sync', game });
    return flush(autosaveOf(system));
  }

  return {
    autosave: autosaveMachine,
    /** An action may not run another machine, so the page changes the game through this actor. */
    board: fromCallback<BoardCommand>(({ receive }) =>
      receive(({ run }) => board.current && run(board.current)),
    ),
    otherTabs: fromCallback<PageEvent>(({ sendBack }) =>
      store.subscribe((by) => by === 'otherTab' && sendBack({ type: 'storage.changedInOtherTab' })),
    ),

    /** Takes in what earlier visits left in localStorage. It reads no part of the history. */
    loadStore: fromPromise(
      async ({ input: isNewTab, system }: { input: boolean; system: System }) => {
        const preferences = await loadPreferences(store);
        await flush(autosaveOf(system));
        if (!isNewTab) return preferences;
        const resuming = await import('../storage/resume.ts').catch(() => undefined);
        return { ...preferences, latest: await resuming?.findGameToResume(store) };
      },
    ),
    readRequest: fromPromise<{ opening: Opening; isSaved: boolean }, OpenRequest>(
      async ({ input, system, signal }) => {
        await saveNow(system);
        const { readRequest } = await loadChunk(import('./read-request.ts'));
        const opening = await readRequest(services, input, signal);
        return { opening, isSaved: await flush(autosaveOf(system)) };
      },
    ),
    describeGame: fromPromise<Notice | undefined, GameToDescribe>(async ({ input, system }) => {
      const isSaved = await flush(autosaveOf(system));
      if (input.hasEnded && !isSaved) return undefined;
      return (await import('./describe-game.ts')).describeGame(store, input);
    }),
    analyzeGames: fromPromise(({ signal }) => run('analyzeHistory', RECENT_GAMES, signal)),
    loadLearn: fromPromise(async () => (await import('../learn/machine.ts')).learnMachine),

    /** Gives false if the database could not be read. */
    exportBackup: fromPromise<boolean, Settings>(async ({ input: settings, system }) => {
      const isSaved = await saveNow(system);
      // While saving works, a game that is on the board and not in the store has been deleted.
      const unsaved = readUnsaved(store, isSaved ? null : (board.current?.getGame() ?? null));
      const { file, isComplete } = await run('exportBackup', { settings, unsaved });
      services.download(file);
      return isComplete;
    }),
    importBackup: fromPromise<ImportResult, ImportInput>(async ({ input, signal }) => {
      const imported = await run('importBackup', input.file, signal, input.onProgress);
      const { settings: data, error, ...counts } = imported;
      const settings = data ? tryOrUndefined(() => checkSettings(data)) : undefined;
      const result = { ...counts, settings, error: error && errorFromData(error) };
      if (!data || settings) return result;
      return setAside(store, [{ key: 'backup', data }]).then(
        () => ({ ...result, unreadable: result.unreadable + 1 }),
        (error: unknown) => ({ ...result, error }),
      );
    }),
    deleteGames: fromPromise(async ({ system }) => {
      await saveNow(system);
      await deleteGames(store, board.current?.getGame()?.id);
    }),
  };
}
