import { BOARD_KEYS } from '../../board/keys.ts';
import { checkChoice, checkObject } from '../../core/errors.ts';
import type { Move } from '../../core/game.ts';
import type { Rules } from '../../core/rules.ts';
import { GRADES, sizeName, type Size } from '../../core/size.ts';
import { gameOf } from '../../machine/context.ts';
import type { Request } from '../../machine/requests.ts';
import type { CommandEntry, From } from './command-entry.ts';
import { randomId, randomSeed } from '../kit/ids.ts';
import {
  selectIsPlayingBack,
  selectLostByGuess,
  selectNextMistake,
  selectUnanswered,
} from './selectors.ts';
import { sizeLabel, sizeText } from './texts.ts';

export const ZOOM_STEP = 1.25;

const HOME = ['gradeSelect'] as const;
const PLAY = ['ready', 'dealing', 'running'] as const;
const PROMPT = ['confirmRestart'] as const;
const REVIEW = ['review'] as const;
const ADVICE = [...PLAY, 'review', 'study'] as const;
const BOARD = [...ADVICE, 'noBoard', 'confirmRestart'] as const;
/** For a moment after the game ends, only the cursor keys and "New board" work. */
const ENDED = ['won', 'lost'] as const;
const SETTLED = [...BOARD, 'gradeSelect', 'paused', 'closed'] as const;
const ANYWHERE = [...SETTLED, ...ENDED] as const;

export const newGame = ({ width, height, mineCount }: Size, rules: Rules): Request => ({
  type: 'game.new',
  size: { width, height, mineCount },
  rules,
  seed: randomSeed(),
  id: randomId(),
});

const sameSize: From<Request> = ({ snapshot, rules }) => newGame(gameOf(snapshot.context), rules);

/** While "Why?" waits for a cell, a move's key picks the cursor's. */
const move =
  (type: Move['type']): From<Request> =>
  ({ snapshot }) =>
    snapshot.context.advice.asked === 'choosing'
      ? { type: 'hint.why' }
      : { type: 'cell.play', move: type };

/**
 * Every command of the game. Buttons stand in this order, and a key that two commands of one screen
 * want goes to the first.
 */
// prettier-ignore
const COMMANDS = [
  // The grade prompt and the farewell
  { name: 'junior', screens: HOME, place: 'card', keys: ['j'],
    event: ({ rules }) => newGame(GRADES.junior, rules) },
  { name: 'medium', screens: HOME, place: 'card', keys: ['m'],
    event: ({ rules }) => newGame(GRADES.medium, rules) },
  { name: 'senior', screens: HOME, place: 'card', keys: ['s'],
    event: ({ rules }) => newGame(GRADES.senior, rules) },
  { name: 'otherSizes', screens: HOME, place: 'main', keys: ['c'], features: ['otherSizes'],
    event: { type: 'dialog.choose', name: 'otherSizes' } },
  { name: 'noGuess', screens: HOME, place: 'main', keys: ['g'],
    when: ({ fixedRules }) => !('noGuess' in fixedRules),
    isOn: ({ rules }) => rules.noGuess,
    run: ({ rules, changeRules }) => changeRules({ ...rules, noGuess: !rules.noGuess }) },
  { name: 'startAgain', screens: ['closed'], place: 'card', keys: ['enter', 'space'],
    features: ['newBoard'], event: { type: 'restart.yes' } },

  // "Play again?"
  { name: 'resume', screens: PROMPT, place: 'main', keys: ['escape', 'enter'],
    ifAccepted: true, event: { type: 'game.resume' } },
  { name: 'yes', screens: PROMPT, place: 'main', keys: ['y', 'enter'], features: ['newBoard'],
    event: { type: 'restart.yes' } },
  { name: 'no', screens: PROMPT, place: 'main', keys: ['n'], features: ['newBoard', 'quit'],
    event: { type: 'restart.no' } },
  { name: 'newBoard', screens: PROMPT, place: 'main', keys: ['r', 'space'], keysOf: 'newBoard',
    features: ['newBoard'], event: sameSize },
  { name: 'review', screens: PROMPT, place: 'main', keys: ['v'], features: ['review'],
    ifAccepted: true, event: { type: 'review.open' } },
  { name: 'retry', screens: PROMPT, place: 'tools', keys: ['t'], features: ['retry'],
    ifAccepted: true, event: () => ({ type: 'game.retry', id: randomId() }) },
  { name: 'undo', screens: PROMPT, place: 'tools', keysOf: 'undo', features: ['undo'],
    when: ({ snapshot }) => snapshot.context.game?.status === 'lost',
    ifAccepted: true, event: { type: 'move.undo' } },
  { name: 'tryNoGuess', screens: PROMPT, place: 'offer', keys: ['g'], features: ['newBoard'],
    when: ({ snapshot, rules, fixedRules }) =>
      !rules.noGuess && !('noGuess' in fixedRules) && selectLostByGuess(snapshot),
    run: ({ rules, changeRules }) => changeRules({ ...rules, noGuess: true }),
    event: (context) => sameSize({ ...context, rules: { ...context.rules, noGuess: true } }) },

  // A pause, and a search that found no board
  { name: 'resume', screens: ['paused'], place: 'main', keysOf: 'pause', keys: ['space', 'enter'],
    event: { type: 'game.resume' } },
  { name: 'searchAgain', screens: ['noBoard'], place: 'main', keys: ['r'],
    event: () => ({ type: 'deal.retry', seed: randomSeed() }) },
  { name: 'allowGuessing', screens: ['noBoard'], place: 'main', keys: ['g'],
    when: ({ fixedRules }) => !fixedRules.noGuess, event: { type: 'deal.ordinary' } },

  // The review's timeline
  { name: 'play', screens: REVIEW, place: 'main', keys: ['space'],
    when: ({ snapshot }) => !selectIsPlayingBack(snapshot), event: { type: 'review.play' } },
  { name: 'pause', screens: REVIEW, place: 'main', keys: ['space'],
    when: ({ snapshot }) => selectIsPlayingBack(snapshot), event: { type: 'review.play' } },
  { name: 'nextMistake', screens: REVIEW, place: 'main', keys: ['n'],
    when: ({ snapshot }) => selectNextMistake(snapshot) >= 0,
    event: ({ snapshot }) => ({ type: 'review.seek', step: selectNextMistake(snapshot) }) },
  { name: 'playOn', screens: REVIEW, place: 'main', keys: ['c'], features: ['undo', 'retry'],
    ifAccepted: true, event: () => ({ type: 'review.playOn', id: randomId() }) },

  // Play
  { name: 'dig', screens: PLAY, place: 'main', defaultKeys: BOARD_KEYS.dig, event: move('dig') },
  { name: 'flag', screens: PLAY, place: 'main', defaultKeys: BOARD_KEYS.flag, event: move('flag') },
  { name: 'question', screens: PLAY, place: 'main', defaultKeys: BOARD_KEYS.question,
    event: move('question') },
  { name: 'chord', screens: PLAY, place: 'main', defaultKeys: BOARD_KEYS.chord,
    event: move('chord') },
  { name: 'quit', screens: [...PLAY, 'noBoard', 'paused'], place: 'main', keys: ['escape'],
    features: ['quit'], event: { type: 'game.quit' } },

  // Hints and odds
  { name: 'hint', screens: ADVICE, place: 'tools', defaultKeys: ['h'], features: ['hint'],
    event: { type: 'hint.next' } },
  // A finger cannot move the cursor without digging, so the button waits for a cell.
  { name: 'why', screens: [...PLAY, 'study'], place: 'tools', defaultKeys: ['w'], features: ['hint'],
    isOn: ({ snapshot }) => snapshot.context.advice.asked === 'choosing',
    event: { type: 'hint.why' }, buttonEvent: { type: 'hint.choose' } },
  { name: 'why', screens: REVIEW, place: 'tools', keysOf: 'why', keys: ['enter'], features: ['hint'],
    isOn: ({ snapshot }) => snapshot.context.advice.asked === 'choosing',
    event: { type: 'hint.why' }, buttonEvent: { type: 'hint.choose' } },
  { name: 'nextStep', screens: ADVICE, place: 'message', defaultKeys: [']', '.'],
    features: ['hint', 'review'], ifAccepted: true, event: { type: 'hint.step', by: 1 } },
  { name: 'previousStep', screens: ADVICE, place: 'message', defaultKeys: ['[', ','],
    features: ['hint', 'review'], ifAccepted: true, event: { type: 'hint.step', by: -1 } },
  { name: 'odds', screens: ADVICE, place: 'tools', defaultKeys: ['o'], features: ['odds'],
    isOn: ({ snapshot }) => snapshot.context.advice.oddsShown, event: { type: 'odds.toggle' } },

  // Undo, pause and a new board. Straight after "New board", the undo key takes that back.
  { name: 'undo', screens: PLAY, place: 'tools', defaultKeys: ['u'], features: ['undo'],
    when: ({ snapshot: { context } }) => !context.replaced || context.game?.moves.length !== 0,
    event: { type: 'move.undo' } },
  { name: 'restore', screens: PLAY, place: 'tools', keysOf: 'undo',
    ifAccepted: true, event: { type: 'game.restore' } },
  { name: 'pause', screens: PLAY, place: 'tools', defaultKeys: ['p'], features: ['pause'],
    event: { type: 'game.pause' } },
  { name: 'newBoard', screens: [...PLAY, 'paused'], place: 'corner', icon: 'newBoard',
    defaultKeys: ['f2'], features: ['newBoard'], event: sameSize },
  { name: 'newBoard', screens: ENDED, place: 'menu', keysOf: 'newBoard', features: ['newBoard'],
    event: sameSize },

  // The rest of the review
  { name: 'findIt', screens: REVIEW, place: 'message', keys: ['f'], features: ['hint'],
    when: ({ snapshot }) =>
      selectUnanswered(snapshot) === 'mistake' && snapshot.context.advice.asked !== 'choosing',
    event: { type: 'hint.choose' } },
  { name: 'showAnswer', screens: REVIEW, place: 'message', keys: ['a'],
    when: ({ snapshot }) => selectUnanswered(snapshot) !== undefined,
    event: { type: 'hint.answer' } },
  { name: 'playbackSpeed', screens: REVIEW, place: 'main', keys: ['s'],
    label: ({ snapshot: { context: { playbackSpeed } }, t }) =>
      t('playbackSpeed', { times: t.number(playbackSpeed, playbackSpeed < 1 ? 1 : 0) }),
    event: { type: 'review.speed' } },
  { name: 'back', screens: ['review', 'study'], place: 'tools', keys: ['escape'],
    event: { type: 'game.quit' } },

  // The menu and the corner. A host's commands come after "Settings".
  { name: 'settings', screens: ANYWHERE, place: 'menu', features: ['settings'],
    event: { type: 'dialog.choose', name: 'settings' } },
  { name: 'lastSize', screens: HOME, place: 'tile', features: ['otherSizes'],
    when: ({ lastSize }) => lastSize !== undefined,
    label: ({ lastSize = GRADES.junior, t }) => sizeLabel(lastSize, t),
    detail: ({ lastSize: size = GRADES.junior, t }) =>
      t('lastSize', { size: sizeName(size) ? sizeText(size, t) : t('mineCount', { mines: size.mineCount }) }),
    event: ({ lastSize = GRADES.junior, rules }) => newGame(lastSize, rules) },
  { name: 'look', screens: BOARD, place: 'menu', group: 'menuBoard', defaultKeys: ['l'],
    event: { type: 'cursor.look' } },
  { name: 'zoomIn', screens: BOARD, place: 'menu', group: 'menuBoard', defaultKeys: ['+', '='],
    run: ({ zoomBy }) => zoomBy(ZOOM_STEP) },
  { name: 'zoomOut', screens: BOARD, place: 'menu', group: 'menuBoard', defaultKeys: ['-'],
    run: ({ zoomBy }) => zoomBy(1 / ZOOM_STEP) },
  { name: 'language', screens: [...HOME, 'closed'], place: 'corner', features: ['settings'],
    label: ({ languageName }) => languageName, event: { type: 'dialog.choose', name: 'language' } },
  { name: 'help', screens: SETTLED, place: 'corner', icon: 'help', defaultKeys: ['?'],
    features: ['help'], event: { type: 'dialog.choose', name: 'help' } },
  { name: 'help', screens: ENDED, place: 'corner', icon: 'help', features: ['help'],
    event: { type: 'dialog.choose', name: 'help' } },
  { name: 'menu', screens: ANYWHERE, place: 'corner', icon: 'menu',
    event: { type: 'dialog.choose', name: 'menu' } },
] as const satisfies readonly CommandEntry[];

type Entry = (typeof COMMANDS)[number];

/** Something that the player can do with a key or a button. */
export type MinesweeperCommand = Entry['name'];

/** A command whose keys can be changed. */
export type BoundCommand = Extract<Entry, { defaultKeys: unknown }>['name'];

/** Every feature is on by default. One that is `false` has no key, no button and no line in the help. */
export type Features = {
  readonly [Name in Extract<Entry, { features: unknown }>['features'][number]]?: boolean;
};

/** The table, for code that reads any entry. */
export const ENTRIES: readonly CommandEntry[] = COMMANDS;

export const isEnabled = ({ features: needed }: CommandEntry, features: Features): boolean =>
  needed?.some((name) => features[name as keyof Features] !== false) ?? true;

export function checkFeatures(features: Features): void {
  checkObject('invalid-prop', 'features', features);
  const names = [...new Set(ENTRIES.flatMap((entry) => entry.features ?? []))];
  for (const [name, on = true] of Object.entries(features)) {
    checkChoice('invalid-prop', 'A name in features', name, names);
    checkChoice('invalid-prop', `features.${name}`, on, [true, false]);
  }
}
