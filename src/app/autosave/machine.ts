import { waitFor, type ActorRefFrom } from 'xstate';
import { autosaveSetup } from './setup.ts';

export type AutosaveActor = ActorRefFrom<typeof autosaveMachine>;

/** Saves one tab's game as it changes, one write at a time, and tells the page what came of it. */
export const autosaveMachine = autosaveSetup.createMachine({
  id: 'autosave',
  description: 'Keeps the store up to date with the game on the board.',
  context: ({ input: store }) => ({
    store,
    replaced: [],
    view: {},
    writes: [],
    lastKey: 0,
    mayHavePending: true,
  }),
  type: 'parallel',
  states: {
    board: {
      description: 'What this tab shows. A reload returns to it.',
      initial: 'empty',
      states: {
        empty: { description: 'There is no game to save.' },
        tracking: {
          description: 'Each change of the game is queued.',
          on: {
            'game.sync': {
              guard: 'isTracked',
              actions: ['updateGame', 'queueSave', 'rememberTab'],
            },
          },
        },
      },
      on: {
        'tab.open': [
          {
            guard: 'hasGame',
            target: '.tracking',
            actions: ['takeTab', 'queueSave', 'rememberTab'],
          },
          { target: '.empty', actions: ['takeTab', 'rememberTab'] },
        ],
        'game.change': [
          { guard: 'isTracked', actions: ['saveChange', 'rememberTab'] },
          { target: '.tracking', actions: ['replaceGame', 'saveChange', 'rememberTab'] },
        ],
        'game.leave': { target: '.empty', actions: ['discardGames', 'rememberTab'] },
        'view.change': { actions: ['updateView', 'rememberView'] },
      },
    },
    queue: {
      description: 'The writes that wait for the database, in order.',
      initial: 'idle',
      states: {
        idle: {
          description: 'Nothing waits.',
          always: [
            { guard: 'mustTakePending', target: 'takingPending' },
            { guard: 'hasWrite', target: 'writing' },
          ],
        },
        takingPending: {
          description: 'Games that were left in localStorage go into the database first.',
          invoke: {
            id: 'takePending',
            src: 'takePending',
            input: ({ context }) => context.store,
            onDone: {
              target: 'writing',
              actions: { type: 'notePendingTaken', params: ({ event }) => event.output },
            },
            onError: {
              target: 'idle',
              actions: 'failWrite',
            },
          },
        },
        writing: {
          description: 'The oldest write is made, in one transaction.',
          invoke: {
            id: 'write',
            src: 'write',
            input: ({ context }) => ({ store: context.store, write: context.writes[0] }),
            onDone: {
              target: 'idle',
              actions: { type: 'finishWrite', params: ({ event }) => event.output },
            },
            onError: {
              target: 'idle',
              actions: 'failWrite',
            },
          },
        },
      },
      on: {
        'queue.add': { actions: 'queueWrite' },
        'queue.checkpoint': { actions: 'copyToLocalStorage' },
      },
    },
    storage: {
      description: 'Whether what is played is being saved.',
      initial: 'working',
      states: {
        working: {
          description: 'No write has failed since a game was last saved.',
          on: { 'write.failed': { target: 'failing', actions: 'reportFailure' } },
        },
        failing: {
          description: 'Games wait in localStorage. Only a saved game shows that this is over.',
          on: { 'game.saved': { target: 'working', actions: 'reportRecovery' } },
        },
      },
    },
  },
});

/** Waits for the writes so far, and takes in any pending games. Gives whether all is stored. */
export async function flush(autosave: AutosaveActor): Promise<boolean> {
  autosave.send({ type: 'queue.add', write: { kind: 'flush' } });
  const snapshot = await waitFor(autosave, (now) => now.matches({ queue: 'idle' }));
  return snapshot.matches({ storage: 'working' });
}
