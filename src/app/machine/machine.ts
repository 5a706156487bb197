import { assertEvent, type ActorRefFrom } from 'xstate';
import { BLANK_DRAFT } from '../storage/draft.ts';
import { cachedSettings } from '../storage/settings.ts';
import { phrase, storageFailure } from '../texts/phrase.ts';
import { message } from './messages.ts';
import type { PageServices } from './services.ts';
import { createSetup } from './setup.ts';

export type PageActor = ActorRefFrom<ReturnType<typeof createPageMachine>>;

/** The page around the game: what is being opened or stored, and what is said about it. */
export function createPageMachine(services: PageServices) {
  return createSetup(services).createMachine({
    id: 'page',
    description: 'The page around the game.',
    context: { settings: cachedSettings(services.store), draft: BLANK_DRAFT },
    invoke: [
      { id: 'autosave', systemId: 'autosave', src: 'autosave', input: () => services.store },
      { id: 'board', src: 'board' },
      { id: 'otherTabs', src: 'otherTabs' },
    ],
    type: 'parallel',
    states: {
      task: {
        description: 'What the page is busy with.',
        initial: 'starting',
        states: {
          starting: {
            description: 'The game can be played already. A request to open something waits.',
            tags: 'loading',
            initial: 'mounting',
            states: {
              mounting: {
                description: 'The game is being drawn.',
                on: { 'game.mounted': { target: 'loading', actions: 'restoreTab' } },
              },
              loading: {
                description: 'The settings and the latest unfinished game are read.',
                invoke: {
                  id: 'loadStore',
                  src: 'loadStore',
                  input: ({ context }) => context.isNewTab === true,
                  onDone: {
                    target: 'loaded',
                    actions: 'takeLoaded',
                  },
                },
              },
              loaded: { description: 'The store has answered.', type: 'final' },
            },
            onDone: [{ guard: 'hasRequest', target: 'opening' }, { target: 'idle' }],
            on: { open: { actions: 'takeRequest' } },
          },
          idle: { id: 'idle', description: 'Nothing is under way.', entry: 'forgetRequest' },
          opening: {
            description:
              'A link, a file, pasted text, the daily board or a stored game is being opened.',
            initial: 'reading',
            states: {
              reading: {
                description: 'The game on the board is saved, and the request is read.',
                invoke: {
                  id: 'readRequest',
                  src: 'readRequest',
                  input: ({ context }) => context.request ?? { kind: 'daily' },
                  onDone: {
                    target: 'deciding',
                    actions: [
                      { type: 'takeOpening', params: ({ event }) => event.output },
                      { type: 'storeDraft', params: { isOpen: false } },
                    ],
                  },
                  onError: {
                    target: '#idle',
                    actions: 'explainRefusal',
                  },
                },
                after: {
                  300: {
                    guard: 'isFile',
                    actions: { type: 'showDialog', params: { name: 'reading' } },
                  },
                },
                on: {
                  'dialog.close': { guard: 'isFile', target: '#idle', actions: 'closeDialog' },
                },
              },
              deciding: {
                description: 'It has been read. Does it take a game in progress off the board?',
                always: [
                  { guard: 'isDraft', target: 'editing' },
                  { guard: 'isPuzzle', target: '#idle', actions: ['closeDialog', 'openPuzzle'] },
                  { guard: 'isBackup', target: '#importing' },
                  { guard: 'leavesGame', target: 'confirming' },
                  { target: '#idle', actions: ['closeDialog', 'syncGame', 'showOpening'] },
                ],
              },
              editing: {
                description: 'The player enters a position, or checks and corrects one.',
                entry: ['showEditor', { type: 'storeDraft', params: { isOpen: true } }],
                exit: { type: 'storeDraft', params: { isOpen: false } },
                on: {
                  'draft.change': {
                    actions: ['changeDraft', { type: 'storeDraft', params: { isOpen: true } }],
                  },
                  'draft.undo': {
                    actions: ['undoDraft', { type: 'storeDraft', params: { isOpen: true } }],
                  },
                  'draft.redo': {
                    actions: ['redoDraft', { type: 'storeDraft', params: { isOpen: true } }],
                  },
                  'dialog.close': { target: '#idle', actions: 'closeDialog' },
                },
              },
              confirming: {
                description: 'Leave this game?',
                entry: { type: 'showDialog', params: { name: 'confirmLeave' } },
                on: {
                  'dialog.confirm': {
                    target: '#idle',
                    actions: ['closeDialog', 'syncGame', 'showOpening'],
                  },
                  'dialog.close': { target: '#idle', actions: 'closeDialog' },
                },
              },
            },
          },
          backup: {
            description: 'The stored games are being copied or deleted.',
            initial: 'exporting',
            states: {
              exporting: {
                description: 'Everything that can be read is saved as a file.',
                invoke: {
                  id: 'exportBackup',
                  src: 'exportBackup',
                  input: ({ context }) => context.settings,
                  onDone: [
                    {
                      guard: { type: 'isComplete', params: ({ event }) => event.output },
                      target: '#idle',
                    },
                    {
                      target: '#idle',
                      actions: {
                        type: 'showDialog',
                        params: message(phrase('backup'), phrase('exportIncomplete')),
                      },
                    },
                  ],
                  onError: {
                    target: '#idle',
                    actions: 'explainFailure',
                  },
                },
              },
              importing: {
                id: 'importing',
                description: 'A backup is merged with what is stored.',
                entry: { type: 'showDialog', params: { name: 'importing' } },
                exit: 'syncGame',
                invoke: {
                  id: 'importBackup',
                  src: 'importBackup',
                  input: ({ context: { opening }, self }) => ({
                    file: opening?.kind === 'backup' ? opening.file : new Blob(),
                    onProgress: (share: number) => self.send({ type: 'import.progress', share }),
                  }),
                  onDone: {
                    target: '#idle',
                    actions: 'reportImport',
                  },
                  onError: {
                    target: '#idle',
                    actions: 'explainRefusal',
                  },
                },
                on: {
                  'import.progress': {
                    actions: {
                      type: 'showDialog',
                      params: ({ event }) => ({ name: 'importing', progress: event.share }),
                    },
                  },
                  'dialog.close': {
                    target: '#idle',
                    actions: {
                      type: 'showDialog',
                      params: message(phrase('importStopped'), phrase('importCancelled')),
                    },
                  },
                  // Nothing else is opened until the import has ended.
                  open: {},
                },
              },
              confirmingDelete: {
                description: 'Delete every game?',
                entry: { type: 'showDialog', params: { name: 'confirmDelete' } },
                on: {
                  'dialog.confirm': 'deleting',
                  'dialog.close': { target: '#idle', actions: 'closeDialog' },
                },
              },
              deleting: {
                description: 'All but the settings and the game on the board is deleted.',
                invoke: {
                  id: 'deleteGames',
                  src: 'deleteGames',
                  onDone: {
                    target: '#idle',
                    actions: {
                      type: 'showDialog',
                      params: message(phrase('backup'), phrase('deleted')),
                    },
                  },
                  onError: {
                    target: '#idle',
                    actions: 'explainFailure',
                  },
                },
              },
            },
          },
        },
        on: {
          open: { target: '.opening', actions: 'takeRequest' },
          'dialog.open': { actions: ['showMenuDialog', 'takePendingGames'] },
          'dialog.close': { actions: 'closeDialog' },
          'backup.export': '.backup.exporting',
          'backup.delete': '.backup.confirmingDelete',
          // Other regions take these two as well, which would keep them from the root.
          'game.screenChanged': { actions: ['rememberScreen', 'syncGame'] },
          'tab.hidden': { actions: ['syncGame', 'checkpoint'] },
        },
      },
      notice: {
        description: 'The line under the game’s message.',
        initial: 'settled',
        states: {
          settled: { description: 'There is nothing more to say.' },
          describing: {
            description: 'The store is asked what the game means for the records.',
            invoke: {
              id: 'describeGame',
              src: 'describeGame',
              input: ({ context: { timeToBeatMs }, event }) => {
                assertEvent(event, ['notice.describe', 'game.ended']);
                return { ...event, timeToBeatMs, hasEnded: event.type === 'game.ended' };
              },
              onDone: {
                target: 'settled',
                actions: { type: 'takeNotice', params: ({ event }) => event.output },
              },
              onError: 'settled',
            },
          },
        },
        on: {
          'notice.describe': '.describing',
          'game.ended': { target: '.describing', actions: 'askToPersist' },
          'notice.cancel': '.settled',
        },
      },
      analysis: {
        description: 'What finished games say of the player’s skills.',
        initial: 'idle',
        states: {
          idle: { description: 'No game is being analysed.' },
          waiting: {
            description: 'The result is stored and shown first.',
            after: { 1500: 'analyzing' },
          },
          analyzing: {
            description: 'The worker analyses the latest games. What fails is tried again later.',
            invoke: { id: 'analyzeGames', src: 'analyzeGames', onDone: 'idle', onError: 'idle' },
          },
        },
        on: { 'game.ended': '.waiting', 'import.ended': '.analyzing' },
      },
      view: {
        description: 'What fills the page.',
        initial: 'game',
        states: {
          game: {
            id: 'game',
            description: 'The game is on show.',
            on: {
              'game.mounted': { guard: 'wasLearning', target: 'learn' },
              'learn.open': { target: 'learn', actions: 'takeTask' },
            },
          },
          learn: {
            description: 'Learn is on show, unless a dialog is. The game waits behind it, paused.',
            entry: 'pauseGame',
            exit: 'forgetPlaceInLearn',
            initial: 'loading',
            states: {
              loading: {
                description: 'Its code is fetched.',
                invoke: {
                  id: 'loadLearn',
                  src: 'loadLearn',
                  onDone: {
                    target: 'running',
                    actions: 'startLearn',
                  },
                  onError: { target: '#game', actions: 'noteLoadFailure' },
                },
              },
              running: { description: 'Its own machine runs.', exit: 'stopLearn' },
            },
            on: {
              'learn.open': { target: '.loading', actions: 'takeTask' },
              'learn.close': { target: 'game', actions: 'resumeGame' },
              'opening.shown': 'game',
              'game.screenChanged': { actions: 'pauseGame' },
              'chunk.failed': { target: 'game', actions: 'noteLoadFailure' },
            },
          },
        },
      },
      inspector: {
        description: 'The statecharts beside the game.',
        initial: 'closed',
        states: {
          closed: { description: 'They are not shown.', on: { 'inspector.open': 'open' } },
          open: {
            description: 'They are shown.',
            on: {
              'inspector.close': { target: 'closed', actions: 'focusGame' },
              'chunk.failed': { target: 'closed', actions: 'noteLoadFailure' },
            },
          },
        },
      },
      release: {
        description: 'Which release of Minewise runs in this tab.',
        initial: 'latest',
        states: {
          latest: {
            description: 'No newer one is known.',
            on: {
              'release.ready': [{ guard: 'canReload', target: 'updating' }, { target: 'outdated' }],
            },
          },
          outdated: {
            description: 'A newer one is offered. It is also taken when the tab is next hidden.',
            on: {
              'release.take': 'updating',
              'tab.hidden': { guard: 'canReload', target: 'updating' },
            },
          },
          updating: { description: 'The tab reloads into the newer one.', entry: 'update' },
        },
      },
    },
    // What may happen at any time.
    on: {
      'game.changed': { actions: 'saveGame' },
      'game.left': { actions: 'leaveGame' },
      'game.revealMines': { actions: 'revealMines' },
      'game.discard': { actions: 'discardGame' },
      'settings.changed': { actions: 'changeSettings' },
      'settings.changedInOtherTab': { actions: 'rereadSettings' },
      'language.failed': { actions: 'noteLoadFailure' },
      'tab.shown': { actions: 'syncGame' },
      'storage.changedInOtherTab': { actions: 'syncGame' },
      'storage.laterCopy': { actions: 'showLaterCopy' },
      'storage.failed': {
        actions: { type: 'warn', params: ({ event }) => storageFailure(event.error) },
      },
      'storage.recovered': { actions: 'clearWarning' },
      'storage.setAside': { actions: { type: 'warn', params: phrase('setAsideNotice') } },
    },
  });
}
