import { isOver, MOVE_TYPES } from '../../core/game.ts';
import { GRADES, sizeName, type Size } from '../../core/size.ts';
import type { Values } from '../../locales/keys.generated.ts';
import type { KeyOf } from '../../locales/translate.ts';
import type { Request } from '../../machine/events.ts';
import { gameOf } from '../../machine/context.ts';
import { sizeLabel, sizeText } from '../format.ts';
import { randomId, randomSeed } from '../host/ids.ts';
import type { Command } from '../keys/keymap.ts';
import type { HostCommand } from '../props.ts';
import { lostByGuess } from '../result/result-text.ts';
import type { ControlState, Screen } from '../selectors.ts';
import { adviceControls } from './advice-controls.ts';
import type { Control, ControlActions } from './control.ts';

export const ZOOM_STEP = 1.25;

/** The controls of the present screen. A key belongs to the first control that lists it. */
export function controlsFor(
  controlState: ControlState,
  actions: ControlActions,
  hostCommands: readonly HostCommand[] = [],
): Control[] {
  const taken = new Set<string>();
  const enabled = listControls(controlState, actions, hostCommands).filter(
    // In a review, "pause" stops the playback, which is not the feature of that name.
    ({ name, request }) => !actions.disabled.has(name) || request?.type === 'review.play',
  );
  return enabled.map((control) => {
    const keys = control.keys.filter((key) => !taken.has(key));
    for (const key of keys) taken.add(key);
    return { ...control, keys };
  });
}

type Place = Control['place'];
type Label = Exclude<KeyOf<'game' | 'dialogs'>, keyof Values> & KeyOf<'game'>;

function listControls(
  controlState: ControlState,
  actions: ControlActions,
  hostCommands: readonly HostCommand[],
): Control[] {
  const { t, keymap, rules, fixedRules, actor, send, newGame, showDialog, zoomBy } = actions;
  const { screen, status, oddsShown, autoplaying, undoRestores, nextMistake: step } = controlState;
  const { showsBoard, canRetry, canResume, canReview, canUndoLoss, canRestore, canPlayOn } =
    controlState;
  const { lastSize } = actions;
  const over = status !== undefined && isOver({ status });

  const fixed = (
    name: Label,
    keys: readonly string[],
    place: Place,
    act: Request | (() => void),
  ): Control => {
    const effect =
      typeof act === 'function' ? { run: act } : { run: () => send(act), request: act };
    return { name, label: t(name), keys, place, ...effect };
  };
  const bound = (name: Command & Label, place: Place, act: Request | (() => void)): Control =>
    fixed(name, keymap[name], place, act);
  const hostControls = (where: HostCommand['places'][number]): Control[] =>
    hostCommands
      .filter(({ places }) => places.includes(where))
      .map(({ label, detail, group, key, onSelect }) => {
        const keys = key && where === 'gradeSelect' ? [key.toLowerCase()] : [];
        const atHome = detail !== undefined ? 'tile' : 'main';
        const place = ({ gradeSelect: atHome, result: 'tools', menu: 'menu' } as const)[where];
        return { name: `host ${label}`, label, detail, group, keys, place, run: () => onSelect() };
      });

  const moves = MOVE_TYPES.map((move) =>
    bound(move, 'main', controlState.choosing ? { type: 'hint.why' } : { type: 'cell.play', move }),
  );
  const quit = fixed('quit', ['escape'], 'main', { type: 'game.quit' });
  const back = fixed('back', ['escape'], 'tools', { type: 'game.quit' });
  const undo = bound('undo', 'tools', { type: 'move.undo' });
  const restore = fixed('restore', undoRestores ? keymap.undo : [], 'tools', {
    type: 'game.restore',
  });
  const sizeInPlay = (): Size => {
    const { width, height, mineCount } = gameOf(actor.getSnapshot().context);
    return { width, height, mineCount };
  };
  const dealAgain = (): void => newGame(sizeInPlay());
  const newBoard = bound('newBoard', 'corner', dealAgain);
  const tryNoGuess = (): void => {
    const next = { ...rules, noGuess: true };
    actions.changeSettings({ rules: next });
    send({ type: 'game.new', size: sizeInPlay(), rules: next, seed: randomSeed(), id: randomId() });
  };
  const offersNoGuess =
    status === 'lost' &&
    lostByGuess(actions.resultReview) &&
    !rules.noGuess &&
    !('noGuess' in fixedRules) &&
    !actions.disabled.has('newBoard');
  const lastSizeTile = (size: Size): Control => ({
    name: 'lastSize',
    label: sizeLabel(size, t),
    detail: t('lastSize', {
      size: sizeName(size) ? sizeText(size) : t('mineCount', { mines: size.mineCount }),
    }),
    keys: [],
    place: 'tile',
    run: () => newGame(size),
  });
  const solverControls = [
    bound('hint', 'tools', { type: 'hint.next' }),
    ...adviceControls(controlState, actions),
    { ...bound('odds', 'tools', { type: 'odds.toggle' }), on: oddsShown },
  ];
  const viewing = [
    bound('look', 'menu', { type: 'cursor.look' }),
    bound('zoomIn', 'menu', () => zoomBy(ZOOM_STEP)),
    bound('zoomOut', 'menu', () => zoomBy(1 / ZOOM_STEP)),
  ].map((control) => ({ ...control, group: t('menuBoard') }));
  const inPlay = (): (Control | false)[] => [
    ...moves,
    quit,
    ...solverControls,
    !undoRestores && undo,
    canRestore && restore,
    bound('pause', 'tools', { type: 'game.pause' }),
    newBoard,
  ];

  const byScreen: Record<Screen, () => (Control | false)[]> = {
    gradeSelect: () => [
      fixed('junior', ['j'], 'card', () => newGame(GRADES.junior)),
      fixed('medium', ['m'], 'card', () => newGame(GRADES.medium)),
      fixed('senior', ['s'], 'card', () => newGame(GRADES.senior)),
      fixed('otherSizes', ['c'], 'main', () => showDialog('otherSizes')),
      !('noGuess' in fixedRules) && {
        ...fixed('noGuess', ['g'], 'main', () =>
          actions.changeSettings({ rules: { ...rules, noGuess: !rules.noGuess } }),
        ),
        on: rules.noGuess,
      },
      ...hostControls('gradeSelect'),
      !!lastSize && !actions.disabled.has('otherSizes') && lastSizeTile(lastSize),
    ],
    ready: inPlay,
    dealing: inPlay,
    running: inPlay,
    noBoard: () => [
      fixed('searchAgain', ['r'], 'main', () => send({ type: 'deal.retry', seed: randomSeed() })),
      !fixedRules.noGuess && fixed('allowGuessing', ['g'], 'main', { type: 'deal.ordinary' }),
      quit,
    ],
    paused: () => [
      fixed('resume', [...keymap.pause, 'space', 'enter'], 'main', { type: 'game.resume' }),
      quit,
      newBoard,
    ],
    won: () => [{ ...newBoard, place: 'menu' }],
    lost: () => [{ ...newBoard, place: 'menu' }],
    confirmRestart: () => [
      fixed('yes', ['y', 'enter'], 'main', { type: 'restart.yes' }),
      fixed('no', ['n'], 'main', { type: 'restart.no' }),
      fixed('newBoard', ['r', 'space', ...keymap.newBoard], 'main', dealAgain),
      canReview && fixed('review', ['v'], 'main', { type: 'review.open' }),
      canResume && fixed('resume', ['escape'], 'main', { type: 'game.resume' }),
      canRetry &&
        fixed('retry', ['t'], 'tools', () => send({ type: 'game.retry', id: randomId() })),
      canUndoLoss && undo,
      offersNoGuess && fixed('tryNoGuess', ['g'], 'offer', tryNoGuess),
      ...(over ? hostControls('result') : []),
    ],
    review: () => {
      const playOn = (): void => send({ type: 'review.playOn', id: randomId() });
      return [
        fixed(autoplaying ? 'pause' : 'play', ['space'], 'main', { type: 'review.play' }),
        step >= 0 && fixed('nextMistake', ['n'], 'main', { type: 'review.seek', step }),
        canPlayOn && fixed('playOn', ['c'], 'main', playOn),
        ...solverControls,
        back,
      ];
    },
    study: () => [...solverControls, back],
    closed: () => [fixed('startAgain', ['enter', 'space'], 'card', { type: 'restart.yes' })],
  };

  // For a moment after the game ends, only the cursor keys and "New board" work.
  const hasJustEnded = screen === 'won' || screen === 'lost';
  return [
    ...byScreen[screen]().filter((control) => control !== false),
    fixed('settings', [], 'menu', () => showDialog('settings')),
    ...hostControls('menu'),
    ...(showsBoard && !hasJustEnded ? viewing : []),
    fixed('help', hasJustEnded ? [] : keymap.help, 'corner', () => showDialog('help')),
    fixed('menu', [], 'corner', () => showDialog('menu')),
  ];
}
